/* Builds the mb_problem that a solver is given. */
#ifndef SRC_PROBLEM_H
#define SRC_PROBLEM_H

#include <mazebench/solve.h>

/* Returns whether the text is a permutation of URDL. */
bool is_order(const char *text);

/* Builds a problem, which borrows the maze's arrays. `order` must be valid, or NULL for the
 * solver's default order. */
mb_problem make_problem(const mb_solver *solver, const mb_maze *maze, const char *order);

#endif
