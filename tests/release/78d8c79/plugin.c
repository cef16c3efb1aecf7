/* A plug-in that uses every field of the released interface. It is compiled against the kept
 * headers, so it fails if a public struct has moved. It walks a one-row corridor. */
#include <mazebench/solver.h>
#include <stdlib.h>
#include <string.h>

static void *prepare(const mb_problem *problem) {
    mb_tile *goal = malloc(sizeof *goal);
    if (goal)
        *goal = problem->maze.goals[problem->maze.goal_count - 1];
    return goal;
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    const mb_tile *goal = problem->prepared;
    if (memcmp(problem->order, "RLUD", 4) != 0 || problem->maze.tiles[*goal] != MB_GOAL)
        return MB_NO_PATH;
    path->moves = malloc(mb_grid_size(&problem->maze));
    if (!path->moves)
        return MB_OUT_OF_MEMORY;
    mb_tile tile = problem->maze.start;
    mb_trace_enter(problem, tile, tile);
    while (tile != *goal) {
        mb_trace_enter(problem, tile, tile + problem->offset[0]);
        mb_trace_leave(problem);
        tile += problem->offset[0];
        path->moves[path->length++] = problem->order[0];
    }
    return MB_FOUND;
}

const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = "released",
                             .flags = MB_SHORTEST,
                             .solve = solve,
                             .solve_traced = solve,
                             .prepare = prepare,
                             .release = free,
                             .order = "RLUD",
                             .summary = "walks to the right"};
