/* Site percolation: each inner tile is open with probability `open`. There may be no path.
 *
 * The first and last inner rows are all open, so the maze is solvable exactly when some cluster
 * spans it from top to bottom. On a large grid that sets in near 0.5927. */
#include "gen/canvas.h"

bool carve_percolation(canvas maze, pcg32 rng) {
    uint64_t odds = pcg32_odds(maze.parameter);
    uint32_t height = inner_height(maze);
    uint32_t width = inner_width(maze);
    open_row(maze, 0);
    open_row(maze, maze.rows - 1);
    for (uint32_t row = 1; row + 1 < height; row++) {
        uint8_t *tiles = &maze.tiles[cell_at(maze, 0, 0) + row * maze.stride];
        for (uint32_t col = 0; col < width; col++)
            tiles[col] = pcg32_chance(&rng, odds) ? MB_OPEN : MB_WALL;
        report_progress(maze, row, height);
    }
    return true;
}
