/* Counts a maze's open tiles, components, cycles, dead ends and junctions. */
#include "src/fail.h"
#include "src/grid.h"
#include "src/memory.h"

#include <mazebench/stats.h>

/* Adds to `seen` every tile that can be reached from `origin`. Returns false if memory ran out. */
static bool flood(const mb_maze *maze, mb_tile origin, uint64_t *seen, tile_list *pending) {
    if (!tile_list_push(pending, origin))
        return false;
    while (pending->count > 0) {
        mb_tile tile = pending->items[--pending->count];
        for (const char *move = "URDL"; *move; move++) {
            mb_tile next = tile + mb_offset(maze, *move);
            if (maze->tiles[next] != MB_WALL && tile_set_add(seen, next) &&
                !tile_list_push(pending, next))
                return false;
        }
    }
    return true;
}

mb_status mb_maze_stats(const mb_maze *maze, mb_stats *stats, mb_error *error) {
    *stats = (mb_stats){0};
    tile_list pending = {0};
    uint64_t *seen = tile_set_create(maze);
    uint64_t edge_ends = 0;
    bool ok = seen != NULL;
    for (mb_tile tile = 0; ok && tile < mb_grid_size(maze); tile++) {
        if (maze->tiles[tile] == MB_WALL)
            continue;
        unsigned degree = open_neighbours(maze, tile);
        edge_ends += degree;
        stats->open_tiles++;
        stats->junctions += degree >= 3;
        stats->dead_ends += degree == 1 && tile != maze->start && maze->tiles[tile] != MB_GOAL;
        if (tile_set_add(seen, tile)) {
            stats->components++;
            ok = flood(maze, tile, seen, &pending);
        }
    }
    /* A spanning forest has open_tiles - components edges, and each further edge adds a cycle. */
    uint64_t edges = edge_ends / 2;
    stats->cycles = edges + stats->components - stats->open_tiles;
    free(pending.items);
    free(seen);
    return ok ? MB_OK : NO_MEMORY(error);
}
