/* The search behind `mazebench worst`: the maze of a size that costs a solver the most. */
#ifndef BENCH_RUNS_WORST_WORST_H
#define BENCH_RUNS_WORST_WORST_H

#include "bench/measure/trial.h"

typedef struct {
    const bench_solver *solver;
    const metric *cost; /* see find_cost */
    maze_size size;
    size_t tries; /* 0: about ten seconds' worth, reckoned without a clock */
    uint64_t seed;
    bool unsolvable;    /* a maze need not have a path */
    int64_t timeout_ns; /* for one solve */
} worst_plan;

typedef struct {
    mb_maze maze;
    double cost;
} costed_maze;

typedef struct {
    const char *family; /* the costliest */
    uint64_t family_seed;
    double family_cost;
    size_t families; /* that obeyed the rule on paths */
    costed_maze worst;
    size_t tries;
    bool keeps_state; /* one solve changed the next, so each try had a process of its own */
    /* A maze that the solver did not finish, or got wrong, ends the search. Zeroed if none did. */
    mb_maze culprit;
    reading failure;
} worst_result;

/* The metric of that name, if the solver has it. NULL picks max_depth, or else stack_bytes. */
const metric *find_cost(const char *name, const bench_solver *solver);

/* The same plan gives the same maze. Call worst_result_free afterwards. */
worst_result find_worst(const worst_plan *plan);
void worst_result_free(worst_result *result);

/* judge.c: what mazes cost a solver. The solver's failure is put in the result, and is no error. */
typedef struct {
    const worst_plan *plan;
    worst_result *result;
} worst_search;

static inline bool has_failed(const worst_search *search) {
    return search->result->culprit.tiles != NULL;
}

/* As `solve` would measure it. Only such a figure is ever reported. */
metrics judge_alone(worst_search *search, const known_maze *maze);

/* All in one process, which is many times quicker. If that fails where each maze alone does not,
 * the solver keeps state, and from then on they are judged alone. */
void judge_batch(worst_search *search, const known_maze *mazes, size_t count, double *costs);

/* anneal.c: starts from `best`, and replaces it with each costlier maze that it finds. */
void anneal(worst_search *search, costed_maze *best, size_t tries);

#endif
