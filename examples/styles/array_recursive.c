/* Recursive depth-first search. On the way back from the goal, each call adds its position to a
 * growing C array. Its pair is array_stack.c. */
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
    bool found = *tile_at(row, col) == MB_GOAL;
    *tile_at(row, col) = MB_WALL;
    for (int direction = 0; direction < 4 && !found; direction++)
        if (*tile_at(row + row_step[direction], col + col_step[direction]) != MB_WALL)
            found = search(row + row_step[direction], col + col_step[direction]);
    if (found)
        push(row, col);
    return found;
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

const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = "array-recursive",
                             .flags = MB_RECURSIVE,
                             .solve = solve};
