/* Drawn mazes, each of which drives some kind of search to its greatest depth.
 *
 * A corridor to the goal is the worst case only for a search that calls itself once for each step
 * of its path. Dead-end filling needs a blind corridor, a wall follower needs a comb, a flood fill
 * needs a room, and a count of regions needs a checkerboard. */
#ifndef BENCH_MEASURE_LIMIT_SHAPES_H
#define BENCH_MEASURE_LIMIT_SHAPES_H

#include "bench/measure/rules.h"

enum {
    SHAPE_COUNT = 21,
    LEAST_SIDE = 3
};

/* Where a shape has its goal. The start and the exit are where generated mazes have them, so even a
 * solver that assumes those places can solve a shape. */
typedef enum {
    GOAL_AT_EXIT,
    GOAL_WALLED_OFF,
    GOAL_LEFT_OF_START,
    GOAL_RIGHT_OF_START
} goal_place;

typedef struct {
    const char *name; /* in safety.csv */
    /* Says which tiles within the border are open. If this is NULL, all are open, unless
     * `is_all_wall` is set. */
    bool (*is_open)(uint32_t row, uint32_t col, maze_size size);
    double density; /* the share of the tiles that a search can hold */
    goal_place goal;
    bool by_columns;    /* rows and columns change places */
    bool is_corridor;   /* only the shortest way to the exit is left open */
    bool is_borderless; /* no wall runs round the grid */
    bool is_all_wall;   /* for a search that walks the walls, as one that counts islands does */
} shape;

extern const shape shapes[SHAPE_COUNT];

/* Returns the side at which a search of the shape can hold about as many tiles as a whole square of
 * `side` has. */
uint32_t enlarged_side(const shape *form, uint32_t side);

/* Both functions draw a shape, and the caller frees the maze. make_shape draws a square maze under
 * no rules, and also finds its shortest path. */
mb_maze draw_shape(const maze_rules *rules, const shape *form, maze_size size);
known_maze make_shape(const shape *form, uint32_t side);

/* bypass.c draws a shape as a dead end, beside a path that runs along two edges of the maze. A
 * search that tries right before down meets the dead end first on one route, and any other search
 * on the other route. */
typedef enum {
    BYPASS_NONE,
    BYPASS_DOWN_FIRST,
    BYPASS_RIGHT_FIRST
} bypass_route;

enum {
    BYPASS_LINES = 2 /* the path, and a wall between it and the shape */
};

mb_maze draw_with_bypass(const maze_rules *rules, const shape *form, maze_size size,
                         bypass_route route);

double count_open_tiles(const mb_maze *maze);

/* Returns the most tiles that a search could hold: the open tiles or, since a search may walk the
 * walls, the walls if there are more of them. */
double tiles_to_hold(const mb_maze *maze);

/* corridors.c makes mazes that are one corridor of an exact length, so that the depth of a search
 * is known.
 *
 * A single corridor is not enough. A compiler may turn the call for one direction into a jump, or
 * inline several levels of the recursion into one frame along one route only. So there are
 * corridors in every direction. */

enum {
    STRAIGHT_COUNT = 8,
    FOLDED_COUNT = 2,
    SHORTEST_FOLDED = 2,
    SMALLEST_FOLDED_SIDE = 7,  /* of the square that holds the shortest folded corridor */
    LONGEST_CORRIDOR = 1 << 28 /* its grid must stay within MB_MAX_TILES */
};

/* A straight corridor repeats one short pattern of moves, such as "R" or "RD", and so never turns
 * back. Its grid has no border, and is only as large as the corridor needs. A folded corridor runs
 * to and fro in a walled square, for a solver that has arrays of a fixed size or that
 * relies on a border. */
typedef struct {
    const char *name;
    const char *moves; /* of a straight corridor, repeated along its length; NULL if folded */
    bool by_columns;   /* a folded corridor's lanes are columns */
} corridor;

extern const corridor straight_corridors[STRAIGHT_COUNT], folded_corridors[FOLDED_COUNT];

/* Makes a corridor whose last tile is the goal. A folded corridor starts where generated mazes do.
 * Without `ends_at_goal`, the goal is where generated mazes have it, out of reach. The caller frees
 * the maze. */
known_maze make_corridor(const corridor *form, uint64_t tiles, bool ends_at_goal);

/* Makes a corridor as make_corridor does, but a folded one obeys the rules. If they ask for a path
 * and the goal cannot be moved, the corridor runs to the usual goal. It may then be longer than
 * `tiles`: by one, since all paths between two tiles are odd or all are even, or by more if no path
 * is so short. */
known_maze make_corridor_under_rules(const maze_rules *rules, const corridor *form, uint64_t tiles,
                                     bool ends_at_goal);

/* Returns the most tiles that can be folded into a square of that side. */
uint64_t longest_folded(uint32_t side);

#endif
