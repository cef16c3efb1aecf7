/* Wilson's method: every perfect maze is equally likely.
 *
 * It grows the walls, not the passages. The walls of a perfect maze join every post, where four
 * cells meet, to the border by one route, so a uniform tree of walls is a uniform maze. And a walk
 * finds the border about twice as soon as it would find one cell.
 *
 * From each loose post, walk at random until a wall is hit, then build the walk with its loops
 * erased. Each post remembers only the direction in which the walk last left it, and that erases
 * the loops. */
#include "gen/canvas.h"

enum {
    LEFT_BY = 4 /* plus a direction */
};

bool carve_wilson(canvas maze, pcg32 rng) {
    const int32_t steps[] = {-maze.stride, 1, maze.stride, -1};
    carve_open(maze, rng);
    for (uint32_t row = 1; row < maze.rows; row++) {
        for (uint32_t col = 1; col < maze.cols; col++) {
            mb_tile origin = cell_at(maze, row, col) - maze.stride - 1;
            bit_supply supply = {0};
            for (mb_tile post = origin; maze.tiles[post] != MB_WALL;) {
                unsigned direction = random_bits(&supply, &rng, 2);
                maze.tiles[post] = (uint8_t)(LEFT_BY + direction);
                post += 2 * steps[direction];
            }
            for (mb_tile post = origin; maze.tiles[post] != MB_WALL;) {
                int32_t step = steps[maze.tiles[post] - LEFT_BY];
                maze.tiles[post] = maze.tiles[post + step] = MB_WALL;
                post += 2 * step;
            }
        }
        report_progress(maze, row, maze.rows);
    }
    return true;
}
