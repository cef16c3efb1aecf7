/* Posing a maze to a solver. */
#ifndef SRC_PROBLEM_H
#define SRC_PROBLEM_H

#include <mazebench/solve.h>

bool is_order(const char *text);

/* `order` is valid, or NULL for the solver's own. The problem borrows the maze's arrays. */
mb_problem pose_problem(const mb_solver *solver, const mb_maze *maze, const char *order);

#endif
