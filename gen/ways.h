/* Keeps each cell's unvisited neighbours in its tile, for generators that often ask where they can
 * still dig.
 *
 * The "ways" from a cell are the directions of its unvisited neighbours. Each cell's tile holds
 * that set, so looking it up is one load. Once all cells are visited, every set is empty, and an
 * empty set equals MB_OPEN. */
#ifndef GEN_WAYS_H
#define GEN_WAYS_H

#include "gen/directions.h"

/* The set is in a tile's high four bits, so removing a way from a wall tile changes nothing. */
enum {
    WAYS_SHIFT = 4
};

static inline unsigned ways_from(canvas maze, mb_tile cell) {
    return maze.tiles[cell] >> WAYS_SHIFT;
}

static inline void remove_way(uint8_t *cell, unsigned direction) {
    *cell &= (uint8_t) ~(1U << direction << WAYS_SHIFT);
}

/* Makes every cell unvisited: each has all four ways, but for those that lead into the border. */
static inline void fill_ways(canvas maze) {
    const unsigned all_ways = DIRECTION_SETS - 1;
    fill_cells(maze, (uint8_t)(all_ways << WAYS_SHIFT));
    for (uint32_t row = 0; row < maze.rows; row++) {
        remove_way(maze.tiles + cell_at(maze, row, 0), LEFT);
        remove_way(maze.tiles + cell_at(maze, row, maze.cols - 1), RIGHT);
    }
    for (uint32_t col = 0; col < maze.cols; col++) {
        remove_way(maze.tiles + cell_at(maze, 0, col), UP);
        remove_way(maze.tiles + cell_at(maze, maze.rows - 1, col), DOWN);
    }
}

/* Removes the way to a cell from each of its neighbours. */
static inline void visit(canvas maze, mb_tile cell) {
    uint8_t *centre = maze.tiles + cell;
    ptrdiff_t down = 2 * (ptrdiff_t)maze.stride;
    remove_way(centre - down, DOWN);
    remove_way(centre + 2, LEFT);
    remove_way(centre + down, UP);
    remove_way(centre - 2, RIGHT);
}

/* Opens the passage one step from a cell, and visits the cell beyond the passage. Returns that new
 * cell. */
static inline mb_tile dig_way(canvas maze, mb_tile cell, int32_t step) {
    mb_tile neighbour = cell + 2 * step;
    maze.tiles[cell + step] = MB_OPEN;
    visit(maze, neighbour);
    return neighbour;
}

#endif
