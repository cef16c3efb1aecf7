/* --fail-if-slower: two solvers race in one run, until it is clear whether the second is slower
 * than the first by more than a threshold. bench/gate/race.h says when it is. */
#ifndef BENCH_RUNS_SWEEP_RACE_H
#define BENCH_RUNS_SWEEP_RACE_H

#include "bench/runs/sweep/point.h"

/* settle_sweep_options for a race: it has smaller sizes, and no solvers but those named. */
bool settle_race_options(const arguments *typed, const run_record *earlier, arguments *settings,
                         mb_error *error);

bool check_race_plan(const sweep_plan *plan, mb_error *error);

/* time_point for all the sizes of one family, which have been probed. */
bool race_family(sweep_point *points, size_t count, mb_error *error);

/* The gate's row of race.csv for the family. */
race_row race_so_far(const sweep_point *points, size_t count);

#endif
