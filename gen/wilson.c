/* Wilson's method: every perfect maze is equally likely.
 *
 * From each cell not yet in the maze, walk at random until the maze is hit, then dig the walk with
 * its loops erased. Each cell remembers only the direction in which the walk last left it, and that
 * erases the loops. The maze begins as the middle cell, which the first walk finds soonest. */
#include "gen/canvas.h"

enum {
    LEFT_BY = 4 /* plus a direction */
};

bool carve_wilson(canvas maze, pcg32 rng) {
    const int32_t steps[] = {-maze.stride, 1, maze.stride, -1};
    bit_supply supply = {0};
    fill_cells(maze, UNVISITED);
    maze.tiles[cell_at(maze, maze.rows / 2, maze.cols / 2)] = MB_OPEN;
    for (uint32_t row = 0; row < maze.rows; row++) {
        for (uint32_t col = 0; col < maze.cols; col++) {
            mb_tile origin = cell_at(maze, row, col);
            for (mb_tile cell = origin; maze.tiles[cell] != MB_OPEN;) {
                unsigned direction = random_bits(&supply, &rng, 2);
                mb_tile next = cell + 2 * steps[direction];
                if (__builtin_expect(maze.tiles[next] == MB_WALL, 0))
                    continue;
                maze.tiles[cell] = (uint8_t)(LEFT_BY + direction);
                cell = next;
            }
            for (mb_tile cell = origin; maze.tiles[cell] != MB_OPEN;) {
                int32_t step = steps[maze.tiles[cell] - LEFT_BY];
                maze.tiles[cell] = maze.tiles[cell + step] = MB_OPEN;
                cell += 2 * step;
            }
        }
        report_progress(maze, row, maze.rows);
    }
    return true;
}
