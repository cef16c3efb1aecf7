/* One trial of `check`. Each maze is solved twice, which shows up a solver that keeps state,
 * unless it is a whole process. */
#ifndef BENCH_RUNS_CHECK_ATTEMPT_H
#define BENCH_RUNS_CHECK_ATTEMPT_H

#include "bench/runs/check/check.h"

typedef struct {
    check_stage stage;
    const char *order;
    const known_maze *mazes;
    size_t count;
    int64_t timeout_ns; /* 0: the plan's */
} attempt;

typedef struct {
    run_status status;
    size_t maze; /* its index in the attempt */
    bool on_second_solve;
    const char *why, *last_words; /* as in reading_list */
} outcome;

/* `answer` may be NULL. If not, it gets the last solution, which the caller frees. */
bool run_attempt(const check_result *check, attempt wanted, outcome *end, mb_solution *answer,
                 mb_error *error);

/* The attempt that failed, on this maze alone. */
attempt attempt_alone(const check_failure *failure, const known_maze *maze);

#endif
