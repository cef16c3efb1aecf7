/* How a solve ended. */
#ifndef BENCH_MEASURE_STATUS_H
#define BENCH_MEASURE_STATUS_H

#include <stdbool.h>

/* The statuses are in order of precedence: a summary takes the first status that any of its mazes
 * has. */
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
    return status == STATUS_UNVERIFIED || status == STATUS_OK || status == STATUS_NO_PATH;
}

/* Returns whether the status shows a bug in the solver. The other failures are limits that it met.
 */
static inline bool is_fault(run_status status) {
    return status == STATUS_WRONG || status == STATUS_CRASHED;
}

/* Returns whether the solve was stopped by the limit on its time or on its steps. */
static inline bool is_too_slow(run_status status) {
    return status == STATUS_TIMEOUT || status == STATUS_STEP_LIMIT;
}

#endif
