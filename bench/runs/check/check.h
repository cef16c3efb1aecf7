/* The search for a maze on which a solver fails, behind `mazebench check`. */
#ifndef BENCH_RUNS_CHECK_CHECK_H
#define BENCH_RUNS_CHECK_CHECK_H

#include "bench/measure/trial.h"

typedef struct {
    const contender *solver;
    uint64_t seed;
    size_t random_mazes;
    int64_t timeout_ns;
} check_plan;

typedef struct {
    size_t small_mazes, random_mazes; /* tried */
    bool failed;
    known_maze culprit; /* the caller frees its maze */
    trial attempt;      /* fails on the culprit */
} check_result;

bool run_check(const check_plan *plan, check_result *result, mb_error *error);

/* Makes the culprit smaller for as long as the attempt fails on it in the same way. Afterwards no
 * row, column, open tile or goal can be taken away alone. */
bool shrink(check_result *failure, run_status status, mb_error *error);

#endif
