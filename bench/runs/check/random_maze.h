/* These functions make random mazes for `check`, with sizes, starts and goals that fit the
 * rules. */
#ifndef BENCH_RUNS_CHECK_RANDOM_MAZE_H
#define BENCH_RUNS_CHECK_RANDOM_MAZE_H

#include "bench/runs/check/check.h"

/* Returns the tile at an index that counts row by row, without the padding. */
static inline mb_tile nth_tile(const mb_maze *maze, uint32_t index) {
    return mb_tile_at(maze, index / maze->cols, index % maze->cols);
}

static inline uint32_t random_between(pcg32 *rng, uint32_t least, uint32_t most) {
    return least + pcg32_below(rng, most - least + 1);
}

/* Returns a maze of that family, or a grid of random walls if the family is NULL. The caller frees
 * it. */
mb_maze random_maze(const check_plan *plan, pcg32 *rng, const char *family, maze_size size);

/* Gives the maze a random start and goals, or keeps its generator's if that is asked for and the
 * rules allow it. The returned case owns the maze. */
check_case with_ends(const check_plan *plan, pcg32 *rng, mb_maze maze, bool keeps_generators_ends);

/* Returns whether the case obeys the rules, and is not too large for the solver. */
bool is_allowed(const check_plan *plan, const check_case *candidate);

#endif
