/* Depth-first search on an explicit stack of one byte per level, like the built-in `stack`. The
 * byte says how to step back, and which direction is next. Its pair is byte_recursive.c. */
#include <mazebench/solver.h>
#include <stdbool.h>
#include <stdlib.h>

static uint8_t *tiles; /* a tile that has been entered is made a wall */
static const int32_t *offset;
static uint8_t *route; /* the route, as indexes into `offset` */
static size_t length;

static bool search(mb_tile tile, size_t depth) {
    while (tiles[tile] != MB_GOAL) {
        tiles[tile] = MB_WALL;
        unsigned direction = 0;
        while (tiles[tile + offset[direction]] == MB_WALL) {
            while (++direction == 4) { /* a dead end: back up */
                if (depth == 0)
                    return false;
                direction = route[--depth];
                tile -= offset[direction];
            }
        }
        route[depth++] = (uint8_t)direction;
        tile += offset[direction];
    }
    length = depth;
    return true;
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

const mb_solver mb_plugin = {
    .interface_version = MB_SOLVER_INTERFACE, .name = "byte-stack", .solve = solve};
