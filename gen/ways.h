/* For generators that often ask where they can still dig. Each cell's tile holds the set of its
 * unvisited neighbours, so asking is one load. Once all are visited, every set is empty: MB_OPEN.
 */
#ifndef GEN_WAYS_H
#define GEN_WAYS_H

#include "gen/canvas.h"

/* In the high half of a tile, so that clearing one leaves a wall of the border as it is. */
enum {
    WAY_UP = 1 << 4,
    WAY_RIGHT = 2 << 4,
    WAY_DOWN = 4 << 4,
    WAY_LEFT = 8 << 4
};

static inline void fill_ways(canvas maze) {
    fill_cells(maze, WAY_UP | WAY_RIGHT | WAY_DOWN | WAY_LEFT);
    for (uint32_t row = 0; row < maze.rows; row++) {
        maze.tiles[cell_at(maze, row, 0)] ^= WAY_LEFT;
        maze.tiles[cell_at(maze, row, maze.cols - 1)] ^= WAY_RIGHT;
    }
    for (uint32_t col = 0; col < maze.cols; col++) {
        maze.tiles[cell_at(maze, 0, col)] ^= WAY_UP;
        maze.tiles[cell_at(maze, maze.rows - 1, col)] ^= WAY_DOWN;
    }
}

static inline unsigned ways_from(canvas maze, mb_tile cell) {
    return maze.tiles[cell] / WAY_UP;
}

/* Tells a cell's neighbours that it is visited, and returns it. */
static inline mb_tile visit(canvas maze, mb_tile cell) {
    uint8_t *at = maze.tiles + cell;
    ptrdiff_t down = 2 * (ptrdiff_t)maze.stride;
    at[-down] &= (uint8_t)~WAY_DOWN;
    at[2] &= (uint8_t)~WAY_LEFT;
    at[down] &= (uint8_t)~WAY_UP;
    at[-2] &= (uint8_t)~WAY_RIGHT;
    return cell;
}

/* Opens the passage one step from a cell, and visits the cell beyond it, which it returns. */
static inline mb_tile dig_way(canvas maze, mb_tile cell, int32_t step) {
    maze.tiles[cell + step] = MB_OPEN;
    return visit(maze, cell + 2 * step);
}

#endif
