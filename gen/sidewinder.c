/* Sidewinder: one corridor along the top, and no dead end that faces up.
 *
 * Coins cut each later row into runs of joined cells: heads ends a run at its cell. Each run opens
 * upwards from one of its cells, chosen at random. */
#include "gen/canvas.h"
#include "gen/coins.h"

/* Tosses coins for the next cells, as many as a draw holds. The row's last cell always gets heads.
 */
static inline uint32_t toss_run_ends(pcg32 *rng, uint32_t cells_left) {
    uint32_t heads = toss_coins(rng, cells_left);
    if (cells_left <= BITS_PER_DRAW)
        heads |= 1U << (cells_left - 1);
    return heads;
}

static inline void carve_row(canvas maze, uint32_t row, pcg32 *rng) {
    open_row(maze, row);
    uint32_t run_first = 0;
    for (uint32_t col = 0; col < maze.cols; col += BITS_PER_DRAW) {
        uint32_t heads = toss_run_ends(rng, maze.cols - col);
        while (heads) {
            uint32_t run_last = col + take_first_head(&heads);
            uint32_t way_up = run_first + pcg32_below(rng, run_last - run_first + 1);
            maze.tiles[cell_at(maze, row, run_last) + 1] = MB_WALL;
            maze.tiles[cell_at(maze, row, way_up) - maze.stride] = MB_OPEN;
            run_first = run_last + 1;
        }
    }
}

bool carve_sidewinder(canvas maze, pcg32 rng) {
    open_row(maze, 0);
    for (uint32_t row = 1; row < maze.rows; row++) {
        carve_row(maze, row, &rng);
        report_progress(maze, row, maze.rows);
    }
    return true;
}
