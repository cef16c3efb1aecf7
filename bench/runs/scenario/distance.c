/* This file finds shortest lengths by a breadth-first search that reuses its memory between
 * queries. */
#include "bench/runs/scenario/scenario.h"

#include "bench/support/support.h"
#include <stdlib.h>

distance_finder distance_finder_create(const mb_maze *map) {
    size_t size = mb_grid_size(map);
    distance_finder finder = {
        .map = map, .is_free = malloc(size), .queue = malloc(size * sizeof(mb_tile))};
    if (!finder.is_free || !finder.queue)
        THROW("out of memory for the lengths on a map of %ux%u", map->rows, map->cols);
    for (size_t tile = 0; tile < size; tile++)
        finder.is_free[tile] = map->tiles[tile] != MB_WALL;
    return finder;
}

void distance_finder_free(distance_finder *finder) {
    free(finder->is_free);
    free(finder->queue);
}

/* Whether a tile is free is too random for the processor to predict, so this has no branch: the
 * tile is always written after the queue, and the queue grows only if it was free. */
static size_t push_if_free(mb_tile *restrict queue, size_t count, uint8_t *restrict is_free,
                           mb_tile tile) {
    queue[count] = tile;
    count += is_free[tile];
    is_free[tile] = 0;
    return count;
}

int64_t find_distance(const distance_finder *finder, mb_tile start, mb_tile goal) {
    uint8_t *is_free = finder->is_free;
    mb_tile *queue = finder->queue;
    uint32_t stride = finder->map->stride;
    size_t done = 0;
    size_t count = push_if_free(queue, 0, is_free, start);
    int64_t distance = 0;
    for (; is_free[goal] && done < count; distance++)
        for (size_t ring_end = count; done < ring_end; done++) {
            mb_tile tile = queue[done];
            count = push_if_free(queue, count, is_free, tile - stride);
            count = push_if_free(queue, count, is_free, tile + 1);
            count = push_if_free(queue, count, is_free, tile + stride);
            count = push_if_free(queue, count, is_free, tile - 1);
        }
    bool is_reached = !is_free[goal];
    for (size_t i = 0; i < count; i++)
        is_free[queue[i]] = 1;
    return is_reached ? distance : MB_UNREACHABLE;
}
