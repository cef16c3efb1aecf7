/* The mailbox is the shared block of a trial. It holds the harness's request to a worker, and what
 * the worker sends back.
 *
 * The two processes see the block at different addresses, so its types hold offsets and no
 * pointers. The header is followed by the packed mazes, the readings and the moves of all paths. */
#ifndef BENCH_MEASURE_WORKER_MAILBOX_H
#define BENCH_MEASURE_WORKER_MAILBOX_H

#include "bench/measure/plugin/driver/packed_maze.h"
#include "bench/measure/trial.h"
#include "bench/measure/worker/guarded_stack.h"

#include <limits.h>

/* The part of a trial that a worker needs. trial.h explains the fields that a trial has too. */
typedef struct {
    pass_kind pass;
    char library[PATH_MAX];         /* a plug-in's shared object; empty for a built-in solver */
    char watched_library[PATH_MAX]; /* a wrapper's watched build, in PASS_COUNT; or else empty */
    search_style style;
    answer_form answer;
    size_t built_in;     /* a built-in solver's index in the registry */
    char order[5];       /* empty for the solver's own order */
    solve_limits limits; /* with a stack size that is never 0 */
    placement place;
    size_t maze_count, warm_up_count;
    size_t repeats;
    memory_need touch_first;
    bool calibrates;
    observer watcher;
    size_t mazes_offset, readings_offset, moves_offset; /* from the start of the mailbox */
} trial_request;

/* Why a wrapper's solve cannot be used. */
typedef enum {
    WRAPPER_OK,
    WRAPPER_DECLINED,
    WRAPPER_DID_NOT_RUN,
    WRAPPER_RAN_AGAIN
} wrapper_fault;

/* The part of a reading that a worker knows. trial.h explains the fields that a reading has too. */
typedef struct {
    run_status status;
    wrapper_fault fault;
    size_t maze, repeat;
    size_t path_length;
    bool has_moves; /* whether `path_length` moves follow the previous reading's moves */
    metrics metrics;
    double prepare_stack_bytes;
    size_t most_calls;
    bool disturbed, replaced;
} worker_reading;

/* The worker keeps this up to date, so that the harness can explain the worker's death. */
typedef struct {
    volatile bool started;
    volatile size_t maze, repeat; /* of the current solve */
    volatile size_t reading_count;
    volatile bool allocation_failed, passed_step_limit;
    volatile overflow_kind overflow;
    double calibration_ns;
    mb_error setup_error; /* why the worker could not start solving */
} trial_progress;

typedef struct {
    trial_request request;
    trial_progress progress;
} mailbox;

static inline void *in_mailbox(mailbox *mail, size_t offset) {
    return (char *)mail + offset;
}

/* Returns how many moves of a path are sent. A longer path must repeat a tile, so this many moves
 * are enough to show its first fault. */
static inline size_t most_moves(const mb_maze *maze) {
    return (size_t)maze->rows * maze->cols;
}

/* Converts a worker's reading to a full reading, whose path has a length but no moves yet. */
reading unpack_reading(const worker_reading *sent);

/* Packs a trial's mazes at `list`, unless `list` is NULL. Returns the bytes that they take. */
size_t pack_mazes(const trial *plan, packed_maze *list);

#endif
