/* What a sweep's figures cannot be trusted for. */
#ifndef BENCH_RUNS_SWEEP_DOUBTS_H
#define BENCH_RUNS_SWEEP_DOUBTS_H

#include "bench/results/run.h"
#include "bench/runs/sweep/tables.h"

typedef enum {
    RATIO_CLEAR,
    RATIO_TOO_FEW_SAMPLES, /* it has no interval */
    RATIO_UNCLEAR,         /* its interval holds 1 */
    RATIO_WITHIN_LAYOUT    /* a solver has one code layout, and that alone can explain it */
} ratio_verdict;

/* On the warm ratio of a row of summary.csv. `baseline` is the first solver's row there. */
ratio_verdict judge_ratio(const sweep_row *row, const sweep_row *baseline);

/* The option that would give a row the interval that it lacks. */
const char *how_to_get_an_interval(const sweep_row *row);

/* Adds a sentence for a busy machine, and one for each habit of each solver that affects its
 * figures: writing to the maze, remembering answers, and starting threads. */
void warn_of_doubts(const run *results, strings *warnings);

#endif
