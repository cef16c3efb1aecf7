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
    STATUS_SKIPPED,
    STATUS_OK,
    STATUS_NO_PATH,
    STATUS_COUNT
} run_status;

static inline const char *status_name(run_status status) {
    static const char *const names[] = {
        "wrong",   "crashed", "stack_overflow", "out_of_memory", "timeout",
        "skipped", "ok",      "no_path"};
    return names[status];
}

static inline bool is_finished(run_status status) {
    return status >= STATUS_OK;
}

/* The solver's fault, where the other failures are limits that it met. */
static inline bool is_fault(run_status status) {
    return status <= STATUS_CRASHED;
}

#endif
