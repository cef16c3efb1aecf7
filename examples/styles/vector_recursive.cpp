/* Recursive depth-first search. On the way back from the goal, each call adds its position to a
 * std::vector. It is the pair of both vector_stack.cpp and std_stack.cpp. */
#include <mazebench/solver.h>
#include <vector>

static const int row_step[4] = {-1, 0, 1, 0}, col_step[4] = {0, 1, 0, -1};
static mb_maze maze; /* a tile that has been entered is made a wall */

static uint8_t *tile_at(int row, int col) {
    return &maze.tiles[(row + 1) * maze.stride + col + 1]; /* walls pad it on every side */
}

static bool search(int row, int col, std::vector<mb_point> &route) {
    bool found = *tile_at(row, col) == MB_GOAL;
    *tile_at(row, col) = MB_WALL;
    for (int direction = 0; direction < 4 && !found; direction++)
        if (*tile_at(row + row_step[direction], col + col_step[direction]) != MB_WALL)
            found = search(row + row_step[direction], col + col_step[direction], route);
    if (found)
        route.push_back({row, col});
    return found;
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    maze = problem->maze;
    std::vector<mb_point> route;
    mb_point start = mb_start_point(problem);
    if (!search(start.row, start.col, route))
        return MB_NO_PATH;
    return mb_path_from_points(problem, route.data(), route.size(), path);
}

const mb_solver mb_plugin = {MB_SOLVER_INTERFACE,
                             "vector-recursive",
                             MB_RECURSIVE,
                             solve,
                             nullptr,
                             nullptr,
                             nullptr,
                             nullptr,
                             nullptr};
