/* A trial: one solver solves some mazes in a child process, on a guarded stack, and the parent
 * verifies each answer. Every command runs its solvers this way, so all agree on where a stack
 * ends. */
#ifndef BENCH_MEASURE_TRIAL_H
#define BENCH_MEASURE_TRIAL_H

#include "bench/measure/status.h"
#include "bench/support/support.h"

#include <mazebench/solve.h>

#define SHORTEST_UNCHECKED (-2) /* the path is verified, but not that it is shortest or absent */

typedef struct {
    mb_maze maze;
    int64_t shortest;
} known_maze;

typedef struct {
    size_t stack_bytes;  /* 0: ample for the mazes */
    size_t memory_bytes; /* 0: no limit */
    int64_t timeout_ns;  /* for one solve; 0: none */
} solve_limits;

typedef enum {
    TRIAL_ANSWER, /* plain code */
    TRIAL_COLD,   /* plain code, once, with readings of the stack and the process */
    TRIAL_COUNT,  /* traced code where there is any, with the heap counted */
    TRIAL_TIMED   /* plain code, then the calibration loop */
} trial_kind;

typedef struct {
    trial_kind kind;
    const mb_solver *solver;
    const char *order; /* NULL: the solver's own */
    solve_limits limits;
    const known_maze *mazes;
    size_t maze_count;
    size_t extra_passes; /* times through the mazes after the first */
    int cpu;             /* for TRIAL_TIMED */
    bool show_output;
    mb_trace observer; /* for TRIAL_COUNT; it runs in the child */
} trial;

/* What one solve gave. A figure that was not measured is NaN. */
typedef struct {
    run_status status;
    mb_solution solution;
    double wall_ns, cpu_ns;
    double steps, max_depth, heap_bytes, allocations;
    double stack_bytes, peak_rss_bytes, page_faults;
} reading;

typedef struct {
    reading *readings; /* pass after pass; they end with the first that did not finish */
    size_t count;
    double calibration_ns;
    const char *why; /* if the last reading is wrong or crashed */
    void *mapping;
    size_t mapping_size;
} trial_result;

/* A solver's failure is a result. This fails only if the trial cannot be run, or is interrupted. */
bool run_trial(const trial *plan, trial_result *result, mb_error *error);
void trial_result_free(trial_result *result);

static inline const reading *last_reading(const trial_result *result) {
    return &result->readings[result->count - 1];
}

/* run_trial for its last reading alone, without the moves. `why` may be NULL. */
bool run_once(const trial *plan, reading *last, const char **why, mb_error *error);

/* The counting pass that goes with a cold trial, on a stack and a time limit that its slower code
 * and larger frames will not reach. */
trial counting_pass(const trial *cold, const reading *plain);

/* Generates a maze and finds its shortest length. */
bool generate_known(const char *family, uint32_t rows, uint32_t cols, uint64_t seed,
                    known_maze *out, mb_error *error);

/* One second up to side 2048, and in proportion to the tiles beyond. */
int64_t default_timeout_ns(uint32_t rows, uint32_t cols);

#endif
