/* These functions print mazes as text on the terminal. */
#ifndef CLI_DRAWING_H
#define CLI_DRAWING_H

#include <mazebench/solve.h>

bool is_small_enough_to_draw(const mb_maze *maze);

/* Draws the maze with the path as arrows. A wrong path is drawn up to its first illegal move. */
void draw_path(const mb_maze *maze, const mb_path *path);

/* Prints a digit for each tile: 0 for open, 1 for wall, 2 for the path, and 3 for a tile that was
 * entered but is not on the path. `entries` is the field of that name in a `search`. */
void print_marks(const mb_maze *maze, const uint8_t *entries);

/* Prints each tile's distance, with '#' for a wall and '.' for a tile that was never entered.
 * `distances` holds each distance plus 1. */
void print_distances(const mb_maze *maze, const uint32_t *distances);

#endif
