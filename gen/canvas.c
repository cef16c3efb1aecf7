#include "gen/canvas.h"

#include <string.h>

void fill_cells(canvas maze, uint8_t value) {
    uint8_t *first_row = maze.tiles + cell_at(maze, 0, 0);
    for (size_t col = 0; col < maze.cols; col++)
        first_row[2 * col] = value;
    for (uint32_t row = 1; row < maze.rows; row++)
        memcpy(maze.tiles + cell_at(maze, row, 0), first_row, 2 * (size_t)maze.cols - 1);
}

void open_line(canvas maze, mb_tile first, int32_t step, uint32_t count) {
    for (mb_tile tile = first; count-- > 0; tile += step)
        maze.tiles[tile] = MB_OPEN;
}

void compass_init(compass *directions, int32_t stride) {
    const int32_t steps[] = {-stride, 1, stride, -1};
    for (unsigned set = 0; set < 16; set++) {
        int32_t members[4] = {0};
        unsigned count = 0;
        for (unsigned direction = 0; direction < 4; direction++)
            if (set >> direction & 1)
                members[count++] = steps[direction];
        for (unsigned roll = 0; roll < FAIR_ROLL; roll++)
            directions->step[roll][set] = members[count ? roll % count : 0];
    }
}
