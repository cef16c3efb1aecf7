/* An open room whose exit is walled off, so there is no path. The seed plays no part.
 *
 * A search must enter every tile before it can give up, as a flood fill does. With no wall to turn
 * it back, a depth-first search has nearly all of them on its stack at once: twice as many as in a
 * perfect maze of the same size, half of which is wall. */
#include "gen/canvas.h"

bool carve_room(canvas maze, pcg32 rng) {
    carve_open(maze, rng);
    mb_tile cell_above_exit = cell_at(maze, maze.rows - 1, maze.cols - 1);
    maze.tiles[cell_above_exit] = MB_WALL;
    return true;
}
