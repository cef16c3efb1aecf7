/* A breadth-first search through the helpers that this release added for textbook solvers. It is
 * compiled against the kept headers, and is the plug-in of the runs beside it. */
#include <mazebench/solver.h>

enum {
    SIDE = 32,
    FLOOR = 0,
    WALL = 1,
    SEEN = 2
};

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    static const mb_point steps[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    int grid[SIDE][SIDE];
    mb_point queue[SIDE * SIDE], route[SIDE * SIDE];
    size_t parents[SIDE * SIDE], queued = 0;
    if (!mb_fill_grid(problem, grid, SIDE, SIDE, FLOOR, WALL))
        return MB_OUT_OF_MEMORY;
    mb_point start = mb_start_point(problem), goal = mb_goal_point(problem);
    grid[start.row][start.col] = SEEN;
    queue[queued++] = start;
    for (size_t next = 0; next < queued; next++) {
        mb_point here = queue[next];
        if (here.row == goal.row && here.col == goal.col) {
            size_t count = 0;
            for (size_t i = next; i > 0; i = parents[i])
                route[count++] = queue[i];
            route[count++] = start;
            return mb_path_from_points(problem, route, count, path);
        }
        for (int i = 0; i < 4; i++) {
            mb_point to = {here.row + steps[i].row, here.col + steps[i].col};
            if (to.row < 0 || to.row >= (int)problem->maze.rows || to.col < 0 ||
                to.col >= (int)problem->maze.cols || grid[to.row][to.col] != FLOOR)
                continue;
            grid[to.row][to.col] = SEEN;
            parents[queued] = next;
            queue[queued++] = to;
        }
    }
    return MB_NO_PATH;
}

const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = "textbook",
                             .flags = MB_SHORTEST,
                             .solve = solve};
