/* Depth-first search on an explicit stack of positions, in a std::stack. After a pop it tries all
 * four directions again. Its pair is vector_recursive.cpp. */
#include <mazebench/solver.h>
#include <stack>
#include <vector>

static const int row_step[4] = {-1, 0, 1, 0}, col_step[4] = {0, 1, 0, -1};
static mb_maze maze; /* a tile that has been entered is made a wall */

static uint8_t *tile_at(int row, int col) {
    return &maze.tiles[(row + 1) * maze.stride + col + 1]; /* walls pad it on every side */
}

static bool search(int row, int col, std::vector<mb_point> &route) {
    std::stack<mb_point> stack;
    stack.push({row, col});
    while (!stack.empty()) {
        mb_point top = stack.top();
        if (*tile_at(top.row, top.col) == MB_GOAL)
            break;
        *tile_at(top.row, top.col) = MB_WALL;
        int direction = 0;
        while (direction < 4 &&
               *tile_at(top.row + row_step[direction], top.col + col_step[direction]) == MB_WALL)
            direction++;
        if (direction < 4)
            stack.push({top.row + row_step[direction], top.col + col_step[direction]});
        else
            stack.pop();
    }
    for (; !stack.empty(); stack.pop())
        route.push_back(stack.top());
    return !route.empty();
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    maze = problem->maze;
    std::vector<mb_point> route;
    mb_point start = mb_start_point(problem);
    if (!search(start.row, start.col, route))
        return MB_NO_PATH;
    return mb_path_from_points(problem, route.data(), route.size(), path);
}

const mb_solver mb_plugin = {
    MB_SOLVER_INTERFACE, "std-stack", 0, solve, nullptr, nullptr, nullptr, nullptr, nullptr};
