/* Measuring one solver on one maze. Every command does it here, under one policy for failures:
 *
 * - The cold solve, of the plain code, decides the status.
 * - The counting pass adds its counters. A wrong answer or a crash there is the solver's fault, and
 *   becomes the status. Any other failure there only leaves the counters empty.
 * - Under a limit on steps the counting pass goes first, as only it can stop at a step.
 * - A solver that does not warm up is measured whole, and so has no counting pass. */
#ifndef BENCH_MEASURE_MEASURE_H
#define BENCH_MEASURE_MEASURE_H

#include "bench/measure/trial.h"

/* The traced code is slower and has larger frames, and must not fail for that. */
enum {
    COUNTING_TIME_FACTOR = 10,
    COUNTING_STACK_FACTOR = 4
};

typedef enum {
    COUNT_NEVER,
    COUNT_IF_FINISHED,
    COUNT_AFTER_OVERFLOW_TOO /* to show how deep the search would have gone */
} counting_rule;

/* `plan` has one maze, and any pass. The reading is the cold solve's, with the counters added. */
reading measure_maze(const trial *plan, counting_rule counting);

/* The same in its three stages, for a caller that counts side by side and times alone. */
reading count_first(const trial *plan);
reading solve_cold(const trial *plan, const reading *counted);
void count_last(const trial *plan, counting_rule counting, reading *counted, reading *cold);

/* For many mazes. They share one process and only the plan's own pass, which is many times
 * quicker. The first that does not finish there goes to measure_maze, whose reading ends the list,
 * and `fell_back` says whether one did. A lone maze goes there at once. */
reading_list measure_batch(const trial *plan, counting_rule counting, bool *fell_back);

#endif
