/* overflow.csv: every solver on one family, at sizes that grow. */
#ifndef BENCH_RUNS_STRESS_LADDER_H
#define BENCH_RUNS_STRESS_LADDER_H

#include "bench/runs/stress/tally.h"

/* For the progress bar, in solves of one tile. */
double ladder_work(const stress_plan *plan, const char *family);

/* Tries all the plan's sizes. If it has none, a solver climbs until there is no more to learn. */
bool climb_ladder(stress_run *job, const char *family);

#endif
