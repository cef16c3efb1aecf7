/* What there is to say and to draw about a sweep. */
#ifndef BENCH_RUNS_SWEEP_DIGEST_H
#define BENCH_RUNS_SWEEP_DIGEST_H

#include "bench/report/digest.h"
#include "bench/runs/sweep/tables.h"

/* Then a time says how fast the solver allocates and clears memory, not how fast it searches. */
static inline bool is_mostly_setup(const sweep_row *row) {
    return row->metrics.setup_ns > row->metrics.time_ns / 2;
}

/* A family measured at one size in a run that has curves over sizes, as --loops adds. */
bool is_lone_size(const table *summary, const sweep_row *row);

void chart_sweep(const run *results, digest *out);
void describe_sweep(const run *results, digest *out);

#endif
