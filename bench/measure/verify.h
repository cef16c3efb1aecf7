/* These functions verify a solver's answer. Moves are walked through the maze, and a number or a
 * yes is compared with the result of our own search. */
#ifndef BENCH_MEASURE_VERIFY_H
#define BENCH_MEASURE_VERIFY_H

#include "bench/measure/trial.h"

/* Returns what is wrong with the answer, or NULL if the answer is right. */
const char *fault_in(const bench_solver *solver, const known_maze *known, const reading *answer);

/* Returns the area of the start's region or the number of regions, whichever the form asks for. */
size_t count_by_flood_fill(answer_form form, const mb_maze *maze);

/* Returns the path's length in moves, or NaN if there is no path or its length was not verified. */
double verified_length(const bench_solver *solver, const reading *answer);

/* Returns a phrase that says what is not checked of this solver's answers, or NULL if everything
 * is. */
const char *extent_of_checking(const bench_solver *solver);

#endif
