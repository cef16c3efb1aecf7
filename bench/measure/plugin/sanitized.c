/* The harness's half of a trial in a sanitized build. driver/driver.c is the other half. */
#include "bench/measure/plugin/sanitized.h"

#include "bench/measure/plugin/driver/driver.h"
#include "bench/measure/program/launch.h"
#include "bench/measure/worker/mailbox.h"
#include "bench/measure/worker/process.h"
#include "bench/support/clock.h"

#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/personality.h>
#include <unistd.h>

#define STACK_BYTES (256 << 20) /* sanitized frames are many times larger */
#define SPARE_NS (20 * SECOND)  /* to start, and to write a report */

#define REPORT_OPTIONS "color=never:stack_trace_format='" FRAME_FORMAT "'"

/* Leak detection is off, because a leak makes no answer wrong and detecting one needs ptrace. */
#define ASAN_OPTIONS                                                                               \
    "detect_leaks=0:allocator_may_return_null=1:hard_rss_limit_mb=2048:quarantine_size_mb=16:"     \
    "handle_abort=1:" REPORT_OPTIONS

enum {
    MOST_STARTS = 4
};

static void fill_request(const trial *plan, driver_request *request) {
    *request = (driver_request){.maze_count = plan->maze_count,
                                .repeats = plan->repeats,
                                .timeout_us = (uint64_t)plan->limits.timeout_ns / 1000};
    snprintf(request->order, sizeof request->order, "%s", plan->order ? plan->order : "");
    pack_mazes(plan, (packed_maze *)(request + 1));
}

void prepare_for_sanitizers(void) {
    personality(ADDR_NO_RANDOMIZE); /* older sanitizers cannot cope with every random layout */
    setenv("ASAN_OPTIONS", ASAN_OPTIONS, 1);
    setenv("UBSAN_OPTIONS", "print_stacktrace=1:" REPORT_OPTIONS, 1);
    setenv("LC_ALL", "C", 1);
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
}

/* Runs the driver, and returns whether it reached its main function. A build that dies earlier is
 * no fault of the solver's, and may start the next time. */
static bool launch_driver(const trial *plan, const driver_request *request,
                          const shared_block *block, child_end *end) {
    launch *task = block->bytes;
    solve_limits limits = {.stack_bytes = (size_t)fmin(STACK_BYTES, (double)most_stack_allowed())};
    task->orders.is_sanitized_build = true;
    /* The driver times each solve itself. This outer limit stops a solver that cancels the driver's
     * alarm. */
    double most_ns =
        (double)(plan->maze_count * (plan->repeats + 1)) * (double)plan->limits.timeout_ns;
    limits.timeout_ns = most_ns < (double)INT64_MAX / 2 ? SPARE_NS + (int64_t)most_ns : 0;
    for (int start = 0; start < MOST_STARTS; start++) {
        *end = run_launch(block, limits);
        if (request->started)
            return true;
    }
    return false;
}

/* A sanitized build needs far more stack and memory, so running out of either is not called a
 * crash. */
static run_status status_of_death(span errors) {
    if (mentions(errors, "AddressSanitizer: stack-overflow"))
        return STATUS_STACK_OVERFLOW;
    return mentions(errors, "hard rss limit exhausted") ? STATUS_OUT_OF_MEMORY : STATUS_CRASHED;
}

static reading reading_of(const trial *plan, const driver_request *request, const launch *task,
                          child_end end) {
    reading last = empty_reading(
        STATUS_CRASHED, request->maze < plan->maze_count ? request->maze : 0, request->repeat);
    bool alarm_rang = task->outcome.fate == LAUNCH_SIGNALLED && task->outcome.code == SIGALRM;
    if (request->finished)
        last.status = STATUS_UNVERIFIED;
    else if (end.fate == CHILD_TIMED_OUT || alarm_rang)
        last.status = STATUS_TIMEOUT;
    else
        last.why = summarise_report(errors_of(task), plan->solver);
    if (last.status == STATUS_CRASHED)
        last.status = status_of_death(errors_of(task));
    last.paused = end.paused;
    return last;
}

/* Returns false if the sanitized build does not start. */
static bool solve_in_driver(const trial *plan, reading *result) {
    shared_block mazes = shared_create(sizeof(driver_request) + pack_mazes(plan, NULL));
    fill_request(plan, mazes.bytes);
    char id[16];
    snprintf(id, sizeof id, "%d", mazes.id);
    const char *words[] = {plan->solver->sanitized_program, id};
    shared_block block = create_launch(&STRINGS_IN(words), NULL, 0);
    child_end end;
    bool has_started = launch_driver(plan, mazes.bytes, &block, &end);
    if (has_started)
        *result = reading_of(plan, mazes.bytes, block.bytes, end);
    shared_free(&block);
    shared_free(&mazes);
    return has_started;
}

static reading_list run_sanitized(const trial *plan) {
    reading result;
    if (!solve_in_driver(plan, &result))
        THROW("the sanitized build of %s does not start", plan->solver->info.command.file);
    reading_list readings = {0};
    APPEND(&readings, result);
    return readings;
}

bench_solver sanitized_build_of(const bench_solver *solver) {
    bench_solver sanitized = *solver;
    sanitized.run = run_sanitized;
    sanitized.info.unverified = true;
    return sanitized;
}

bool can_run_sanitized(const bench_solver *solver) {
    const trial without_mazes = {.solver = solver};
    reading result;
    return solver->sanitized_program && solve_in_driver(&without_mazes, &result) &&
           is_finished(result.status);
}
