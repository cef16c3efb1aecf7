/* The maze as an introductory course stores it: one int per tile, row by row, with no padding.
 *
 * The textbook solvers mark this grid, so it is filled again for each solve. Filling is part of
 * reading the maze, not of searching it, so it is done in the solvers' `prepare`, which is not
 * timed. */
#ifndef SRC_INT_GRID_H
#define SRC_INT_GRID_H

#include <mazebench/solver.h>
#include <stdbool.h>

typedef struct {
    bool is_marked; /* a search has marked the grid since it was filled */
    int tiles[];    /* MB_OPEN, MB_WALL or MB_GOAL, until a search marks them */
} int_grid;

/* Allocates an unfilled grid for a maze, which the caller frees with free. Returns NULL if memory
 * ran out. */
int_grid *create_int_grid(const mb_maze *maze);

void fill_int_grid(int_grid *grid, const mb_maze *maze);

/* Creates and fills a grid. This is the `prepare` function of the textbook solvers. */
void *prepare_int_grid(const mb_problem *problem);

#endif
