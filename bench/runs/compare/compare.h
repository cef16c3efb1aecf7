/* Comparing two runs of `bench`. */
#ifndef BENCH_RUNS_COMPARE_COMPARE_H
#define BENCH_RUNS_COMPARE_COMPARE_H

#include "bench/results/run.h"
#include "bench/runs/sweep/tables.h"
#include "bench/support/statistics.h"

/* One family and solver, pooled over sizes. */
typedef struct {
    const char *maze, *solver;
    size_t sizes;
    estimate ratio; /* new time over old, with the machine's drift taken out */
} time_change;

typedef struct {
    size_t paired, unpaired; /* rows of runs.csv; paired ones finished in both */
    strings changed_answers, new_failures, warnings;
    time_change *times;
    size_t time_count;
    double drift; /* new calibration_ns over old */
} comparison;

/* Fails if either is not a run of `bench`, or they share no row. */
bool compare_runs(const run *before, const run *after, comparison *result, mb_error *error);
void comparison_free(comparison *result);

#endif
