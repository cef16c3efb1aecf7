/* Recursive depth-first search that writes its route as one byte per level, like the built-in
 * `recursive`. Its pair is byte_stack.c. */
#include <mazebench/solver.h>
#include <stdbool.h>
#include <stdlib.h>

static uint8_t *tiles; /* a tile that has been entered is made a wall */
static const int32_t *offset;
static uint8_t *route; /* the route, as indexes into `offset` */
static size_t length;

static bool search(mb_tile tile, size_t depth) {
    if (tiles[tile] == MB_GOAL) {
        length = depth;
        return true;
    }
    tiles[tile] = MB_WALL;
    for (unsigned direction = 0; direction < 4; direction++) {
        mb_tile next = tile + offset[direction];
        if (tiles[next] != MB_WALL && search(next, depth + 1)) {
            route[depth] = (uint8_t)direction;
            return true;
        }
    }
    return false;
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    tiles = problem->maze.tiles;
    offset = problem->offset;
    route = malloc(mb_grid_size(&problem->maze));
    if (!route)
        return MB_OUT_OF_MEMORY;
    path->moves = (char *)route;
    if (!search(problem->maze.start, 0))
        return MB_NO_PATH;
    for (size_t i = 0; i < length; i++)
        path->moves[i] = problem->order[route[i]];
    path->length = length;
    return MB_FOUND;
}

const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = "byte-recursive",
                             .flags = MB_RECURSIVE,
                             .solve = solve};
