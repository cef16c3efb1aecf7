/* One corridor through every cell: the longest path of any perfect maze. The seed plays no part.
 *
 * It runs right and left along the rows. An even number of rows would end it far from the exit, so
 * there the last two rows are crossed in a zigzag. With an even number of columns too, no route
 * from corner to corner takes in every cell, and one cell is left as a dead end. */
#include "gen/canvas.h"

bool carve_serpentine(canvas maze, pcg32 rng) {
    (void)rng;
    uint32_t straight_rows = maze.rows % 2 ? maze.rows : maze.rows - 2;
    for (uint32_t row = 0; row < straight_rows; row++) {
        open_line(maze, cell_at(maze, row, 0), 1, 2 * maze.cols - 1);
        if (row + 1 < maze.rows)
            maze.tiles[cell_at(maze, row, row % 2 ? 0 : maze.cols - 1) + maze.stride] = MB_OPEN;
        report_progress(maze, row, maze.rows);
    }
    for (uint32_t col = 0; straight_rows < maze.rows && col < maze.cols; col++) {
        open_line(maze, cell_at(maze, straight_rows, col), maze.stride, 3);
        if (col + 1 < maze.cols)
            maze.tiles[cell_at(maze, straight_rows + (col % 2 == 0), col) + 1] = MB_OPEN;
    }
    return true;
}
