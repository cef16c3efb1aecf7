/* The shared block of a trial: the orders for a worker, and what it sends back.
 *
 * The two processes see it at different addresses, so it holds offsets and no pointers. The header
 * is followed by the packed mazes, the readings and the moves of all paths. */
#ifndef BENCH_MEASURE_WORKER_MAILBOX_H
#define BENCH_MEASURE_WORKER_MAILBOX_H

#include "bench/measure/plugin/driver/packed_maze.h"
#include "bench/measure/trial.h"
#include "bench/measure/worker/guarded_stack.h"

#include <limits.h>

typedef struct {
    reading result; /* its path has no moves yet */
    bool has_moves; /* they follow those of the reading before */
} posted_reading;

typedef struct {
    trial plan;             /* its pointers mean nothing */
    char library[PATH_MAX]; /* empty for a built-in solver */
    size_t built_in;
    char order[5]; /* empty for the solver's own */
    size_t mazes_offset, posted_offset, moves_offset;
} trial_orders;

/* Kept up to date by the worker, so that it explains the worker's death too. */
typedef struct {
    volatile bool started;
    volatile size_t maze, repeat; /* of the solve in hand */
    volatile size_t posted_count;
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

/* Packs a trial's mazes at `list`, unless that is NULL. Returns the bytes that they take. */
size_t pack_mazes(const trial *plan, packed_maze *list);

#endif
