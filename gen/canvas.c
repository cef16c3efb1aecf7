/* Fills and opens runs of tiles on a canvas. */
#include "gen/canvas.h"

#include <string.h>

void fill_cells(canvas maze, uint8_t value) {
    uint8_t *first_row = maze.tiles + cell_at(maze, 0, 0);
    for (size_t col = 0; col < maze.cols; col++)
        first_row[2 * col] = value;
    for (uint32_t row = 1; row < maze.rows; row++)
        memcpy(maze.tiles + cell_at(maze, row, 0), first_row, inner_width(maze));
}

void open_line(canvas maze, mb_tile first, int32_t step, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        maze.tiles[first + i * step] = MB_OPEN;
}

void open_row(canvas maze, uint32_t row) {
    memset(maze.tiles + cell_at(maze, row, 0), MB_OPEN, inner_width(maze));
}
