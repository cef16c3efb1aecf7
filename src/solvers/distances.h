/* Each tile's best distance from the start so far. */
#ifndef SRC_SOLVERS_DISTANCES_H
#define SRC_SOLVERS_DISTANCES_H

#include "src/solvers/scratch.h"

#define NO_DISTANCE UINT32_MAX

/* Allocates the distances. Walls get 0, which no route improves on, so a search needs no wall test.
 * The start gets 0 too, or else a search would walk through the start again. */
static inline uint32_t *create_distances(const mb_maze *maze) {
    size_t size = mb_grid_size(maze);
    uint32_t *distance = malloc(size * sizeof *distance);
    if (!distance)
        return NULL;
    const uint8_t *tiles = maze->tiles;
    for (size_t tile = 0; tile < size; tile++)
        distance[tile] = tiles[tile] == MB_WALL ? 0 : NO_DISTANCE;
    distance[maze->start] = 0;
    return distance;
}

#endif
