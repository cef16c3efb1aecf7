/* Randomised depth-first search: long winding corridors and few dead ends.
 *
 * Dig to a random unvisited neighbour; with none, go back to the latest cell that has one. The
 * stack is explicit, and holds only the forks: cells that had another way to go. */
#include "gen/tuning.h"
#include "gen/ways.h"

bool carve_backtracker(canvas maze, pcg32 rng) {
    step_table steps;
    fill_step_table(&steps, maze);
    fill_ways(maze);
    tile_list forks = {0};
    mb_tile cell = random_cell(maze, &rng);
    visit(maze, cell);
    uint32_t visited = 1;
    while (visited < cell_count(maze)) {
        if (!tile_list_reserve(&forks, 1))
            break;
        unsigned ways = ways_from(maze, cell);
        while (!ways && forks.count > 0) {
            cell = forks.items[--forks.count];
            ways = ways_from(maze, cell);
        }
        prefetch_ahead(maze, cell);
        push_if(has_several(ways), &forks, cell);
        cell = dig_way(maze, cell, random_step(&steps, ways, &rng));
        report_cells(maze, visited);
        visited++;
    }
    free(forks.items);
    return visited == cell_count(maze);
}
