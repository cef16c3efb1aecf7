/* The weights that both forms of Kruskal's method share. */
#ifndef GEN_KRUSKAL_H
#define GEN_KRUSKAL_H

#include "gen/canvas.h"

typedef struct {
    uint32_t from, to; /* the cells, or groups of cells, on its two sides */
    uint32_t weight;
    mb_tile tile;
} weighted_wall;

carve_fn carve_kruskal_plain, carve_kruskal_banded;

/* Lists the walls to the right of and below each cell of some rows, and returns how many. Cells are
 * numbered in reading order from the first of those rows. */
static inline size_t weigh_walls(canvas maze, uint32_t first_row, uint32_t end_row, pcg32 *source,
                                 weighted_wall *walls) {
    pcg32 rng = *source; /* a copy can stay in registers */
    size_t count = 0;
    uint32_t cell = 0;
    for (uint32_t row = first_row; row < end_row; row++)
        for (uint32_t col = 0; col < maze.cols; col++) {
            mb_tile tile = cell_at(maze, row, col);
            if (col + 1 < maze.cols)
                walls[count++] = (weighted_wall){
                    .from = cell, .to = cell + 1, .weight = pcg32_next(&rng), .tile = tile + 1};
            if (row + 1 < maze.rows)
                walls[count++] = (weighted_wall){.from = cell,
                                                 .to = cell + maze.cols,
                                                 .weight = pcg32_next(&rng),
                                                 .tile = tile + maze.stride};
            cell++;
        }
    *source = rng;
    return count;
}

#endif
