/* Both ends of the socket between the harness and a host, which forks a worker for each task. */
#include "bench/measure/worker/host.h"

#include "bench/measure/generation.h"
#include "bench/measure/plugin/plugin.h"
#include "bench/measure/program/launch.h"
#include "bench/measure/program/pattern.h"
#include "bench/measure/worker/worker.h"
#include "bench/support/interrupt.h"
#include "bench/support/jobs.h"
#include "bench/support/tool.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    /* Linux randomises a program's addresses when it starts, and workers inherit their host's. One
     * unlucky placement would bias every sample, so the default host is replaced now and then. */
    WORKERS_PER_HOST = 64,
    POLL_MS = 100
};

typedef struct {
    task_kind task;
    int block_id;
    int shows_output; /* an int, so that no padding is sent */
} request;

/* A host's first message. */
typedef struct {
    int failure; /* from fork_under_supervisor */
    pid_t pid;
} greeting;

typedef struct {
    int failure; /* from run_in_child */
    child_end end;
} reply;

static uintptr_t host_frame; /* just below main's */

/* Reads how much stack was used before main ran. The first thing that Linux puts on a new stack is
 * the program's path, so that path lies in the top page. */
static void read_startup_stack(void *block) {
    uintptr_t page = (uintptr_t)getpagesize();
    uintptr_t top = (getauxval(AT_EXECFN) / page + 1) * page;
    *(size_t *)block = top - host_frame;
}

static void (*const tasks[TASK_COUNT])(void *block) = {
    [TASK_TRIAL] = work_on_trial,         [TASK_DESCRIBE_PLUGIN] = describe_plugin,
    [TASK_GENERATE] = work_on_generation, [TASK_LAUNCH] = work_on_launch,
    [TASK_MATCH] = work_on_match,         [TASK_READ_START] = read_startup_stack};

static worker_host usual_hosts[MOST_JOBS];          /* one for each job slot */
static const char *host_program = "/proc/self/exe"; /* valid even if make replaces the file */

/* The host's half. The host's socket is its standard input. */

/* Runs in a worker. */
static void do_task(void *context) {
    const request *asked = context;
    void *block = shared_attach(asked->block_id);
    sched_yield(); /* Let the harness and the host, which share this processor, go to sleep. */
    if (block)
        tasks[asked->task](block);
}

void serve_tasks(void) {
    host_frame = (uintptr_t)__builtin_frame_address(0);
    greeting first_message = {.failure = fork_under_supervisor(STDIN_FILENO)};
    first_message.pid = getpid();
    prctl(PR_SET_NAME, "mazebench");
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    catch_interrupts(); /* so that a worker's own children are killed too */
    send(STDIN_FILENO, &first_message, sizeof first_message, MSG_NOSIGNAL);
    request asked;
    while (!interrupting_signal() && read(STDIN_FILENO, &asked, sizeof asked) == sizeof asked) {
        reply answer = {0};
        answer.failure = run_in_child(do_task, &asked, asked.shows_output, &answer.end);
        send(STDIN_FILENO, &answer, sizeof answer, MSG_NOSIGNAL);
    }
    _exit(0);
}

/* The harness's half. */

void set_host_program(const char *path) {
    host_program = path;
}

/* Starts `mazebench --worker-host`, after the launcher's words if there is a launcher. Returns 0 or
 * an errno. */
static int spawn_host(worker_host *host, int host_socket) {
    strings words = {0};
    process_options options = {
        .words = &words, .environment = host->environment, .input = host_socket};
    char real_path[PATH_MAX];
    if (host->launcher) {
        for (size_t i = 0; host->launcher[i]; i++)
            strings_add(&words, host->launcher[i]);
        /* The launcher needs our real path, because it would take /proc/self/exe to mean itself. */
        strings_add(&words, realpath(host_program, real_path) ? real_path : "mazebench");
    } else {
        options.program = host_program;
        strings_add(&words, "mazebench"); /* the name that `ps` shows */
    }
    strings_add(&words, HOST_ARGUMENT);
    return start_process(options, &host->supervisor);
}

