/* The shared block of a trial: the orders for a worker, and what it sends back.
 *
 * The two processes see it at different addresses, so it holds offsets and no pointers. The header
 * is followed by the list of mazes, their contents, the reports and the moves of all paths. */
#ifndef BENCH_MEASURE_WORKER_MAILBOX_H
#define BENCH_MEASURE_WORKER_MAILBOX_H

#include "bench/measure/trial.h"
#include "bench/measure/worker/guarded_stack.h"

#include <limits.h>

typedef struct {
    uint32_t rows, cols;
    mb_tile start;
    size_t goal_count;
    size_t goals_offset, tiles_offset;
} packed_maze;

typedef struct {
    reading result; /* its path has no moves yet */
    bool has_moves; /* they follow those of the report before */
} report;

typedef struct {
    pass_kind pass;
    char library[PATH_MAX]; /* empty for a built-in solver */
    size_t built_in;
    char order[5]; /* empty for the solver's own */
    solve_limits limits;
    placement place;
    size_t maze_count, filler_count, repeats;
    bool filler_first;
    memory_need touch_first;
    observer watcher;
    size_t mazes_offset, reports_offset, moves_offset;
} trial_orders;

/* Kept up to date by the worker, so that it explains the worker's death too. */
typedef struct {
    volatile bool started;
    volatile size_t maze, repeat; /* of the solve in hand */
    volatile size_t report_count;
    volatile bool allocation_failed, passed_step_limit;
    volatile overflow_kind overflow;
    double calibration_ns;
    mb_error refusal; /* why it could not start */
} trial_progress;

typedef struct {
    trial_orders orders;
    trial_progress progress;
} mailbox;

static inline void *in_mailbox(mailbox *mail, size_t offset) {
    return (char *)mail + offset;
}

/* A longer path must repeat a tile, so this much of it shows its first fault. */
static inline size_t most_moves(const mb_maze *maze) {
    return (size_t)maze->rows * maze->cols;
}

#endif
