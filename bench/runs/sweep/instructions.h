/* The stage of a sweep that --instructions adds, and what environment.json records of it. */
#ifndef BENCH_RUNS_SWEEP_INSTRUCTIONS_H
#define BENCH_RUNS_SWEEP_INSTRUCTIONS_H

#include "bench/runs/sweep/point.h"

/* Records Callgrind's version and caches, before any point is counted. */
void record_counter(const callgrind *counter, run_folder *results);

/* Fills in the counts of every finished row, if the plan has a counter. Where a solver cannot be
 * counted they stay empty, and the reason is recorded. */
bool count_point(sweep_point *point, run_folder *results, mb_error *error);

/* Why a solver has rows without counts; "" if it has none. */
const char *why_uncounted(const run_folder *results, const char *solver);

/* count_digest.c: what the counts add to the report, if the run has any. */
digest_fn digest_counts;

#endif
