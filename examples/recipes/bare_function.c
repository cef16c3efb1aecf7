/* A function that only says whether there is a way, and the glue that makes it a plug-in. */
#include <mazebench/solver.h>

#define N 10

/* From row, col to the bottom right corner. 1 is a wall, or a tile that was visited. */
static int has_way(int maze[N][N], int rows, int cols, int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || maze[row][col])
        return 0;
    maze[row][col] = 1;
    return (row == rows - 1 && col == cols - 1) || has_way(maze, rows, cols, row + 1, col) ||
           has_way(maze, rows, cols, row, col + 1) || has_way(maze, rows, cols, row - 1, col) ||
           has_way(maze, rows, cols, row, col - 1);
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    (void)path; /* a length, an area or a count would go into path->length */
    int maze[N][N];
    if (!mb_fill_grid(problem, maze, N, N, 0, 1))
        return MB_OUT_OF_MEMORY;
    int found = has_way(maze, (int)problem->maze.rows, (int)problem->maze.cols, 0, 0);
    return found ? MB_FOUND : MB_NO_PATH;
}

const mb_solver mb_plugin = {
    .interface_version = MB_SOLVER_INTERFACE, .name = "bare", .solve = solve};
