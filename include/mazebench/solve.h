/* Finding, running and verifying solvers. */
#ifndef MAZEBENCH_SOLVE_H
#define MAZEBENCH_SOLVE_H

#include <mazebench/solver.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MB_UNREACHABLE (-1) /* the shortest length where there is no path */

typedef struct mb_solution {
    bool found;
    mb_path path; /* when found, `moves` is also a terminated string */
} mb_solution;

/* These return a built-in solver by index or by name, or NULL if there is none. The library owns
 * the solvers. */
MB_API const mb_solver *mb_solver_at(size_t index);
MB_API const mb_solver *mb_solver_find(const char *name);

/* Solves on the caller's own stack, which an MB_RECURSIVE solver can overflow. `order` is a
 * permutation of "URDL", or NULL for the solver's own. `trace` is NULL, or zeroed but for its
 * observer; the trace stays zeroed if the solver has no solve_traced. A maze with no path gives a
 * result, not a failure. The caller frees the solution with mb_solution_free. Fails with
 * MB_ERROR_INPUT on a NULL solver, a bad order or a maze without a start, or with MB_ERROR_MEMORY.
 */
MB_API mb_status mb_solve(const mb_solver *solver, const mb_maze *maze, const char *order,
                          mb_trace *trace, mb_solution *solution, mb_error *error);

/* Frees the path and zeroes the solution. */
MB_API void mb_solution_free(mb_solution *solution);

/* Finds the number of moves in a shortest path, or MB_UNREACHABLE, by a search that shares no code
 * with any solver. Fails with MB_ERROR_INPUT on a maze without a start, or with MB_ERROR_MEMORY. */
MB_API mb_status mb_shortest_length(const mb_maze *maze, int64_t *length, mb_error *error);

/* Checks a solution against `shortest`, from mb_shortest_length. A path must stay on open tiles,
 * repeat no tile, end on a goal and, if `must_be_shortest`, have that length. An answer of "no
 * path" must be true. Fails with MB_ERROR_WRONG and the first fault, or with MB_ERROR_MEMORY. Keeps
 * no pointer. */
MB_API mb_status mb_verify(const mb_maze *maze, const mb_solution *solution, int64_t shortest,
                           bool must_be_shortest, mb_error *error);

#ifdef __cplusplus
}
#endif
#endif
