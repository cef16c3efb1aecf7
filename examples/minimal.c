/* The smallest useful plug-in: recursive depth-first search. */
#include <mazebench/solver.h>
#include <stdlib.h>

static int visit(const mb_problem *problem, char *seen, mb_tile tile, mb_path *path) {
    if (problem->maze.tiles[tile] == MB_WALL || seen[tile])
        return 0;
    if (problem->maze.tiles[tile] == MB_GOAL)
        return 1;
    seen[tile] = 1;
    for (int direction = 0; direction < 4; direction++) {
        path->moves[path->length++] = problem->order[direction];
        if (visit(problem, seen, tile + problem->offset[direction], path))
            return 1;
        path->length--;
    }
    return 0;
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    char *seen = calloc(mb_grid_size(&problem->maze), 1);
    path->moves = malloc(mb_grid_size(&problem->maze)); /* mazebench frees it */
    mb_outcome outcome = MB_OUT_OF_MEMORY;
    if (seen && path->moves)
        outcome = visit(problem, seen, problem->maze.start, path) ? MB_FOUND : MB_NO_PATH;
    free(seen);
    return outcome;
}

const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = "minimal",
                             .flags = MB_RECURSIVE,
                             .solve = solve};
