/* A textbook fault: the count of columns stands in for the count of rows. */
#include <mazebench/solver.h>
#include <stdlib.h>
#include <string.h>

mb_solve_fn solve_bfs_plain;

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    mb_problem believed = *problem;
    mb_maze *maze = &believed.maze;
    maze->tiles = malloc(mb_grid_size(maze));
    if (!maze->tiles)
        return MB_OUT_OF_MEMORY;
    memcpy(maze->tiles, problem->maze.tiles, mb_grid_size(maze));
    for (uint32_t row = maze->cols; row < maze->rows; row++)
        memset(maze->tiles + mb_tile_at(maze, row, 0), MB_WALL, maze->cols);
    mb_outcome outcome = solve_bfs_plain(&believed, path);
    free(maze->tiles);
    return outcome;
}

const mb_solver mb_plugin = {MB_SOLVER_INTERFACE, "last-row-fault", MB_SHORTEST, solve};
