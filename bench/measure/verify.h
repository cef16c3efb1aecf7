/* Holding an answer to the truth. Moves are walked; a number or a yes is compared with our own. */
#ifndef BENCH_MEASURE_VERIFY_H
#define BENCH_MEASURE_VERIFY_H

#include "bench/measure/trial.h"

/* NULL if the answer is right. */
const char *fault_in(const bench_solver *solver, const known_maze *known, const reading *answer);

/* The area or the number of components. */
size_t count_by_flood_fill(answer_form form, const mb_maze *maze);

/* In moves; NaN where there is no path, or its length was not verified. */
double verified_length(const bench_solver *solver, const reading *answer);

/* For a solver's `unchecked`. */
const char *extent_of_checking(const bench_solver *solver);

#endif
