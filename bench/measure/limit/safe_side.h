/* The side of the largest square maze that a solver is sure to survive. */
#ifndef BENCH_MEASURE_LIMIT_SAFE_SIDE_H
#define BENCH_MEASURE_LIMIT_SAFE_SIDE_H

#include "bench/measure/solver.h"

/* By the probes and the allowance that `stress` uses. `side` is INFINITY for a built-in solver that
 * does not recurse, and NaN where the probes support none. */
bool find_safe_side(const bench_solver *solver, size_t stack_bytes, double *side, mb_error *error);

#endif
