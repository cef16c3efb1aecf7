/* One solve in a worker, with the instruments of its pass. */
#ifndef BENCH_MEASURE_WORKER_PASSES_H
#define BENCH_MEASURE_WORKER_PASSES_H

#include "bench/measure/worker/maze_copy.h"

typedef struct {
    const trial_orders *orders;
    trial_progress *progress;
    pass_kind pass; /* of this solve */
    const mb_solver *solver;
    const guarded_stack *stack;
} solve_setting;

/* Fills in the status and the metrics of `result`, and `path`, which the caller frees. */
void solve_in_pass(const solve_setting *setting, const maze_copy *copy, const mb_problem *problem,
                   mb_path *path, reading *result);

#endif