/* Returns false if the host dies first, or the user interrupts. */
static bool await_message(const worker_host *host, void *message, size_t size) {
    struct pollfd readable = {.fd = host->socket, .events = POLLIN};
    while (!interrupting_signal())
        if (poll(&readable, 1, POLL_MS) > 0)
            return read(host->socket, message, size) == (ssize_t)size;
    return false;
}

static _Noreturn void throw_host_failure(worker_host *host) {
    stop_host(host);
    THROW("%s",
          interrupting_signal() ? "interrupted" : "the process that starts the solvers has died");
}

static void start_host(worker_host *host) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        THROW("cannot start a worker: %m");
    int failure = spawn_host(host, ends[1]);
    close(ends[1]);
    host->socket = ends[0];
    host->workers_started = 0;
    if (failure) {
        close(ends[0]);
        host->supervisor = 0;
        THROW("cannot start a worker: %s: %s", host->launcher ? host->launcher[0] : host_program,
              strerror(failure));
    }
    greeting first_message;
    if (!await_message(host, &first_message, sizeof first_message))
        throw_host_failure(host);
    host->pid = first_message.pid;
    if (first_message.failure) {
        stop_host(host);
        THROW("cannot start a worker: %s", strerror(first_message.failure));
    }
}

void stop_host(worker_host *host) {
    if (host->supervisor == 0)
        return;
    close(host->socket);
    kill(host->supervisor, SIGTERM);
    waitpid(host->supervisor, NULL, 0);
    host->supervisor = host->pid = 0;
}

void renew_usual_host(void) {
    stop_host(&usual_hosts[job_slot()]);
}

void stop_usual_hosts(void) {
    for (size_t slot = 0; slot < MOST_JOBS; slot++)
        stop_host(&usual_hosts[slot]);
}

static bool ask(const worker_host *host, const request *asked, reply *answer) {
    return send(host->socket, asked, sizeof *asked, MSG_NOSIGNAL) >= 0 &&
           await_message(host, answer, sizeof *answer);
}

/* Sends a request with the harness and the host pinned to one processor, which the worker inherits.
 * All three share the processor because waking another one takes as long as a small trial. */
static bool ask_on_cpu(int cpu, const worker_host *host, const request *asked, reply *answer) {
    cpu_set_t usual, only;
    sched_getaffinity(0, sizeof usual, &usual);
    CPU_ZERO(&only);
    CPU_SET(cpu, &only);
    sched_setaffinity(0, sizeof only, &only);
    sched_setaffinity(host->pid, sizeof only, &only);
    bool ok = ask(host, asked, answer);
    sched_setaffinity(0, sizeof usual, &usual);
    sched_setaffinity(host->pid, sizeof usual, &usual);
    return ok;
}

child_end run_task(task_options options, task_kind task, const shared_block *block) {
    worker_host *usual = &usual_hosts[job_slot()];
    if (!options.host && usual->workers_started >= WORKERS_PER_HOST)
        stop_host(usual);
    worker_host *host = options.host ? options.host : usual;
    if (host->supervisor == 0)
        start_host(host);
    host->workers_started++;
    const request asked = {
        .task = task, .block_id = block->id, .shows_output = options.shows_output};
    reply answer;
    bool has_answered = options.pinned ? ask_on_cpu(options.cpu, host, &asked, &answer)
                                       : ask(host, &asked, &answer);
    if (!has_answered)
        throw_host_failure(host);
    if (answer.failure)
        stop_host(host); /* The caller cannot stop the host once we have thrown. */
    if (answer.failure == EINTR)
        THROW("interrupted");
    if (answer.failure)
        THROW("cannot start a process: %s", strerror(answer.failure));
    return answer.end;
}

child_end run_small_task(worker_host *host, task_kind task, void *data, size_t size) {
    shared_block block = shared_create(size);
    memcpy(block.bytes, data, size);
    child_end end = run_task((task_options){.host = host}, task, &block);
    memcpy(data, block.bytes, size);
    shared_free(&block);
    return end;
}

size_t measure_stack_at_program_start(void) {
    worker_host fresh = {0};
    size_t stack_bytes = 0;
    run_small_task(&fresh, TASK_READ_START, &stack_bytes, sizeof stack_bytes);
    stop_host(&fresh);
    if (stack_bytes == 0)
        THROW("cannot read a new program's stack");
    return stack_bytes;
}
