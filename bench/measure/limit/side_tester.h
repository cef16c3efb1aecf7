/* A side_tester answers one question: does one build of a solver finish one test maze at a given
 * side? It chooses the size and the limit of each solve, and runs the solve through the build's
 * limit_search.
 *
 * The maze must finish at exactly that side. As a margin against patterns that are never tried,
 * every tile of the square is also charged what a tile of this maze cost: the maze must finish when
 * it is enlarged to hold that many tiles. */
#ifndef BENCH_MEASURE_LIMIT_SIDE_TESTER_H
#define BENCH_MEASURE_LIMIT_SIDE_TESTER_H

#include "bench/measure/limit/test_mazes.h"

typedef struct {
    limit_search *build;
    recursion_limit budget; /* the limit, less the start-up stack */
    grid_cache *cache;
    double base_need;      /* what the smallest maze needs of the budget; 0 for a program */
    bool can_share_budget; /* a smaller budget may stand in for a larger maze */

    const test_maze *test; /* set by the caller */
    bool is_enlarged;      /* the latest solve was of the enlarged maze */
    double cost_per_tile;  /* of that solve, for each tile that it could hold; NaN for a program */

    /* The smallest maze that overflowed the whole budget, or NULL. */
    const test_maze *smallest_overflow;
    maze_size overflow_size;
} side_tester;

/* Starts a tester, which solves the smallest room to measure `base_need`. */
side_tester start_side_tester(limit_search *build, recursion_limit budget, grid_cache *cache);

/* Solves the test maze once, with the whole budget. In all these functions, a slow solve counts as
 * TEST_FINISHES. */
test_outcome test_at_size(side_tester *self, maze_size size);

/* Solves the test maze at that side, and also the enlarged maze if that could overflow. */
test_outcome test_at_side(side_tester *self, uint32_t side);

/* Returns whether a small maze of the same kind needs so little that a maze of this side cannot
 * come near the budget. A slow build can then skip the large maze. */
bool is_far_from_overflow(side_tester *self, uint32_t side);

/* Returns the largest sides, up to `side`, at which the test maze finishes. Call this after
 * test_at_side has overflowed. */
size_range find_finishing_sides(side_tester *self, uint32_t side);

#endif
