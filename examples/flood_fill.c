/* A flood fill, by recursion and on an explicit stack. Both count the tiles that the start reaches.
 *
 *     mazebench stress --plugin flood_fill.c --answer area
 *     mazebench stress --plugin flood_fill.c --answer area --cflags -DEXPLICIT_STACK
 *
 * Every solve gets a clean maze, so a tile is filled by making it a wall. */
#include <mazebench/solver.h>
#include <stdlib.h>

#ifndef EXPLICIT_STACK

/* In an empty room, nearly every tile has a call in progress at once. */
static size_t fill(const mb_problem *problem, mb_tile tile) {
    if (problem->maze.tiles[tile] == MB_WALL)
        return 0;
    problem->maze.tiles[tile] = MB_WALL;
    size_t area = 1;
    for (int direction = 0; direction < 4; direction++)
        area += fill(problem, tile + problem->offset[direction]);
    return area;
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    path->length = fill(problem, problem->maze.start);
    return MB_FOUND;
}

const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = "recursive_fill",
                             .flags = MB_RECURSIVE,
                             .solve = solve};

#else

/* A tile is filled as it is pushed, so the stack holds none twice. */
static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    uint8_t *tiles = problem->maze.tiles;
    mb_tile *stack = malloc(mb_grid_size(&problem->maze) * sizeof *stack);
    if (!stack)
        return MB_OUT_OF_MEMORY;
    size_t height = 0;
    stack[height++] = problem->maze.start;
    tiles[problem->maze.start] = MB_WALL;
    while (height > 0) {
        mb_tile tile = stack[--height];
        path->length++;
        for (int direction = 0; direction < 4; direction++) {
            mb_tile next = tile + problem->offset[direction];
            if (tiles[next] == MB_WALL)
                continue;
            tiles[next] = MB_WALL;
            stack[height++] = next;
        }
    }
    free(stack);
    return MB_FOUND;
}

const mb_solver mb_plugin = {
    .interface_version = MB_SOLVER_INTERFACE, .name = "stack_fill", .solve = solve};

#endif
