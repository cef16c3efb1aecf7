/* The mazes that `check` tries: every small one, then seeded ones, and under --strict large ones.
 * All obey the rules. They and their batches follow from the plan alone, and never from a clock.
 *
 * A program costs a process per maze. It gets only seeded ones, whose sides grow as they go on. */
#ifndef BENCH_RUNS_CHECK_CASES_H
#define BENCH_RUNS_CHECK_CASES_H

#include "bench/runs/check/check.h"
#include "src/pcg32.h"

enum {
    BATCH_SIZE = 250
};

/* Mazes for one process. */
typedef struct {
    known_maze mazes[BATCH_SIZE];
    goal_rule goal_rules[BATCH_SIZE]; /* under which each maze got its goals */
    size_t count;
    trial_conditions conditions;
    bool is_first; /* of its kind */
} case_batch;

/* A grid up to 3x3, with its start, and with one goal, a rule that places goals, or no goal. */
typedef struct {
    uint32_t shape, walls, start, goal;
} small_case;

typedef struct {
    const check_plan *plan;
    case_kind kind;
    size_t given; /* of that kind */
    small_case next_small;
    pcg32 rng;
    size_t batches;
    uint32_t drawn; /* of that kind, those that broke a rule included */
} case_source;

case_source start_cases(const check_plan *plan);

/* Returns false after the last. Seeded mazes are random grids and generated mazes: cyclic,
 * unsolvable, non-square or one row. Every other batch of them has a random order. */
bool next_batch(case_source *source, case_batch *batch);
void batch_free(case_batch *batch);

#endif
