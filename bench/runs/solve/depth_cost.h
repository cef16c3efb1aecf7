/* What each level of depth costs a solver in bytes, measured on straight corridors. */
#ifndef BENCH_RUNS_SOLVE_DEPTH_COST_H
#define BENCH_RUNS_SOLVE_DEPTH_COST_H

#include "bench/runs/solve/search.h"

/* Fills in `cost.frame_bytes` if the solver's call stack grows with its depth. */
bool measure_frames(search *done, mb_error *error);

/* Fills in `cost.entry_bytes` if its other memory does. */
bool measure_entries(search *done, mb_error *error);

/* After an overflow and measure_frames: solves again on an ample stack, for needed_stack_bytes. */
void measure_need(search *done);

#endif
