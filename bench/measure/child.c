#include "bench/measure/child.h"

#include "bench/support/clock.h"
#include "bench/support/units.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define LONGEST_NAP_NS (100 * MILLISECOND)

/* The parent keeps the deadline, so a solver cannot block or catch its time-out. */
typedef struct {
    _Atomic int64_t deadline_ns;
    _Atomic bool returned;
} child_watch;

static child_watch *own_watch; /* set in the child */
static volatile sig_atomic_t caught_signal;

static void note_signal(int number) {
    caught_signal = number;
}

void catch_interrupts(void) {
    const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART}, before;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        sigaction(numbers[i], &action, &before);
        if (numbers[i] == SIGHUP && before.sa_handler == SIG_IGN) /* under nohup */
            sigaction(SIGHUP, &before, NULL);
    }
}

int interrupting_signal(void) {
    return caught_signal;
}

const char *mapping_failure(void) {
    int reason = errno;
    struct rlimit limit;
    if (reason == ENOMEM && getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        return intern_format("ulimit -v limits the address space to %s",
                             show_bytes((double)limit.rlim_cur));
    return strerror(reason);
}

void *map_shared(size_t size, mb_error *error) {
    void *memory =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory != MAP_FAILED)
        return memory;
    const char *cause = mapping_failure();
    describe_error(error, "cannot map %s for a solver's results: %s", show_bytes((double)size),
                   cause);
    return NULL;
}

void unmap_shared(void *memory, size_t size) {
    if (memory)
        munmap(memory, size);
}

void set_deadline(int64_t nanoseconds_from_now) {
    own_watch->deadline_ns = nanoseconds_from_now ? wall_clock_ns() + nanoseconds_from_now : 0;
}

static void detach(pid_t parent, bool show_output) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* A crash must end the child, whatever handlers a test runner has set. */
    const int crashes[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        signal(crashes[i], SIG_DFL);
    int nowhere = open("/dev/null", O_RDWR);
    dup2(nowhere, STDIN_FILENO);
    if (!show_output)
        dup2(nowhere, STDERR_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid == child;
}

/* Returns whether the deadline passed. */
static bool await_end(pid_t child, const child_watch *watch, const sigset_t *child_signal) {
    while (!has_ended(child) && !caught_signal) {
        int64_t now = wall_clock_ns(), deadline = watch->deadline_ns;
        int64_t nap = deadline && deadline - now < LONGEST_NAP_NS ? deadline - now : LONGEST_NAP_NS;
        if (nap <= 0)
            return true;
        sigtimedwait(child_signal, NULL, &(struct timespec){0, nap});
    }
    return false;
}

static child_end reap(pid_t child, const child_watch *watch, bool late) {
    kill(-child, SIGKILL);
    kill(child, SIGKILL); /* in case it has no group of its own yet */
    int status = 0;
    waitpid(child, &status, 0);
    if (watch->returned)
        return (child_end){CHILD_RETURNED, 0};
    if (late)
        return (child_end){CHILD_TIMED_OUT, 0};
    return WIFSIGNALED(status) ? (child_end){CHILD_SIGNALLED, WTERMSIG(status)}
                               : (child_end){CHILD_EXITED, WEXITSTATUS(status)};
}

bool run_in_child(void (*work)(void *context), void *context, bool show_output, child_end *end,
                  mb_error *error) {
    child_watch *watch = map_shared(sizeof *watch, error);
    if (!watch)
        return false;
    sigset_t child_signal, usual_mask;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &child_signal, &usual_mask);
    fflush(NULL); /* or a solver that calls exit would write our buffers a second time */
    pid_t parent = getpid(), child = fork();
    if (child == 0) {
        own_watch = watch;
        detach(parent, show_output);
        work(context);
        fflush(stdout);
        watch->returned = true;
        _exit(0);
    }
    if (child < 0)
        describe_error(error, "cannot start a process: %m");
    else
        *end = reap(child, watch, await_end(child, watch, &child_signal));
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
    unmap_shared(watch, sizeof *watch);
    return child > 0 && (!caught_signal || REFUSE(error, "interrupted"));
}
