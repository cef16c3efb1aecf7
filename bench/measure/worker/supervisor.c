/* A host shares mazebench's process group, so that Ctrl-Z reaches it. But then a SIGKILL or SIGQUIT
 * for that group kills it too, before it can end what its worker started. So each host has a
 * supervisor: a parent in a session of its own, which inherits those processes and kills them. */
#include "bench/measure/worker/child.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* If the harness died before we asked to be told, the socket is the only sign of it. */
static bool has_harness_gone(int socket) {
    struct pollfd hang_up = {.fd = socket, .events = POLLRDHUP};
    return poll(&hang_up, 1, 0) > 0;
}

static _Noreturn void supervise(pid_t host, int socket) {
    setsid();
    prctl(PR_SET_NAME, "maze-keeper"); /* so that `killall -9 mazebench` spares it */
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (has_harness_gone(socket))
        kill(host, SIGTERM);
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGTERM);
    sigaddset(&awaited, SIGCHLD);
    while (waitpid(host, NULL, WNOHANG) == 0)
        if (sigwaitinfo(&awaited, NULL) == SIGTERM) {
            kill(host, SIGTERM);
            kill(host, SIGCONT); /* Ctrl-Z may have stopped it */
        }
    end_descendants();
    _exit(0);
}

int fork_under_supervisor(int socket) {
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    signal(SIGCHLD, SIG_DFL);
    adopt_orphans();
    pid_t host = fork();
    if (host > 0)
        supervise(host, socket);
    int failure = host < 0 ? errno : 0;
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return failure;
}
