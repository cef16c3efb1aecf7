/* The search behind `mazebench worst`: the maze of a size that costs a solver the most. */
#ifndef BENCH_RUNS_WORST_WORST_H
#define BENCH_RUNS_WORST_WORST_H

#include "bench/measure/rules.h"
#include "bench/measure/trial.h"

typedef struct {
    const bench_solver *solver;
    const metric *cost; /* see find_cost */
    maze_size size;
    maze_rules rules;
    size_t tries; /* 0 for about ten seconds' worth, estimated without a clock */
    uint64_t seed;
    bool unsolvable;    /* a maze need not have a path */
    int64_t timeout_ns; /* for one solve */
} worst_plan;

typedef struct {
    mb_maze maze;
    double cost;
} costed_maze;

typedef struct {
    const char *family; /* the costliest family */
    uint64_t family_seed;
    double family_cost;
    size_t families; /* how many families gave a maze that was allowed */
    costed_maze worst;
    size_t tries;
    bool keeps_state; /* one solve changed the next, so each try had a process of its own */
    /* A maze that the solver did not finish, or got wrong, ends the search. These fields are zero
     * if there was no such maze. */
    mb_maze failing_maze;
    reading failure;
} worst_result;

/* Returns the metric of that name, or throws if the solver cannot give it. A name of NULL picks
 * max_depth if the solver counts its steps, and otherwise stack_bytes. */
const metric *find_cost(const char *name, const bench_solver *solver);

/* Searches for the costliest maze. The same plan always gives the same maze. Call worst_result_free
 * afterwards. */
worst_result find_worst(const worst_plan *plan);
void worst_result_free(worst_result *result);

/* costs.c measures what mazes cost a solver. A solver's failure is put in the result, and is not an
 * error. */
typedef struct {
    const worst_plan *plan;
    worst_result *result;
} worst_search;

static inline bool has_failed(const worst_search *search) {
    return search->result->failing_maze.tiles != NULL;
}

/* Measures one maze as `solve` would. Only figures that were measured this way are reported. */
metrics measure_cost_alone(worst_search *search, const known_maze *maze);

/* Measures all the mazes in one process, which is many times quicker. If the batch fails although
 * each maze alone does not, the solver keeps state, and every later maze is measured alone. */
void measure_costs_in_batch(worst_search *search, const known_maze *mazes, size_t count,
                            double *costs);

/* anneal.c: Starts from `best`, and replaces it with each costlier maze that is found. */
void anneal(worst_search *search, costed_maze *best, size_t tries);

#endif
