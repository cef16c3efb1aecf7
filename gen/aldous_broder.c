/* Aldous and Broder's method: every perfect maze is equally likely.
 *
 * Walk at random until every cell has been seen, and open the passage by which each cell is first
 * entered. The last few cells take most of the time. */
#include "gen/canvas.h"

bool carve_aldous_broder(canvas maze, pcg32 rng) {
    const int32_t steps[] = {-maze.stride, 1, maze.stride, -1};
    fill_cells(maze, UNVISITED);
    mb_tile cell = random_cell(maze, &rng);
    maze.tiles[cell] = MB_OPEN;
    for (uint32_t done = 1; done < cell_count(maze);) {
        uint32_t directions = pcg32_next(&rng);
        for (int i = 0; i < 16; i++, directions >>= 2) {
            int32_t step = steps[directions & 3];
            uint8_t state = maze.tiles[cell + 2 * step];
            if (__builtin_expect(state == MB_OPEN, 1)) {
                cell += 2 * step;
            } else if (state == UNVISITED) {
                cell = dig(maze, cell, step);
                report_cells(maze, ++done);
            }
        }
    }
    return true;
}
