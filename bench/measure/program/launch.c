/* This file starts a program from a worker, collects its output and enforces its limits. */
#include "bench/measure/program/launch.h"

#include "bench/measure/plugin/sanitized.h"
#include "bench/measure/program/program.h"
#include "bench/support/clock.h"
#include "bench/support/resources.h"
#include "bench/support/shortage.h"
#include "bench/support/units.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    PIPE_BYTES = 1 << 20, /* so that a program seldom waits for its reader */
    MEMORY_CHECK_MS = 50
};

/* The worker waits on these descriptors. */
enum {
    OUTPUT,
    ERRORS,
    CHILD_SIGNALS,
    SOURCE_COUNT
};

typedef struct {
    launch *task;
    pid_t program;
    struct pollfd sources[SOURCE_COUNT];
    size_t error_bytes; /* all that the program wrote there, kept or not */
    int64_t next_memory_check_ns;
    bool was_over_memory_limit; /* at the last check */
} program_watcher;

shared_block create_launch(const strings *words, const char *input, size_t most_output_bytes) {
    shared_block block = shared_create(sizeof(launch) + most_output_bytes + 1);
    launch_request *orders = &((launch *)block.bytes)->orders;
    orders->word_count = words->count;
    orders->most_output_bytes = most_output_bytes;
    orders->most_error_bytes = SIZE_MAX;
    bool is_piped = input != NULL;
    size_t used = 0;
    FOR_EACH (each, words) {
        const char *word = fill_in_path(*each, input ? input : PATH_PLACEHOLDER);
        if (strstr(*each, PATH_PLACEHOLDER))
            is_piped = false;
        used += 1 + snprintf(orders->words + used, sizeof orders->words - used, "%s", word);
        if (used >= sizeof orders->words)
            THROW("a command may have at most %s", show_bytes(MOST_COMMAND_BYTES));
    }
    snprintf(orders->standard_input, sizeof orders->standard_input, "%s",
             is_piped ? input : "/dev/null");
    return block;
}

child_end run_launch(const shared_block *block, solve_limits limits) {
    launch *task = block->bytes;
    task->orders.limits = limits;
    task->outcome = (launch_outcome){.fate = LAUNCH_UNFINISHED};
    child_end end = run_task((task_options){0}, TASK_LAUNCH, block);
    if (task->outcome.fate == LAUNCH_UNPREPARED)
        THROW("cannot start a program: %s", strerror(task->outcome.code));
    return end;
}

/* The following functions run in the child that becomes the program. */

static void restore_signals(void) {
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

/* The hard limit stays, so a program may still raise its own. */
static bool limit_stack(size_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = bytes;
    return setrlimit(RLIMIT_STACK, &limit) == 0;
}

static _Noreturn void fail_to_start(launch *task) {
    task->outcome.code = errno;
    task->outcome.fate = is_shortage(errno) ? LAUNCH_UNPREPARED : LAUNCH_FAILED;
    _exit(EXIT_FAILURE);
}

static _Noreturn void become_program(launch *task, const int streams[3]) {
    char **words = alloc_zeroed(task->orders.word_count + 1, sizeof *words);
    char *word = task->orders.words;
    for (size_t i = 0; i < task->orders.word_count; i++) {
        words[i] = word;
        word += strlen(word) + 1;
    }
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(streams[stream], stream);
    restore_signals();
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* in case even the supervisor is killed */
    if (task->orders.is_traced && !fork_under_tracer(&task->outcome.segfault))
        fail_to_start(task);
    if (task->orders.is_sanitized_build)
        prepare_for_sanitizers();
    if (task->orders.limits.stack_bytes == 0 || limit_stack(task->orders.limits.stack_bytes))
        execvp(task->orders.words, words);
    fail_to_start(task);
}

/* The following functions run in the worker. */

/* Opens a pipe, and returns the end to write to, or -1. The worker keeps that end open too, because
 * a program's work is over when it exits, even if another process still holds its output. */
static int open_pipe(struct pollfd *source) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return -1;
    fcntl(ends[0], F_SETPIPE_SZ, PIPE_BYTES);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    *source = (struct pollfd){.fd = ends[0], .events = POLLIN};
    return ends[1];
}

/* Makes SIGCHLD readable from a descriptor. All other signals are blocked too, because a script may
 * signal its whole process group as it ends. */
static bool watch_child_signals(struct pollfd *source) {
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    *source =
        (struct pollfd){.fd = signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC), .events = POLLIN};
    return source->fd >= 0;
}

static size_t read_some(const struct pollfd *source, char *buffer, size_t room) {
    ssize_t length = read(source->fd, buffer, room);
    return length > 0 ? (size_t)length : 0;
}

static void read_output(program_watcher *self) {
    launch_outcome *outcome = &self->task->outcome;
    for (size_t length = 1; length > 0 && outcome->fate == LAUNCH_UNFINISHED;) {
        size_t most = self->task->orders.most_output_bytes;
        length = read_some(&self->sources[OUTPUT], self->task->output + outcome->output_size,
                           most + 1 - outcome->output_size);
        outcome->output_size += length;
        if (outcome->output_size > most)
            outcome->fate = LAUNCH_TOO_MUCH_OUTPUT;
    }
}

