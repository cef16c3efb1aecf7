/* edges.csv: the sides that are tried for one solver under one limit, to close in on its edge. */
#ifndef BENCH_RUNS_STRESS_EDGES_H
#define BENCH_RUNS_STRESS_EDGES_H

#include "bench/runs/stress/tally.h"

/* Finds the first side to overflow in each family: exactly where the seed plays no part, and else
 * roughly. Then puts the side that the probes call safe to the test, and any side that the user
 * requires. Call it after the ladders. */
bool find_edges(stress_run *job, const candidate *entrant, double limit);

#endif
