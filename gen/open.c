/* No inner walls: the most cycles for its size, and the worst case for relaxation. */
#include "gen/canvas.h"

#include <string.h>

bool carve_open(canvas maze, pcg32 rng) {
    (void)rng;
    for (uint32_t row = 0; row < 2 * maze.rows - 1; row++)
        memset(&maze.tiles[cell_at(maze, 0, 0) + row * maze.stride], MB_OPEN,
               2 * (size_t)maze.cols - 1);
    return true;
}
