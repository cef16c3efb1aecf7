/* This file works out a status and its cause from how a program ended and what it printed. */
#include "bench/measure/program/launch.h"

#include "bench/measure/program/pattern.h"
#include "bench/support/shell_words.h"
#include "bench/support/tool.h"
#include "bench/support/units.h"

#include <math.h>
#include <signal.h>
#include <string.h>

enum {
    SHELL_SIGNAL_BASE = 128 /* a script exits with this plus the signal that ended its command */
};

typedef struct {
    const char *phrase; /* on standard error */
    const char *why;
} runtime_report;

static const runtime_report overflow_reports[] = {
    {"RecursionError: ", "Python raised RecursionError"},
    {"RecursionError\033[", "Python raised RecursionError"}, /* in colour */
    {"java.lang.StackOverflowError", "Java threw StackOverflowError"},
    {"Maximum call stack size exceeded", "Node threw RangeError: Maximum call stack size exceeded"},
    {"runtime: goroutine stack exceeds", "Go ended with fatal error: stack overflow"},
    {"has overflowed its stack", "Rust aborted: a thread has overflowed its stack"},
    {"AddressSanitizer: stack-overflow", "AddressSanitizer reported stack-overflow"},
    {0}};

#define JAVA_HEAP "Java reached its own limit on the heap, which java -Xmx raises"

static const runtime_report memory_reports[] = {
    {"\nMemoryError", "Python raised MemoryError"},
    {"OutOfMemoryError: Java heap space", JAVA_HEAP},
    {"OutOfMemoryError: GC overhead limit", JAVA_HEAP},
    {"java.lang.OutOfMemoryError", "Java threw OutOfMemoryError"},
    {"JavaScript heap out of memory",
     "Node reached its own limit on the heap, which node --max-old-space-size raises"},
    {"runtime: out of memory", "Go ended with fatal error: out of memory"},
    {"memory allocation of ", "Rust aborted: a memory allocation failed"},
    {"std::bad_alloc", "C++ threw std::bad_alloc"},
    {0}};

static const char *find_report(const launch *task, const runtime_report *reports) {
    for (; reports->phrase; reports++)
        if (mentions(errors_of(task), reports->phrase))
            return reports->why;
    return NULL;
}

static ending failure(run_status status, const char *why) {
    return (ending){.status = status, .why = why};
}

/* Runtimes word an overflow in many ways, but all say that the stack or the recursion overflowed,
 * went too deep or was used up. A path such as stackoverflow/main.py does not count. */
static const char *find_any_overflow_report(const launch *task) {
    static const char wording[] =
        "(?i)(stack|recursion)[ _-]?([a-z]+ ){0,2}"
        "(overflow(error|exception)?([^a-z/.\\n]|\\.?$|\\. )|too deep|exceeded|exhausted)"
        "|too much recursion";
    span words;
    if (!find_own_pattern(wording, errors_of(task), &words))
        return NULL;
    return intern_format("it reported %s", quote_beginning(words));
}

/* Returns the signal that a shell reported, or 0. A shell names the signal that ended a command of
 * a pipeline, and goes on. One-word names such as "Killed" are everyday words, so they count only
 * on a line of their own or before "(core dumped)". */
static int signal_reported_by_shell(const launch *task) {
    static const int faults[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGKILL};
    span errors = errors_of(task);
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const char *name = strsignal(faults[i]);
        const char *line = intern_format("\n%s\n", name);
        if (strchr(name, ' ') ? mentions(errors, name)
                              : mentions(errors, line) || span_starts(errors, line + 1) ||
                                    mentions(errors, intern_format("%s (core dumped)", name)))
            return faults[i];
    }
    return 0;
}

/* Adds the line of the program's own text that best says what went wrong. */
static const char *with_error_line(const char *how, const launch *task) {
    const char *line = error_line(errors_of(task));
    if (!*line && task->outcome.fate != LAUNCH_SIGNALLED)
        line = error_line(output_of(task));
    return intern_format("%s%s%s", how, *line ? ": " : "", line);
}

const char *describe_exit_code(const launch *task) {
    return with_error_line(intern_format("it exited with code %d", task->outcome.code), task);
}

/* Returns the cause of a crash. `reported` is the signal that a shell reported, or 0. */
static const char *describe_failure(const launch *task, int reported) {
    int code = task->outcome.code;
    if (task->outcome.fate == LAUNCH_SIGNALLED)
        return with_error_line(intern_format("it died of a signal: %s", strsignal(code)), task);
    if (code != 0)
        return describe_exit_code(task);
    return with_error_line(
        reported ? "a process that it started died" : "it reported an unhandled error", task);
}

