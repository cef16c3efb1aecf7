/* The stage of a sweep that --instructions adds, and what environment.json records of it. */
#ifndef BENCH_RUNS_SWEEP_INSTRUCTIONS_H
#define BENCH_RUNS_SWEEP_INSTRUCTIONS_H

#include "bench/runs/sweep/point.h"

/* Records Callgrind's version and caches, before any point is counted. */
void record_counter(const callgrind *counter, run_record *results);

/* Fills in the counts of every finished row, if the plan has a counter. Where a solver cannot be
 * counted they stay empty, and the reason is recorded. */
bool count_point(sweep_point *point, run_record *results, mb_error *error);


#endif
