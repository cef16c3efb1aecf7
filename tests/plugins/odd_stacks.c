/* Two recursive searches whose use of the stack a corridor does not show. One never marks a tile,
 * and with LOCAL_MARKS the other keeps its marks in an array on the stack. */
#include <mazebench/solver.h>
#include <string.h>

static int search(const mb_problem *problem, char *marks, mb_tile from, mb_tile tile) {
    if (problem->maze.tiles[tile] == MB_WALL || (marks && marks[tile]))
        return 0;
    mb_trace_enter(problem, from, tile);
    if (marks)
        marks[tile] = 1;
    int found = problem->maze.tiles[tile] == MB_GOAL;
    for (int direction = 0; direction < 4 && !found; direction++)
        found = search(problem, marks, tile, tile + problem->offset[direction]);
    mb_trace_leave(problem);
    return found;
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    (void)path;
#ifdef LOCAL_MARKS
    char marks[mb_grid_size(&problem->maze)];
    memset(marks, 0, sizeof marks);
#else
    char *marks = NULL;
#endif
    mb_tile start = problem->maze.start;
    return search(problem, marks, start, start) ? MB_FOUND : MB_NO_PATH;
}

const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = "odd",
                             .flags = MB_RECURSIVE,
                             .solve = solve,
                             .solve_traced = solve};
