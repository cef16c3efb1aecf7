/* Every command measures one solver on one maze here, under one policy for failures.
 *
 * The cold solve of the plain code decides the status. The counting pass then adds its counters. A
 * wrong answer or a crash in that pass is the solver's fault, and becomes the status. Any other
 * failure in that pass only leaves the counters empty.
 *
 * Under a limit on steps the counting pass goes first, because only that pass can stop at a step. A
 * program is measured as a whole process, and so has no counting pass. */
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

/* Returns the reading of the cold solve, with the counters added. `plan` has one maze, and its pass
 * is ignored. */
reading measure_maze(const trial *plan, counting_rule counting);

/* These are the three stages of measure_maze, for a caller that counts in parallel and times
 * alone. */
reading count_first(const trial *plan);
reading solve_cold(const trial *plan, const reading *counted);
void count_last(const trial *plan, counting_rule counting, reading *counted, reading *cold);

/* This is measure_maze with counters, for a built-in solver on a maze whose shortest length is not
 * yet known. It fills that length in, by a search that runs beside the counting pass, and then
 * verifies both answers against it. `known` is the plan's maze, and the plan must keep its answers
 * and have no limit on steps. */
reading measure_beside_verifier(const trial *plan, known_maze *known);

/* Measures many mazes in one process with only the plan's own pass, which is many times quicker.
 * The first maze that does not finish goes to measure_maze, whose reading ends the list, and
 * `fell_back` says whether that happened. A batch of one maze goes straight to measure_maze. */
reading_list measure_batch(const trial *plan, counting_rule counting, bool *fell_back);

#endif
