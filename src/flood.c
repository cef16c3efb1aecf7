/* Floods a maze a ring at a time. A ring is the list of all tiles at one distance from the source.
 */
#include "src/flood.h"

#include <string.h>

enum {
    NEIGHBOUR_COUNT = 4
};

bool create_flood(const mb_maze *maze, flood *created) {
    *created = (flood){.tiles = allocate_large(mb_grid_size(maze)), .stride = maze->stride};
    if (created->tiles)
        memcpy(created->tiles, maze->tiles, mb_grid_size(maze));
    return created->tiles != NULL;
}

void free_flood(flood *self) {
    free(self->tiles);
    free(self->rings[0].items);
    free(self->rings[1].items);
}

/* Floods a tile, appends it to `found` unless it was a wall, and returns what it was. The processor
 * cannot predict where the walls are, so this has no branch: the tile is always written after the
 * end of the list, and only the count depends on it. */
static inline size_t flood_tile(uint8_t *tiles, size_t tile, tile_list *found) {
    size_t kind = tiles[tile];
    tiles[tile] = MB_WALL;
    found->items[found->count] = (mb_tile)tile;
    found->count += !(kind & MB_WALL);
    return kind;
}

/* Floods the neighbours of a ring, and lists them in `outer`, which must have room for them all.
 * Returns the union of their kinds, of which MB_WALL and MB_GOAL are one bit each. */
static inline size_t widen(uint8_t *tiles, size_t stride, tile_list ring, tile_list *outer) {
    tile_list found = {.items = outer->items}; /* a local copy, which can stay in registers */
    size_t kinds = 0;
    for (size_t i = 0; i < ring.count; i++) {
        size_t tile = ring.items[i];
        kinds |= flood_tile(tiles, tile - stride, &found);
        kinds |= flood_tile(tiles, tile + 1, &found);
        kinds |= flood_tile(tiles, tile + stride, &found);
        kinds |= flood_tile(tiles, tile - 1, &found);
    }
    outer->count = found.count;
    return kinds;
}

bool flood_from(flood *self, mb_tile source, flood_end end, flood_result *result) {
    tile_list *ring = &self->rings[0];
    tile_list *outer = &self->rings[1];
    flood_result flooded = {.area = 1, .met_goal = self->tiles[source] == MB_GOAL};
    self->tiles[source] = MB_WALL;
    ring->count = 0;
    if (!tile_list_push(ring, source))
        return false;
    while (end == WHOLE_REGION || !flooded.met_goal) {
        outer->count = 0;
        if (!tile_list_reserve(outer, NEIGHBOUR_COUNT * ring->count))
            return false;
        if (widen(self->tiles, self->stride, *ring, outer) & MB_GOAL)
            flooded.met_goal = true;
        if (outer->count == 0)
            break;
        flooded.area += outer->count;
        flooded.distance++;
        tile_list *old_ring = ring;
        ring = outer;
        outer = old_ring;
    }
    *result = flooded;
    return true;
}
