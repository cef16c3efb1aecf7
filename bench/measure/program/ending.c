#include "bench/measure/program/ending.h"

#include "bench/support/scratch.h"
#include "bench/support/units.h"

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

static const char *find_report(const launch *job, const runtime_report *reports) {
    for (; reports->phrase; reports++)
        if (mentions(errors_of(job), reports->phrase))
            return reports->why;
    return NULL;
}

static ending failure(run_status status, const char *why) {
    return (ending){.status = status, .why = why};
}

static ending explain_exit(const launch *job) {
    const launch_outcome *outcome = &job->outcome;
    bool signalled = outcome->fate == LAUNCH_SIGNALLED;
    if (!signalled && outcome->code == 0)
        return (ending){.status = STATUS_OK};
    if (find_report(job, memory_reports))
        return failure(STATUS_OUT_OF_MEMORY, find_report(job, memory_reports));
    /* A SIGKILL that we did not send is the kernel's answer to a lack of memory. */
    if (signalled && outcome->code == SIGKILL)
        return failure(STATUS_OUT_OF_MEMORY,
                       "it was killed, as the kernel does when memory runs out");
    if (signalled && outcome->code == SIGXCPU)
        return failure(STATUS_TIMEOUT, "it used up the processor time that ulimit -t allows");
    const char *how = signalled ? intern_format("it died of a signal: %s", strsignal(outcome->code))
                                : intern_format("it exited with code %d", outcome->code);
    const char *line = telling_line(errors_of(job));
    if (!*line && !signalled)
        line = telling_line(output_of(job));
    bool relays_signal =
        outcome->code > SHELL_SIGNAL_BASE && outcome->code <= SHELL_SIGNAL_BASE + SIGSYS;
    return (ending){.status = STATUS_CRASHED,
                    .why = intern_format("%s%s%s", how, *line ? ": " : "", line),
                    .only_exit_code = !signalled && !relays_signal,
                    .bare_segfault =
                        outcome->code == (signalled ? 0 : SHELL_SIGNAL_BASE) + SIGSEGV};
}

static ending too_much_printed(size_t most, const char *where, written_text text) {
    return failure(STATUS_WRONG,
                   intern_format("it printed more than %s%s, and was stopped: %s",
                                 show_bytes((double)most), where, quote_beginning(text)));
}

static bool took_too_much_memory(const launch *job) {
    size_t most = job->orders.memory_bytes;
    return job->outcome.fate == LAUNCH_TOO_MUCH_MEMORY ||
           (most > 0 && job->outcome.peak_rss_bytes > (double)most);
}

ending explain_ending(const launch *job, child_end worker) {
    const launch_orders *orders = &job->orders;
    const launch_outcome *outcome = &job->outcome;
    if (outcome->fate == LAUNCH_FAILED)
        return failure(STATUS_CRASHED,
                       intern_format("cannot run %s: %s", shell_word(orders->words),
                                     is_on_noexec_mount(orders->words) ? NOEXEC_MOUNT
                                                                       : strerror(outcome->code)));
    /* Whatever came of it: when a thread of Java or Python overflows, the program may exit with 0.
     */
    if (find_report(job, overflow_reports))
        return failure(STATUS_STACK_OVERFLOW, find_report(job, overflow_reports));
    if (outcome->fate == LAUNCH_TOO_MUCH_OUTPUT)
        return too_much_printed(orders->most_output_bytes, "", output_of(job));
    if (outcome->fate == LAUNCH_TOO_MUCH_ERROR_OUTPUT)
        return too_much_printed(orders->most_error_bytes, " on standard error", errors_of(job));
    if (took_too_much_memory(job))
        return failure(STATUS_OUT_OF_MEMORY, NULL);
    if (worker.fate == CHILD_TIMED_OUT ||
        (orders->timeout_ns && outcome->wall_ns > (double)orders->timeout_ns))
        return failure(STATUS_TIMEOUT, NULL);
    if (outcome->fate == LAUNCH_UNFINISHED)
        return failure(STATUS_CRASHED, "its whole process group was killed");
    return explain_exit(job);
}
