/* Making a failing maze small enough to follow by hand. */
#ifndef BENCH_RUNS_CHECK_SHRINK_H
#define BENCH_RUNS_CHECK_SHRINK_H

#include "bench/runs/check/check.h"

/* Takes away rows, columns, open tiles and goals for as long as the solver fails in the same way,
 * the maze obeys the rules, and time allows. The failure then describes a trial of what is left. */
bool shrink(check_result *check, mb_error *error);

#endif
