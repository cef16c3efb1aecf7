/* Copies a maze into the grid of int that the textbook solvers search. */
#include "src/int_grid.h"

#include "src/grid.h"

#include <stdlib.h>

int_grid *create_int_grid(const mb_maze *maze) {
    return malloc(sizeof(int_grid) + tile_count(maze) * sizeof(int));
}

void fill_int_grid(int_grid *grid, const mb_maze *maze) {
    size_t cols = maze->cols;
    for (uint32_t row = 0; row < maze->rows; row++) {
        const uint8_t *tiles = row_tiles(maze, row);
        for (size_t col = 0; col < cols; col++)
            grid->tiles[row * cols + col] = tiles[col];
    }
    grid->is_marked = false;
}

void *prepare_int_grid(const mb_problem *problem) {
    int_grid *grid = create_int_grid(&problem->maze);
    if (grid)
        fill_int_grid(grid, &problem->maze);
    return grid;
}
