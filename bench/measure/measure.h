/* Measuring one solver on one maze. Every command does it here, under one policy for failures:
 *
 * - The cold solve, of the plain code, decides the status.
 * - The counting pass adds its counters. A wrong answer or a crash there is the solver's fault, and
 *   becomes the status. Any other failure there only leaves the counters empty.
 * - Under a limit on steps the counting pass goes first, as only it can stop at a step.
 * - Nothing can be counted inside a whole process, so it has no counting pass. */
#ifndef BENCH_MEASURE_MEASURE_H
#define BENCH_MEASURE_MEASURE_H

#include "bench/measure/trial.h"

typedef enum {
    COUNT_NEVER,
    COUNT_IF_FINISHED,
    COUNT_AFTER_OVERFLOW_TOO /* to show how deep the search would have gone */
} counting_rule;

typedef struct {
    run_status status;
    const char *why; /* as in trial_result */
    mb_solution solution;
    metrics metrics;
    bool disturbed;             /* the cold solve lost the processor */
    run_status counting_status; /* STATUS_SKIPPED if there was no counting pass */
    trial_result cold;          /* holds the moves */
} measurement;

/* `plan` has one maze, and any pass. Call measurement_free afterwards, even after a failure. */
bool measure_maze(const trial *plan, counting_rule counting, measurement *out, mb_error *error);

/* Runs the counting pass of a measurement once more, as for another observer. */
bool count_again(const trial *plan, measurement *done, mb_error *error);

void measurement_free(measurement *done);

#endif
