/* Rotates and reflects a finished maze. */
#include "gen/turning.h"

enum {
    BAND = 64 /* rows at a time, so that a transposition fills whole cache lines */
};

static mb_tile turned_tile(const mb_maze *turned, unsigned orientation, uint32_t row,
                           uint32_t col) {
    uint32_t new_row = orientation & TRANSPOSED ? col : row;
    uint32_t new_col = orientation & TRANSPOSED ? row : col;
    if (orientation & UPSIDE_DOWN)
        new_row = turned->rows - 1 - new_row;
    if (orientation & RIGHT_TO_LEFT)
        new_col = turned->cols - 1 - new_col;
    return mb_tile_at(turned, new_row, new_col);
}

bool turn_maze(mb_maze *maze, unsigned orientation) {
    uint32_t rows = orientation & TRANSPOSED ? maze->cols : maze->rows;
    uint32_t cols = orientation & TRANSPOSED ? maze->rows : maze->cols;
    mb_maze turned;
    if (mb_maze_create(rows, cols, &turned, NULL) != MB_OK)
        return false;
    uint32_t band = orientation & TRANSPOSED ? BAND : 1;
    for (uint32_t top = 0; top < maze->rows; top += band)
        for (uint32_t col = 0; col < maze->cols; col++)
            for (uint32_t row = top; row < top + band && row < maze->rows; row++)
                turned.tiles[turned_tile(&turned, orientation, row, col)] =
                    maze->tiles[mb_tile_at(maze, row, col)];
    mb_tile start = maze->start;
    mb_tile goal = maze->goals[0];
    turned.start =
        turned_tile(&turned, orientation, mb_row_of(maze, start), mb_col_of(maze, start));
    turned.goals = maze->goals;
    turned.goals[0] =
        turned_tile(&turned, orientation, mb_row_of(maze, goal), mb_col_of(maze, goal));
    turned.goal_count = 1;
    maze->goals = NULL;
    mb_maze_free(maze);
    *maze = turned;
    return true;
}
