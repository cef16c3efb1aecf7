/* A plug-in that keeps its left hand on the wall. It is right on every perfect maze, and wrong when
 * the goal stands on an island, away from the wall that it follows. `mazebench check` finds that.
 *
 * A path may not repeat a tile, so when the walk comes back to one, the loop is cut out. */
#include <mazebench/solver.h>
#include <stdlib.h>

static const char clockwise[] = "URDL";

static int is_open(const mb_maze *maze, mb_tile tile, unsigned heading) {
    return maze->tiles[tile + mb_offset(maze, clockwise[heading % 4])] != MB_WALL;
}

static void step(const mb_maze *maze, unsigned heading, mb_tile *tile, char *on_path,
                 mb_path *path) {
    mb_tile next = *tile + mb_offset(maze, clockwise[heading]);
    if (!on_path[next]) {
        on_path[next] = 1;
        path->moves[path->length++] = clockwise[heading];
        *tile = next;
    }
    while (*tile != next && path->length > 0) {
        on_path[*tile] = 0;
        *tile -= mb_offset(maze, path->moves[--path->length]);
    }
}

static mb_outcome follow(const mb_maze *maze, char *on_path, mb_path *path) {
    mb_tile tile = maze->start;
    on_path[tile] = 1;
    while (maze->tiles[tile] != MB_GOAL && is_open(maze, tile, 0)) /* walk up to a wall */
        step(maze, 0, &tile, on_path, path);
    unsigned heading = 1;
    /* After this many moves the walk must have come full circle. */
    for (size_t moves = 0; maze->tiles[tile] != MB_GOAL && moves < 4 * mb_grid_size(maze);
         moves++) {
        unsigned turn = 3; /* left first, then ahead, right and back */
        while (turn < 7 && !is_open(maze, tile, heading + turn))
            turn++;
        if (turn == 7)
            break;
        heading = (heading + turn) % 4;
        step(maze, heading, &tile, on_path, path);
    }
    return maze->tiles[tile] == MB_GOAL ? MB_FOUND : MB_NO_PATH;
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    char *on_path = calloc(mb_grid_size(&problem->maze), 1);
    path->moves = calloc(mb_grid_size(&problem->maze), 1);
    mb_outcome outcome =
        on_path && path->moves ? follow(&problem->maze, on_path, path) : MB_OUT_OF_MEMORY;
    free(on_path);
    return outcome;
}

const mb_solver mb_plugin = {
    .interface_version = MB_SOLVER_INTERFACE, .name = "wall_follower", .solve = solve};
