/* Sets of directions, and choosing from one at random. A set is four bits of an unsigned. */
#ifndef GEN_DIRECTIONS_H
#define GEN_DIRECTIONS_H

#include "gen/canvas.h"

enum {
    UP,
    RIGHT,
    DOWN,
    LEFT,
    DIRECTIONS
};

/* The step in each direction. */
typedef struct {
    int32_t towards[DIRECTIONS];
} step_list;

static inline step_list steps_of(canvas maze) {
    return (step_list){
        .towards = {[UP] = -maze.stride, [RIGHT] = 1, [DOWN] = maze.stride, [LEFT] = -1}};
}

static inline bool has_several(unsigned set) {
    unsigned without_lowest = set & (set - 1);
    return without_lowest != 0;
}

/* Returns the directions in which the tile `distance` steps away is open. */
static inline unsigned open_at_distance(canvas maze, mb_tile cell, ptrdiff_t distance) {
    const uint8_t *centre = maze.tiles + cell;
    ptrdiff_t down = distance * maze.stride;
    return (centre[-down] == MB_OPEN) << UP | (centre[distance] == MB_OPEN) << RIGHT |
           (centre[down] == MB_OPEN) << DOWN | (centre[-distance] == MB_OPEN) << LEFT;
}

static inline unsigned open_passages(canvas maze, mb_tile cell) {
    return open_at_distance(maze, cell, 1);
}

static inline unsigned neighbours_in_maze(canvas maze, mb_tile cell) {
    return open_at_distance(maze, cell, 2);
}

/* Returns the directions of a cell's unvisited neighbours. UNVISITED is a bit that MB_OPEN and
 * MB_WALL lack, and masking that bit is faster than comparing. The sum equals the set times
 * UNVISITED. */
static inline unsigned unvisited_neighbours(canvas maze, mb_tile cell) {
    const uint8_t *centre = maze.tiles + cell;
    ptrdiff_t down = 2 * (ptrdiff_t)maze.stride;
    unsigned sum = ((centre[-down] & UNVISITED) << UP) + ((centre[2] & UNVISITED) << RIGHT) +
                   ((centre[down] & UNVISITED) << DOWN) + ((centre[-2] & UNVISITED) << LEFT);
    return sum / UNVISITED;
}

enum {
    DIRECTION_SETS = 1 << DIRECTIONS,
    DIE_FACES = 12 /* divisible by 1, 2, 3 and 4, so one roll picks fairly from any set */
};

/* The step that each roll of the die picks from each set; 0 from the empty set. It is a table
 * because a branch on a random set would be mispredicted. */
typedef struct {
    int32_t step[DIE_FACES][DIRECTION_SETS];
} step_table;

void fill_step_table(step_table *table, canvas maze);

/* Returns a step in a random direction of the set, or 0 if the set is empty. All directions of the
 * set are equally likely. */
static inline int32_t random_step(const step_table *table, unsigned set, pcg32 *rng) {
    const int32_t *step_for_set = table->step[pcg32_below(rng, DIE_FACES)];
    return step_for_set[set];
}

#endif
