/* The search for a maze on which a solver fails, behind `mazebench check`. */
#ifndef BENCH_RUNS_CHECK_CHECK_H
#define BENCH_RUNS_CHECK_CHECK_H

#include "bench/measure/trial.h"
#include "bench/runs/check/rules.h"

enum {
    DEFAULT_CHECK_SEED = 1,
    DEFAULT_CHECK_MAZES = 100000,
    DEFAULT_PROGRAM_MAZES = 200
};

typedef struct {
    check_rules rules;
    uint64_t seed;
    size_t seeded_mazes;
    int64_t timeout_ns;
} check_plan;

/* The code of a solver that is tried on each maze, in this order. */
typedef enum {
    STAGE_SOLVE,
    STAGE_SANITIZED, /* where it came as source */
    STAGE_TRACED     /* where it has a solve_traced */
} check_stage;

typedef struct {
    check_stage stage;
    const char *order; /* NULL: the solver's own */
    known_maze culprit;
    goal_rule goal_rule; /* under which the culprit got its goals */
    run_status status;
    const char *why;        /* may be NULL */
    const char *last_words; /* as in reading_list */
    bool on_second_solve;   /* of the same maze, in one process */
    bool only_after_others; /* it did not fail when tried alone, and so is not shrunk */
    mb_solution answer;     /* what the solver returned, if anything */
} check_failure;

typedef struct {
    const check_plan *plan;
    const bench_solver *solver;
    size_t small_mazes, seeded_mazes; /* tried, a culprit included */
    int64_t quickest_process_ns;      /* of those that passed; 0 for a solver of another kind */
    bool sanitized;
    bool failed;
    check_failure failure;
} check_result;

/* A plan whose count of mazes or time-out may be 0, as it applies to one solver. */
check_plan plan_for_solver(const check_plan *asked, const bench_solver *solver);

/* Stops at the first failure, and shrinks it. Call check_result_free afterwards in any case. */
bool run_check(const check_plan *plan, const bench_solver *solver, check_result *result,
               mb_error *error);
void check_result_free(check_result *result);

/* The limits of one solve. */
solve_limits check_limits(const check_plan *plan, check_stage stage);

#endif
