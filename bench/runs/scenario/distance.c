/* This file finds shortest lengths by a breadth-first search that reuses its memory between
 * queries. */
#include "bench/runs/scenario/scenario.h"

#include "bench/support/jobs.h"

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

typedef struct {
    const mb_maze *map;
    const scenario *file;
    int64_t *lengths;
    distance_finder finders[MOST_JOBS]; /* one for each job slot, made when it is first needed */
} length_search;

static void find_length(void *context, size_t index) {
    length_search *self = context;
    const mb_maze *map = self->map;
    const query *asked = &self->file->items[index];
    self->lengths[index] = MB_UNREACHABLE;
    if (check_query(map, asked, NULL) != MB_OK)
        return;
    distance_finder *finder = &self->finders[job_slot()];
    if (!finder->map)
        *finder = distance_finder_create(map);
    self->lengths[index] = find_distance(finder, start_of(map, asked), goal_of(map, asked));
}

int64_t *find_lengths(const mb_maze *map, const scenario *file) {
    length_search *self = alloc_zeroed(1, sizeof *self);
    int64_t *lengths = alloc_zeroed(file->count, sizeof *lengths);
    self->map = map;
    self->file = file;
    self->lengths = lengths;
    size_t finder_bytes = mb_grid_size(map) * (sizeof(uint8_t) + sizeof(mb_tile));
    run_in_parallel(find_length, self, file->count, (double)finder_bytes);
    for (size_t slot = 0; slot < MOST_JOBS; slot++)
        distance_finder_free(&self->finders[slot]);
    free(self);
    return lengths;
}
