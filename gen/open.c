/* No inner walls: the most cycles for its size, and the worst case for relaxation. */
#include "gen/canvas.h"

#include <string.h>

bool carve_open(canvas maze, pcg32 rng) {
    (void)rng;
    uint8_t *corner = maze.tiles + cell_at(maze, 0, 0);
    for (size_t row = 0; row < inner_height(maze); row++)
        memset(corner + row * maze.stride, MB_OPEN, inner_width(maze));
    return true;
}
