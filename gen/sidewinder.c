/* Sidewinder: one corridor along the top, and no dead end that faces up.
 *
 * Coins cut each later row into runs of joined cells, and each run opens upwards from one of its
 * cells, chosen at random. A draw is the coins of 32 cells; a set bit ends a run. */
#include "gen/canvas.h"

#include <string.h>

static inline void carve_row(canvas maze, uint8_t *cells, pcg32 *rng) {
    uint8_t *above = cells - maze.stride;
    size_t run_start = 0;
    memset(cells, MB_OPEN, 2 * (size_t)maze.cols - 1);
    for (uint32_t first = 0; first < maze.cols; first += 32) {
        uint32_t ends = pcg32_next(rng);
        if (maze.cols - first <= 32) { /* the last cell ends its run, and none lie beyond */
            uint32_t last = 1U << (maze.cols - first - 1);
            ends = (ends & (last - 1)) | last;
        }
        for (; ends; ends &= ends - 1) {
            size_t run_end = first + __builtin_ctz(ends) + 1;
            cells[2 * run_end - 1] = MB_WALL;
            above[2 * (run_start + pcg32_below(rng, (uint32_t)(run_end - run_start)))] = MB_OPEN;
            run_start = run_end;
        }
    }
}

bool carve_sidewinder(canvas maze, pcg32 rng) {
    open_line(maze, cell_at(maze, 0, 0), 1, 2 * maze.cols - 1);
    for (uint32_t row = 1; row < maze.rows; row++) {
        carve_row(maze, maze.tiles + cell_at(maze, row, 0), &rng);
        report_progress(maze, row, maze.rows);
    }
    return true;
}
