/* Randomised depth-first search: long winding corridors and few dead ends.
 *
 * Dig to a random unvisited neighbour; with none, go back to the latest cell that has one. The
 * stack is explicit, and holds only cells that had another way to go. */
#include "gen/ways.h"

bool carve_backtracker(canvas maze, pcg32 rng) {
    compass directions;
    compass_init(&directions, maze.stride);
    fill_ways(maze);
    tile_list forks = {0};
    mb_tile cell = visit(maze, random_cell(maze, &rng));
    uint32_t done = 1;
    for (; done < cell_count(maze) && tile_list_reserve(&forks, 1); done++) {
        unsigned ways = ways_from(maze, cell);
        while (!ways && forks.count > 0) {
            cell = forks.items[--forks.count];
            ways = ways_from(maze, cell);
        }
        prefetch_ahead(maze, cell);
        forks.items[forks.count] = cell;
        forks.count += (ways & (ways - 1)) != 0;
        cell = dig_way(maze, cell, random_step(&directions, ways, &rng));
        report_cells(maze, done);
    }
    free(forks.items);
    return done == cell_count(maze);
}
