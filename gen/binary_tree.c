/* Binary tree: the simplest perfect maze, with a strong diagonal bias.
 *
 * Each cell opens upwards or to the right on the toss of a coin. The top row can only go right and
 * the last column only up, so both are straight corridors. */
#include "gen/canvas.h"
#include "gen/coins.h"

bool carve_binary_tree(canvas maze, pcg32 rng) {
    fill_cells(maze, MB_OPEN);
    open_row(maze, 0);
    bit_supply coins = {0};
    for (uint32_t row = 1; row < maze.rows; row++) {
        uint8_t *cell = maze.tiles + cell_at(maze, row, 0);
        for (uint32_t col = 0; col + 1 < maze.cols; col++) {
            bool goes_up = random_bits(&coins, &rng, 1);
            cell[-maze.stride] = goes_up ? MB_OPEN : MB_WALL;
            cell[1] = goes_up ? MB_WALL : MB_OPEN;
            cell += 2;
        }
        cell[-maze.stride] = MB_OPEN; /* the last column */
        report_progress(maze, row, maze.rows);
    }
    return true;
}
