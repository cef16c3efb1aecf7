/* A solver as a textbook has it, and the few lines that make it a plug-in.
 *
 * It knows of one goal, so tell `check`: mazebench check --plugin textbook.c --goal tile */
#include <mazebench/solver.h>

/* The textbook's part: backtracking in a global array, where 1 is a wall and 2 is visited. */

#define MAX 1024

static int maze[MAX][MAX];
static int rows, cols;
static int route[MAX * MAX][2];
static int route_length;

static int find_route(int row, int col, int goal_row, int goal_col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || maze[row][col] != 0)
        return 0;
    maze[row][col] = 2;
    route[route_length][0] = row;
    route[route_length][1] = col;
    route_length++;
    if ((row == goal_row && col == goal_col) || find_route(row - 1, col, goal_row, goal_col) ||
        find_route(row, col + 1, goal_row, goal_col) ||
        find_route(row + 1, col, goal_row, goal_col) ||
        find_route(row, col - 1, goal_row, goal_col))
        return 1;
    route_length--;
    return 0;
}

/* The glue. */

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    if (!mb_fill_grid(problem, maze, MAX, MAX, 0, 1))
        return MB_OUT_OF_MEMORY;
    rows = (int)problem->maze.rows;
    cols = (int)problem->maze.cols;
    route_length = 0;
    mb_point start = mb_start_point(problem);
    mb_point goal = mb_goal_point(problem);
    find_route(start.row, start.col, goal.row, goal.col);
    return mb_path_from_points(problem, route, route_length, path);
}

const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = "textbook",
                             .flags = MB_RECURSIVE,
                             .solve = solve};
