/* The mazes that `check` tries: every small one, and then seeded ones. All obey the rules.
 *
 * Where each maze is costly there are only seeded ones, whose sides grow as the sequence goes on.
 */
#ifndef BENCH_RUNS_CHECK_CASES_H
#define BENCH_RUNS_CHECK_CASES_H

#include "bench/runs/check/rules.h"
#include "src/pcg32.h"

enum {
    BATCH_SIZE = 250
};

typedef struct {
    known_maze mazes[BATCH_SIZE];
    goal_rule goal_rules[BATCH_SIZE]; /* under which each maze got its goals */
    size_t count;
    const char *order; /* NULL: the solver's own */
    bool seeded;
} case_batch;

/* A grid up to 3x3, with its start, and with one goal, a rule that places goals, or no goal. */
typedef struct {
    uint32_t shape, walls, start, goal;
} small_case;

typedef struct {
    check_rules rules;
    small_case next_small;
    pcg32 rng;
    size_t seeded_left, seeded_batches;
    bool costly;
    uint32_t drawn; /* seeded mazes, those that broke a rule included */
} case_source;

case_source start_cases(const check_rules *rules, uint64_t seed, size_t seeded_mazes, bool costly);

/* Returns false after the last. Seeded mazes are random grids and generated mazes: cyclic,
 * unsolvable, non-square or one row. Every other batch of them has a random order. */
bool next_batch(case_source *source, case_batch *batch);
void batch_free(case_batch *batch);

size_t count_small_cases(const check_rules *rules);

#endif
