/* Helpers on mb_maze that are not public. */
#ifndef SRC_GRID_H
#define SRC_GRID_H

#include <mazebench/maze.h>

/* Refuses a side of 0 or too many tiles. The sides have 64 bits so that any size that a file claims
 * can be checked. */
mb_status check_size(uint64_t rows, uint64_t cols, mb_error *error);

/* border_size counts the tiles of the border. border_tile returns the tile at an index, counted
 * clockwise from 0,0. */
size_t border_size(const mb_maze *maze);
mb_tile border_tile(const mb_maze *maze, size_t index);

static inline size_t tile_count(const mb_maze *maze) {
    return (size_t)maze->rows * maze->cols;
}

static inline uint8_t *row_tiles(const mb_maze *maze, uint32_t row) {
    return maze->tiles + mb_tile_at(maze, row, 0);
}

static inline unsigned open_neighbours(const mb_maze *maze, size_t tile) {
    const uint8_t *at = maze->tiles + tile;
    ptrdiff_t down = maze->stride;
    return (at[-down] != MB_WALL) + (at[1] != MB_WALL) + (at[down] != MB_WALL) +
           (at[-1] != MB_WALL);
}

/* Fails unless the position is an open tile of the maze. `role` names it in the message. */
mb_status require_open(const mb_maze *maze, const char *role, uint32_t row, uint32_t col,
                       mb_error *error);

/* Sets the tile of each listed goal to MB_GOAL or MB_OPEN, and leaves the list as it is. */
static inline void mark_goals(const mb_maze *maze, uint8_t kind) {
    for (size_t i = 0; i < maze->goal_count; i++)
        maze->tiles[maze->goals[i]] = kind;
}

#endif
