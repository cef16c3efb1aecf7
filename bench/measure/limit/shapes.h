/* Square probes that between them reach every tile in every way.
 *
 * A corridor to the goal shows only a search that calls itself once for each step of its path. A
 * filler of dead ends needs a blind corridor, a wall follower a comb, and a flood fill a room. */
#ifndef BENCH_MEASURE_LIMIT_SHAPES_H
#define BENCH_MEASURE_LIMIT_SHAPES_H

#include "bench/measure/mazes.h"

enum {
    SHAPE_COUNT = 14,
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
    const char *name;                                           /* in safety.csv */
    bool (*is_open)(uint32_t row, uint32_t col, uint32_t side); /* within the border; NULL: all */
    double density; /* the share of the tiles that a search can hold */
    goal_place goal;
    bool by_columns;  /* rows and columns change places */
    bool is_corridor; /* only the shortest way to the exit is left open */
    bool is_borderless, is_solid;
} shape;

extern const shape shapes[SHAPE_COUNT];

/* The side at which a shape has about as many tiles to hold as a whole square of `side`. */
uint32_t enlarged_side(const shape *form, uint32_t side);

/* The caller frees the maze, whether or not this succeeds. */
bool make_shape(const shape *form, uint32_t side, known_maze *out, mb_error *error);

double count_open_tiles(const mb_maze *maze);

#endif
