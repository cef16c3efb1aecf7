/* Hunt and kill: corridors like the backtracker's, with no stack.
 *
 * Walk through unvisited cells at random until stuck. Then hunt, in reading order, for the first
 * unvisited cell beside the maze, join it on and walk from there. The first walk begins at the top
 * left, so the first unvisited cell is always beside the maze and the hunt never turns back. */
#include "gen/canvas.h"

static inline void walk(canvas maze, const compass *directions, mb_tile cell, pcg32 *rng) {
    maze.tiles[cell] = MB_OPEN;
    for (unsigned ways; (ways = neighbours_with(maze, cell, UNVISITED));)
        cell = dig(maze, cell, random_step(directions, ways, rng));
}

bool carve_hunt_and_kill(canvas maze, pcg32 rng) {
    compass directions;
    compass_init(&directions, maze.stride);
    fill_cells(maze, UNVISITED);
    for (uint32_t row = 0; row < maze.rows; row++) {
        for (uint32_t col = 0; col < maze.cols; col++) {
            mb_tile cell = cell_at(maze, row, col);
            if (maze.tiles[cell] != UNVISITED)
                continue;
            unsigned joins = open_towards(maze, cell, 2);
            maze.tiles[cell + random_step(&directions, joins, &rng)] = MB_OPEN;
            walk(maze, &directions, cell, &rng);
        }
        report_progress(maze, row, maze.rows);
    }
    return true;
}
