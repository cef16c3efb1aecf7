/* The registry of built-in solvers, and running one in the caller's process. */
#include "src/fail.h"
#include "src/int_grid.h"
#include "src/problem.h"
#include "src/solvers/list.h"

#include <stdlib.h>
#include <string.h>

#define DECLARE(id, ...) mb_solve_fn solve_##id##_plain, solve_##id##_traced;
BUILT_IN_SOLVERS(DECLARE)

#define ROW(id, solver_name, solver_flags, default_order, ...)                                     \
    {.interface_version = MB_SOLVER_INTERFACE,                                                     \
     .name = (solver_name),                                                                        \
     .flags = (solver_flags),                                                                      \
     .solve = solve_##id##_plain,                                                                  \
     .solve_traced = solve_##id##_traced,                                                          \
     .order = (default_order),                                                                     \
     .summary = __VA_ARGS__},
static const mb_solver solvers[] = {BUILT_IN_SOLVERS(ROW)};

const mb_solver *mb_solver_at(size_t index) {
    return index < COUNT_OF(solvers) ? &solvers[index] : NULL;
}

const mb_solver *mb_solver_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(solvers); i++)
        if (strcmp(solvers[i].name, name) == 0)
            return &solvers[i];
    return NULL;
}

bool is_order(const char *text) {
    return strlen(text) == 4 && strspn("URDL", text) == 4;
}

mb_problem make_problem(const mb_solver *solver, const mb_maze *maze, const char *order) {
    if (!order)
        order = solver->order ? solver->order : "URDL";
    mb_problem problem = {.maze = *maze};
    for (int direction = 0; direction < 4; direction++) {
        problem.order[direction] = order[direction];
        problem.offset[direction] = mb_offset(maze, order[direction]);
    }
    return problem;
}

/* Makes the moves a terminated string, and releases the room that the solver did not use. */
static bool terminate_moves(mb_path *path) {
    char *moves = realloc(path->moves, path->length + 1);
    if (!moves)
        return false;
    moves[path->length] = '\0';
    path->moves = moves;
    return true;
}

mb_status mb_solve(const mb_solver *solver, const mb_maze *maze, const char *order, mb_trace *trace,
                   mb_solution *solution, mb_error *error) {
    *solution = (mb_solution){0};
    if (!solver)
        return BAD_INPUT(error, "there is no such solver");
    if (order && !is_order(order))
        return BAD_INPUT(error, "the order '%s' is not a permutation of URDL", order);
    if (maze->start == MB_NO_TILE)
        return BAD_INPUT(error, "the maze has no start");
    mb_problem problem = make_problem(solver, maze, order);
    if (solver->prepare) {
        problem.prepared = solver->prepare(&problem);
        if (!problem.prepared)
            return NO_MEMORY(error);
    }
    problem.trace = solver->solve_traced ? trace : NULL;
    mb_solve_fn *solve = problem.trace ? solver->solve_traced : solver->solve;
    mb_outcome outcome = solve(&problem, &solution->path);
    if (problem.prepared && solver->release)
        solver->release(problem.prepared);
    solution->found = outcome == MB_FOUND && terminate_moves(&solution->path);
    if (!solution->found)
        mb_solution_free(solution);
    return solution->found || outcome == MB_NO_PATH ? MB_OK : NO_MEMORY(error);
}

void mb_solution_free(mb_solution *solution) {
    free(solution->path.moves);
    *solution = (mb_solution){0};
}