static void read_errors(program_watcher *self) {
    launch *task = self->task;
    launch_outcome *outcome = &task->outcome;
    for (size_t length = 1; length > 0 && outcome->fate == LAUNCH_UNFINISHED;) {
        if (outcome->error_size == sizeof task->errors) {
            char *latest = task->errors + FIRST_ERROR_BYTES;
            memcpy(latest, latest + KEPT_ERROR_BYTES, KEPT_ERROR_BYTES);
            outcome->error_size = FIRST_ERROR_BYTES + KEPT_ERROR_BYTES;
        }
        length = read_some(&self->sources[ERRORS], task->errors + outcome->error_size,
                           sizeof task->errors - outcome->error_size);
        outcome->error_size += length;
        self->error_bytes += length;
        if (self->error_bytes > task->orders.most_error_bytes)
            outcome->fate = LAUNCH_TOO_MUCH_ERROR_OUTPUT;
    }
}

/* Checks resident memory against the limit. A limit on address space would not work, because Java,
 * Node and Go reserve far more than they use. Two checks in a row must fail, because a page is
 * counted twice if a process forks or ends during a check. */
static void check_memory(program_watcher *self) {
    size_t most = self->task->orders.limits.memory_bytes;
    if (most == 0 || wall_clock_ns() < self->next_memory_check_ns)
        return;
    bool is_over = descendants_hold_more_than(most);
    if (is_over && self->was_over_memory_limit)
        self->task->outcome.fate = LAUNCH_TOO_MUCH_MEMORY;
    self->was_over_memory_limit = is_over;
    self->next_memory_check_ns = wall_clock_ns() + MEMORY_CHECK_MS * MILLISECOND;
}

/* Returns whether the program has ended. It is left as a zombie, so that /proc still describes
 * it. */
static bool has_ended(program_watcher *self, siginfo_t *end) {
    struct signalfd_siginfo ignored;
    read_some(&self->sources[CHILD_SIGNALS], (char *)&ignored, sizeof ignored);
    *end = (siginfo_t){0};
    waitid(P_PID, (id_t)self->program, end, WEXITED | WNOHANG | WNOWAIT);
    return end->si_pid == self->program;
}

static double time_queued_ns(pid_t process) {
    const char *line = system_fact(intern_format("/proc/%d/schedstat", (int)process), "");
    const char *second_field = strchr(line, ' ');
    return second_field ? (double)strtoull(second_field, NULL, 10) : 0;
}

static double nanoseconds_in(struct timeval time) {
    return (double)time.tv_sec * SECOND + (double)time.tv_usec * 1000;
}

static void read_usage(launch_outcome *outcome) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    outcome->cpu_ns = nanoseconds_in(usage.ru_utime) + nanoseconds_in(usage.ru_stime);
    outcome->page_faults = (double)(usage.ru_minflt + usage.ru_majflt);
    outcome->peak_rss_bytes = 1024 * (double)usage.ru_maxrss;
}

static void watch_until_end(program_watcher *self, int64_t started) {
    launch_outcome *outcome = &self->task->outcome;
    self->next_memory_check_ns = started + MEMORY_CHECK_MS * MILLISECOND;
    siginfo_t end;
    while (!has_ended(self, &end) && outcome->fate == LAUNCH_UNFINISHED) {
        poll(self->sources, SOURCE_COUNT,
             self->task->orders.limits.memory_bytes ? MEMORY_CHECK_MS : -1);
        read_output(self);
        read_errors(self);
        check_memory(self);
    }
    outcome->wall_ns = (double)(wall_clock_ns() - started);
    set_deadline(0);
    outcome->queued_ns = time_queued_ns(self->program);
    outcome->had_children = has_had_children(self->program);
    end_descendants();
    read_usage(outcome);
    read_output(self);
    read_errors(self);
    if (outcome->fate == LAUNCH_UNFINISHED) {
        outcome->fate = end.si_code == CLD_EXITED ? LAUNCH_EXITED : LAUNCH_SIGNALLED;
        outcome->code = end.si_status;
    }
}

/* The descriptors opened here are closed when the worker exits. */
void work_on_launch(void *block) {
    program_watcher self = {.task = block, .program = -1};
    adopt_orphans();
    int streams[] = {open(self.task->orders.standard_input, O_RDONLY | O_CLOEXEC),
                     open_pipe(&self.sources[OUTPUT]), open_pipe(&self.sources[ERRORS])};
    bool ready = streams[0] >= 0 && streams[1] >= 0 && streams[2] >= 0 &&
                 watch_child_signals(&self.sources[CHILD_SIGNALS]);
    set_deadline(self.task->orders.limits.timeout_ns);
    int64_t started = wall_clock_ns();
    if (ready)
        self.program = fork();
    if (self.program == 0)
        become_program(self.task, streams);
    if (self.program < 0) {
        self.task->outcome = (launch_outcome){.fate = LAUNCH_UNPREPARED, .code = errno};
        return;
    }
    close(streams[0]); /* this leaves one descriptor for reading /proc */
    watch_until_end(&self, started);
}
