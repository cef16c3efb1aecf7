/* How deep a solver can go on a stack, found by solving straight corridors. */
#ifndef BENCH_RUNS_STRESS_LIMIT_H
#define BENCH_RUNS_STRESS_LIMIT_H

#include "bench/measure/trial.h"
#include "bench/runs/stress/tables.h"

/* The growth of the stack from a corridor to a longer one, over the tiles added. NaN if the solver
 * cannot solve a corridor. */
bool measure_bytes_per_level(const contender *solver, build_id build, double *bytes,
                             mb_error *error);

/* Fills in max_depth, bytes_per_level and status for the row's stack_limit_bytes. A corridor of
 * max_depth tiles was seen to finish, and one a tile longer to overflow. It stays empty if no
 * corridor overflows; the status is `ok` unless some corridor failed in another way. */
bool find_limit(const contender *solver, build_id build, limit_row *row, mb_error *error);

#endif
