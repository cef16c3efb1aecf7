/* Simulated annealing on the walls of a maze. */
#ifndef BENCH_RUNS_WORST_ANNEAL_H
#define BENCH_RUNS_WORST_ANNEAL_H

#include "bench/runs/worst/judge.h"

/* Starts from `best`, and replaces it with each costlier maze that it finds. */
bool anneal(worst_search *search, costed_maze *best, size_t tries);

#endif
