/* The maze as a first course holds it: one int a tile, row by row, with no padding.
 *
 * The textbook solvers mark this grid, so it is filled again for each solve. That is reading the
 * maze and not searching it, so it is their `prepare`, and the harness does it outside the clock.
 */
#ifndef SRC_INT_GRID_H
#define SRC_INT_GRID_H

#include <mazebench/solver.h>
#include <stdbool.h>

typedef struct {
    bool is_marked; /* a search has used it since it was filled */
    int tiles[];    /* MB_OPEN, MB_WALL or MB_GOAL, until then */
} int_grid;

/* Room for a maze, not yet filled. NULL if memory is lacking. The caller frees it with free. */
int_grid *create_int_grid(const mb_maze *maze);

void fill_int_grid(int_grid *grid, const mb_maze *maze);

/* Both of those, as a solver's `prepare`. */
void *prepare_int_grid(const mb_problem *problem);

#endif