static ending explain_exit(const launch *task) {
    const launch_outcome *outcome = &task->outcome;
    bool signalled = outcome->fate == LAUNCH_SIGNALLED;
    int reported = signalled ? 0 : signal_reported_by_shell(task);
    bool exited_well = !signalled && outcome->code == 0;
    /* The exit code stays 0 when another thread dies, or when a sanitizer lets a program go on. */
    if (exited_well && !reported && !reports_unhandled_error(errors_of(task)))
        return (ending){.status = STATUS_OK};
    const char *overflow = find_any_overflow_report(task);
    if (overflow)
        return failure(STATUS_STACK_OVERFLOW, overflow);
    if (find_report(task, memory_reports))
        return failure(STATUS_OUT_OF_MEMORY, find_report(task, memory_reports));
    /* A SIGKILL that we did not send is the kernel's answer to a lack of memory. */
    if (signalled && outcome->code == SIGKILL)
        return failure(STATUS_OUT_OF_MEMORY,
                       "it was killed, as the kernel does when memory runs out");
    if (signalled && outcome->code == SIGXCPU)
        return failure(STATUS_TIMEOUT, "it used up the processor time that ulimit -t allows");
    bool relays_signal =
        outcome->code > SHELL_SIGNAL_BASE && outcome->code <= SHELL_SIGNAL_BASE + SIGSYS;
    bool has_report = reported || reports_crash(errors_of(task)) || reports_crash(output_of(task));
    bool only_exit_code = !exited_well && !signalled && !relays_signal && !has_report;
    int segfault_code = signalled ? SIGSEGV : SHELL_SIGNAL_BASE + SIGSEGV;
    return (ending){.status = STATUS_CRASHED,
                    .why = only_exit_code ? NULL : describe_failure(task, reported),
                    .only_exit_code = only_exit_code,
                    .bare_segfault = reported == SIGSEGV || outcome->code == segfault_code};
}

static ending too_much_printed(size_t most, const char *where, span text) {
    return failure(STATUS_WRONG,
                   intern_format("it printed more than %s%s, and was stopped: %s",
                                 show_bytes((double)most), where, quote_beginning(text)));
}

static bool took_too_much_memory(const launch *task) {
    size_t most = task->orders.limits.memory_bytes;
    return task->outcome.fate == LAUNCH_TOO_MUCH_MEMORY ||
           (most > 0 && task->outcome.peak_rss_bytes > (double)most);
}

ending explain_ending(const launch *task, child_end worker) {
    const launch_request *orders = &task->orders;
    const launch_outcome *outcome = &task->outcome;
    if (outcome->fate == LAUNCH_FAILED)
        return failure(STATUS_CRASHED,
                       intern_format("cannot run %s: %s", shell_word(orders->words),
                                     is_on_noexec_mount(orders->words) ? NOEXEC_MOUNT
                                                                       : strerror(outcome->code)));
    /* A report of an overflow counts however the program ended, because Java or Python may exit
     * with 0 after one of its threads overflows. */
    if (find_report(task, overflow_reports))
        return failure(STATUS_STACK_OVERFLOW, find_report(task, overflow_reports));
    if (outcome->fate == LAUNCH_TOO_MUCH_OUTPUT)
        return too_much_printed(orders->most_output_bytes, "", output_of(task));
    if (outcome->fate == LAUNCH_TOO_MUCH_ERROR_OUTPUT && find_any_overflow_report(task))
        return failure(STATUS_STACK_OVERFLOW, find_any_overflow_report(task));
    if (outcome->fate == LAUNCH_TOO_MUCH_ERROR_OUTPUT)
        return too_much_printed(orders->most_error_bytes, " on standard error", errors_of(task));
    if (took_too_much_memory(task))
        return failure(STATUS_OUT_OF_MEMORY, NULL);
    if (worker.fate == CHILD_TIMED_OUT ||
        (orders->limits.timeout_ns && outcome->wall_ns > (double)orders->limits.timeout_ns))
        return failure(STATUS_TIMEOUT, NULL);
    if (outcome->fate == LAUNCH_UNFINISHED)
        return failure(STATUS_CRASHED, "its whole process group was killed");
    return explain_exit(task);
}
