/* Depth-first search on an explicit stack of positions, in a growing C array. After a pop it tries
 * all four directions again. Its pair is array_recursive.c. */
#include <mazebench/solver.h>
#include <stdbool.h>
#include <stdlib.h>

static const int row_step[4] = {-1, 0, 1, 0}, col_step[4] = {0, 1, 0, -1};
static mb_maze maze; /* a tile that has been entered is made a wall */
static mb_point *route;
static size_t length, capacity;

static uint8_t *tile_at(int row, int col) {
    return &maze.tiles[(row + 1) * maze.stride + col + 1]; /* walls pad it on every side */
}

static void push(int row, int col) {
    if (length == capacity) {
        capacity = capacity ? 2 * capacity : 64;
        mb_point *larger = realloc(route, capacity * sizeof *route);
        if (!larger)
            abort();
        route = larger;
    }
    route[length++] = (mb_point){row, col};
}

static bool search(int row, int col) {
    push(row, col);
    while (length > 0) {
        row = route[length - 1].row;
        col = route[length - 1].col;
        if (*tile_at(row, col) == MB_GOAL)
            return true;
        *tile_at(row, col) = MB_WALL;
        int direction = 0;
        while (direction < 4 &&
               *tile_at(row + row_step[direction], col + col_step[direction]) == MB_WALL)
            direction++;
        if (direction < 4)
            push(row + row_step[direction], col + col_step[direction]);
        else
            length--;
    }
    return false;
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    maze = problem->maze;
    route = NULL;
    length = capacity = 0;
    mb_point start = mb_start_point(problem);
    mb_outcome outcome = MB_NO_PATH;
    if (search(start.row, start.col))
        outcome = mb_path_from_points(problem, route, length, path);
    free(route);
    return outcome;
}

const mb_solver mb_plugin = {
    .interface_version = MB_SOLVER_INTERFACE, .name = "array-stack", .solve = solve};
