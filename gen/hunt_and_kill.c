/* Hunt and kill: corridors like the backtracker's, with no stack.
 *
 * Walk through unvisited cells at random until stuck. Then hunt, in reading order, for the first
 * unvisited cell beside the maze, join it on and walk from there. The first walk begins at the top
 * left, so the first unvisited cell is always beside the maze and the hunt never turns back. */
#include "gen/directions.h"

static inline void walk_until_stuck(canvas maze, const step_table *steps, mb_tile cell,
                                    pcg32 *rng) {
    for (;;) {
        unsigned ways = unvisited_neighbours(maze, cell);
        if (!ways)
            return;
        cell = dig(maze, cell, random_step(steps, ways, rng));
    }
}

/* Joins a cell to a random neighbour in the maze. The first cell has no such neighbour, so its step
 * is 0 and opens nothing more. */
static inline void join_to_maze(canvas maze, const step_table *steps, mb_tile cell, pcg32 *rng) {
    unsigned in_maze = neighbours_in_maze(maze, cell);
    maze.tiles[cell] = MB_OPEN;
    maze.tiles[cell + random_step(steps, in_maze, rng)] = MB_OPEN;
}

bool carve_hunt_and_kill(canvas maze, pcg32 rng) {
    step_table steps;
    fill_step_table(&steps, maze);
    fill_cells(maze, UNVISITED);
    for (uint32_t row = 0; row < maze.rows; row++) {
        for (uint32_t col = 0; col < maze.cols; col++) {
            mb_tile cell = cell_at(maze, row, col);
            if (maze.tiles[cell] != UNVISITED)
                continue;
            join_to_maze(maze, &steps, cell, &rng);
            walk_until_stuck(maze, &steps, cell, &rng);
        }
        report_progress(maze, row, maze.rows);
    }
    return true;
}
