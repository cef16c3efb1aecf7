/* One corridor through every cell: the longest path of any perfect maze. The seed plays no part.
 *
 * It runs right and left along the rows. An even number of rows would end it far from the exit, so
 * there the last two rows are crossed in a zigzag. With an even number of columns too, no route
 * from corner to corner takes in every cell, and one cell is left as a dead end. */
#include "gen/canvas.h"

/* Even rows run to the right and odd rows to the left. Each turns down at its end. */
static void carve_straight_rows(canvas maze, uint32_t count) {
    for (uint32_t row = 0; row < count; row++) {
        open_row(maze, row);
        uint32_t end_col = row % 2 == 0 ? maze.cols - 1 : 0;
        if (row + 1 < maze.rows)
            maze.tiles[cell_at(maze, row, end_col) + maze.stride] = MB_OPEN;
        report_progress(maze, row, maze.rows);
    }
}

/* Even columns run down and odd columns up. Each turns right at its end. */
static void zigzag_last_two_rows(canvas maze) {
    uint32_t top = maze.rows - 2;
    for (uint32_t col = 0; col < maze.cols; col++) {
        maze.tiles[cell_at(maze, top, col)] = MB_OPEN;
        dig(maze, cell_at(maze, top, col), maze.stride);
        uint32_t end_row = col % 2 == 0 ? top + 1 : top;
        if (col + 1 < maze.cols)
            maze.tiles[cell_at(maze, end_row, col) + 1] = MB_OPEN;
    }
}

bool carve_serpentine(canvas maze, pcg32 rng) {
    (void)rng;
    if (maze.rows % 2 == 1) {
        carve_straight_rows(maze, maze.rows);
    } else {
        carve_straight_rows(maze, maze.rows - 2);
        zigzag_last_two_rows(maze);
    }
    return true;
}
