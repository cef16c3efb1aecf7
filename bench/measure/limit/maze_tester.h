/* Whether one build of a solver finishes one test maze at a side.
 *
 * The maze must finish at that very side. For a margin against the patterns that are never tried,
 * every tile of the square is also charged what a tile of this maze cost: the maze must finish when
 * it is enlarged to hold that many tiles. */
#ifndef BENCH_MEASURE_LIMIT_MAZE_TESTER_H
#define BENCH_MEASURE_LIMIT_MAZE_TESTER_H

#include "bench/measure/limit/test_mazes.h"

typedef struct {
    limit_search *build;
    recursion_limit budget; /* the limit, less the allowance */
    grid_cache *cache;
    double base_need;      /* what the smallest maze needs of the budget; 0 for a program */
    bool can_share_budget; /* a smaller budget may stand in for a larger maze */

    const test_maze *test; /* the caller sets it */
    bool is_enlarged;      /* the latest solve was of the enlarged maze */
    double cost_per_tile;  /* of that solve, for each tile that it could hold; NaN for a program */

    const test_maze *smallest_overflow; /* of those that overflowed the whole budget, or NULL */
    maze_size overflow_size;
} maze_tester;

/* It solves the smallest room, to learn the base need. */
maze_tester start_testing(limit_search *build, recursion_limit budget, grid_cache *cache);

/* One solve, with the whole budget. A slow one counts as PROBE_FINISHES, here and below. */
probe_result test_at_size(maze_tester *self, maze_size size);

/* The maze of that side and, where it could overflow, the enlarged one. */
probe_result test_at_side(maze_tester *self, uint32_t side);

/* Whether a small maze of the same kind needs so little that one of this side cannot come near the
 * budget. It spares a slow build the large maze. */
bool is_far_from_overflow(maze_tester *self, uint32_t side);

/* After test_at_side overflowed: the largest sides, up to that one, that the same maze finishes. */
size_range find_finishing_sides(maze_tester *self, uint32_t side);

#endif
