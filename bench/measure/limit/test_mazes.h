/* The mazes that a side is tested with: every shape and every family, each with its start and goal
 * in several places. One test maze can be made at any size. */
#ifndef BENCH_MEASURE_LIMIT_TEST_MAZES_H
#define BENCH_MEASURE_LIMIT_TEST_MAZES_H

#include "bench/measure/limit/limit_search.h"
#include "bench/measure/limit/shapes.h"

typedef enum {
    ENDS_AS_DRAWN,
    ENDS_SWAPPED, /* for a search that begins at the goal */
    /* A search from both ends may grow only its smaller frontier. If one end has two ways out, such
     * a search walks the whole corridor from the other end. */
    ENDS_FORKED_GOAL,
    ENDS_FORKED_START,
    ENDS_RANDOM /* in a grid whose orientation is random too */
} ends_placement;

typedef struct {
    const shape *form;  /* NULL for a generated maze */
    const char *family; /* NULL for a shape */
    ends_placement ends;
    uint64_t seed;
    maze_rules rules;
    bypass_route bypass;
} test_maze;

typedef PERMANENT_ARRAY_OF(test_maze) test_mazes;

/* Lists the test mazes that the rules allow, and whose start and goal the solver can be told. Mazes
 * that share a grid are next to each other in the list. */
test_mazes list_test_mazes(const limit_search *self);

/* Returns whether two test mazes are made from one grid, wherever their ends are. */
static inline bool same_grid(const test_maze *one, const test_maze *other) {
    return one->form == other->form && one->family == other->family && one->seed == other->seed &&
           one->bypass == other->bypass;
}

/* Returns the name of the maze's shape or family, wherever its start and goal are. */
const char *test_maze_name(const test_maze *test);

/* Returns the side at which a search of the maze can hold about as many tiles as a whole square of
 * `side` has. */
uint32_t enlarged_test_side(const test_maze *test, uint32_t side);

/* The grid that was drawn last, which is kept because drawing can take longer than solving. A cache
 * starts zeroed, and its owner frees the maze. */
typedef struct {
    test_maze test;
    mb_maze maze;
} grid_cache;

/* The size must obey the rules. The caller frees the maze. */
known_maze make_test_maze(const test_maze *test, maze_size size, grid_cache *cache);

/* Draws a square shape under the search's rules, larger than `side` if they ask for that. The
 * caller frees the maze. */
known_maze make_shape_for(const limit_search *self, const shape *form, uint32_t side);

#endif
