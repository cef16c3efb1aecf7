/* Counts a maze's open tiles, components, cycles, dead ends and junctions. */
#include "src/fail.h"
#include "src/flood.h"
#include "src/grid.h"

#include <mazebench/stats.h>

/* Returns false if memory ran out. */
static bool count_components(const mb_maze *maze, mb_stats *stats) {
    flood regions;
    bool ok = create_flood(maze, &regions);
    for (mb_tile tile = 0; ok && tile < mb_grid_size(maze); tile++) {
        if (regions.tiles[tile] == MB_WALL)
            continue;
        flood_result region = {0};
        ok = flood_from(&regions, tile, WHOLE_REGION, &region);
        stats->components++;
        stats->open_tiles += region.area;
    }
    free_flood(&regions);
    return ok;
}

/* Counts a row's junctions and dead ends, and returns the sum of the degrees of its tiles. The loop
 * has no branch, so that the compiler can take many tiles at once. */
static uint64_t count_degrees(const mb_maze *maze, uint32_t row, mb_stats *stats) {
    uint32_t degree_sum = 0, junctions = 0, dead_ends = 0;
    size_t first = mb_tile_at(maze, row, 0);
    for (size_t tile = first; tile < first + maze->cols; tile++) {
        uint8_t kind = maze->tiles[tile];
        uint8_t degree = (uint8_t)((kind != MB_WALL) * open_neighbours(maze, tile));
        degree_sum += degree;
        junctions += degree >= 3;
        dead_ends += (degree == 1) & (kind != MB_GOAL);
    }
    stats->junctions += junctions;
    stats->dead_ends += dead_ends;
    return degree_sum;
}

mb_status mb_maze_stats(const mb_maze *maze, mb_stats *stats, mb_error *error) {
    *stats = (mb_stats){0};
    if (!count_components(maze, stats))
        return NO_MEMORY(error);
    uint64_t edge_ends = 0;
    for (uint32_t row = 0; row < maze->rows; row++)
        edge_ends += count_degrees(maze, row, stats);
    /* The start is no dead end, just as a goal is none. */
    if (maze->tiles[maze->start] == MB_OPEN && open_neighbours(maze, maze->start) == 1)
        stats->dead_ends--;
    /* A spanning forest has open_tiles - components edges, and each further edge adds a cycle. */
    uint64_t edges = edge_ends / 2;
    stats->cycles = edges + stats->components - stats->open_tiles;
    return MB_OK;
}
