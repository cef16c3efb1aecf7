/* The sweep behind `mazebench bench`: every solver on every family and size. */
#ifndef BENCH_RUNS_SWEEP_SWEEP_H
#define BENCH_RUNS_SWEEP_SWEEP_H

#include "bench/measure/lineup.h"
#include "bench/measure/trial.h"
#include "bench/results/run.h"

#include <mazebench/io.h>

/* One family at one size, or one file. */
typedef struct {
    const char *maze; /* interned */
    maze_size size;
    bool seeded;
    mb_maze file; /* zeroed for a family */
} subject;

typedef struct {
    subject *subjects; /* within a family, in order of growing size */
    size_t subject_count;
    lineup solvers;
    const char *order;
    uint64_t seed;
    solve_limits limits; /* a time-out of 0 is the default for the size */
    size_t mazes;        /* a size; 0: by the size */
    size_t rounds;       /* 0: by the budget */
    int64_t budget_ns;   /* for the timed rounds of one subject */
} sweep_plan;

/* Saves each subject's rows as soon as it is measured, so a failure keeps those before it. */
bool run_sweep(const sweep_plan *plan, run *results, mb_error *error);

#endif
