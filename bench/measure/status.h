/* How a solve ended. */
#ifndef BENCH_MEASURE_STATUS_H
#define BENCH_MEASURE_STATUS_H

#include <stdbool.h>

/* In order of precedence: a summary takes the first that any of its mazes has. */
typedef enum {
    STATUS_WRONG,
    STATUS_CRASHED,
    STATUS_STACK_OVERFLOW,
    STATUS_OUT_OF_MEMORY,
    STATUS_TIMEOUT,
    STATUS_STEP_LIMIT,
    STATUS_SKIPPED,
    STATUS_UNVERIFIED,
    STATUS_OK,
    STATUS_NO_PATH,
    STATUS_COUNT
} run_status;

static inline const char *status_name(run_status status) {
    static const char *const names[STATUS_COUNT] = {[STATUS_WRONG] = "wrong",
                                                    [STATUS_CRASHED] = "crashed",
                                                    [STATUS_STACK_OVERFLOW] = "stack_overflow",
                                                    [STATUS_OUT_OF_MEMORY] = "out_of_memory",
                                                    [STATUS_TIMEOUT] = "timeout",
                                                    [STATUS_STEP_LIMIT] = "step_limit",
                                                    [STATUS_SKIPPED] = "skipped",
                                                    [STATUS_UNVERIFIED] = "unverified",
                                                    [STATUS_OK] = "ok",
                                                    [STATUS_NO_PATH] = "no_path"};
    return names[status];
}

static inline bool is_finished(run_status status) {
    return status > STATUS_SKIPPED;
}

/* The solver's fault, where the other failures are limits that it met. */
static inline bool is_fault(run_status status) {
    return status == STATUS_WRONG || status == STATUS_CRASHED;
}

/* Stopped for taking too long, by the clock or by its steps. */
static inline bool is_too_slow(run_status status) {
    return status == STATUS_TIMEOUT || status == STATUS_STEP_LIMIT;
}

#endif
