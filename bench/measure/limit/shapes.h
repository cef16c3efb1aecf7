/* Drawn mazes that between them reach every tile in every way.
 *
 * A corridor to the goal shows only a search that calls itself once for each step of its path. A
 * filler of dead ends needs a blind corridor, a wall follower a comb, a flood fill a room, and a
 * count of regions a checkerboard. */
#ifndef BENCH_MEASURE_LIMIT_SHAPES_H
#define BENCH_MEASURE_LIMIT_SHAPES_H

#include "bench/measure/mazes.h"

enum {
    SHAPE_COUNT = 21,
    LEAST_SIDE = 3
};

/* The start and the exit are where generated mazes have them, so any solver can be told of them. */
typedef enum {
    GOAL_AT_EXIT,
    GOAL_WALLED_OFF,
    GOAL_LEFT_OF_START,
    GOAL_RIGHT_OF_START
} goal_place;

typedef struct {
    const char *name;                                            /* in safety.csv */
    bool (*is_open)(uint32_t row, uint32_t col, maze_size size); /* within the border; NULL: all */
    double density; /* the share of the tiles that a search can hold */
    goal_place goal;
    bool by_columns;  /* rows and columns change places */
    bool is_corridor; /* only the shortest way to the exit is left open */
    bool is_borderless, is_solid;
} shape;

extern const shape shapes[SHAPE_COUNT];

/* The side at which a shape has about as many tiles to hold as a whole square of `side`. */
uint32_t enlarged_side(const shape *form, uint32_t side);

/* The caller frees the maze. The second makes a square one, and finds its shortest path. */
mb_maze draw_shape(const shape *form, maze_size size);
known_maze make_shape(const shape *form, uint32_t side);

double count_open_tiles(const mb_maze *maze);

/* The open tiles or, since a search may walk the walls, the walls if there are more of them. */
double tiles_to_hold(const mb_maze *maze);

/* corridors.c: probes that are one corridor of an exact length, so that the depth of a search is
 * known.
 *
 * One is not enough. A compiler may turn the call for one direction into a jump, or fold several
 * levels into a frame along one route only. So they run each way. */

enum {
    STRAIGHT_COUNT = 8,
    FOLDED_COUNT = 2,
    SHORTEST_FOLDED = 2,
    LONGEST_CORRIDOR = 1 << 28 /* its grid must stay within MB_MAX_TILES */
};

/* A straight one, or stairs, has a grid as long as itself, and no border. A folded one lies in a
 * walled square, for a solver with arrays of a fixed size or one that counts on a border. */
typedef struct {
    const char *name;
    const char *moves; /* of a straight one: repeated for as long as it is */
    bool by_columns;   /* of a folded one */
} corridor;

extern const corridor straight_corridors[STRAIGHT_COUNT], folded_corridors[FOLDED_COUNT];

/* The goal is its last tile. A folded one starts where generated mazes do, and without
 * `ends_at_goal` has their goal too, out of reach. The caller frees the maze. */
known_maze make_corridor(const corridor *form, uint64_t tiles, bool ends_at_goal);

/* The most tiles that can be folded into a square of that side. */
uint64_t longest_folded(uint32_t side);

#endif
