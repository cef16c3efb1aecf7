/* --fail-if-slower: two solvers race in one run, until it is clear whether the second is slower
 * than the first by more than a threshold. Each family has a verdict, pooled over its sizes. */
#ifndef BENCH_RUNS_SWEEP_RACE_H
#define BENCH_RUNS_SWEEP_RACE_H

#include "bench/runs/sweep/point.h"


/* In order of precedence: a run has the first that any of its families has. */
typedef enum {
    RACE_SLOWER,
    RACE_UNDECIDED,
    RACE_NOT_SLOWER,
    RACE_NOT_RUN /* the two finished no size together */
} race_verdict;

/* settle_sweep_options for a race: it has smaller sizes, and no solvers but those named. */
bool settle_race_options(const arguments *typed, const run_record *earlier, arguments *settings,
                         mb_error *error);

bool check_race_plan(const sweep_plan *plan, mb_error *error);

/* time_point for all the sizes of one family, which have been probed. */
bool race_family(sweep_point *points, size_t count, mb_error *error);

/* The family's row of race.csv, from the samples so far. */
race_row judge_family(const sweep_point *points, size_t count);

race_verdict verdict_of_race(const run_record *results);


#endif
