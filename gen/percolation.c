/* Site percolation: each inner tile is open with probability `open`. There may be no path.
 *
 * The first and last inner rows are all open, so the maze is solvable exactly when some cluster
 * spans it from top to bottom. On a large grid that sets in near 0.5927. */
#include "gen/canvas.h"

bool carve_percolation(canvas maze, pcg32 rng) {
    uint64_t odds = pcg32_odds(maze.parameter);
    uint32_t height = 2 * maze.rows - 1, width = 2 * maze.cols - 1;
    open_line(maze, cell_at(maze, 0, 0), 1, width);
    open_line(maze, cell_at(maze, maze.rows - 1, 0), 1, width);
    for (uint32_t row = 1; row + 1 < height; row++) {
        uint8_t *tiles = &maze.tiles[cell_at(maze, 0, 0) + row * maze.stride];
        for (uint32_t col = 0; col < width; col++)
            tiles[col] = pcg32_chance(&rng, odds) ? MB_OPEN : MB_WALL;
        report_progress(maze, row, height);
    }
    return true;
}
