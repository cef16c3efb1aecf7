/* Mazes as text on the terminal. */
#ifndef CLI_DRAWING_H
#define CLI_DRAWING_H

#include <mazebench/solve.h>

bool is_small_enough_to_draw(const mb_maze *maze);

/* Draws the maze with the path as arrows, as far as the path makes sense. */
void draw_path(const mb_maze *maze, const mb_path *path);

/* 0 open, 1 wall, 2 on the path, 3 entered and left. `entries` is as in a search. */
void print_marks(const mb_maze *maze, const uint8_t *entries);

/* '#' wall, '.' never entered. `distances` holds each distance plus 1. */
void print_distances(const mb_maze *maze, const uint32_t *distances);

#endif
