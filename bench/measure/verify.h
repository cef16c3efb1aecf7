/* Holding an answer to the truth. Moves are walked; a number or a yes is compared with our own. */
#ifndef BENCH_MEASURE_VERIFY_H
#define BENCH_MEASURE_VERIFY_H

#include "bench/measure/trial.h"

/* MB_ERROR_WRONG comes with the fault as its message. */
mb_status verify_answer(const bench_solver *solver, const known_maze *known, const reading *answer,
                        mb_error *error);

/* The area or the number of components. Fails only for lack of memory. */
mb_status count_by_flood_fill(answer_form form, const mb_maze *maze, size_t *count,
                              mb_error *error);

/* In moves; NaN where there is no path, or its length was not verified. */
double verified_length(const bench_solver *solver, const reading *answer);

/* For a solver's `unchecked`. */
const char *extent_of_checking(const bench_solver *solver);

#endif
