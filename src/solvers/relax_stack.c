/* A shortest path, by relaxation on an explicit stack.
 *
 * This makes the same search as relax.c, step for step. The route is also the stack: its last entry
 * says how to step back and which direction to try next. */
#include "src/solvers/relaxation.h"

static void explore(relaxation *search) {
    const mb_problem *problem = search->problem;
    const uint8_t *tiles = problem->maze.tiles;
    uint32_t *distance = search->distance;
    uint8_t *stack = search->route;
    mb_tile tile = problem->maze.start;
    for (uint32_t depth = 0;; depth++) {
        unsigned direction = 0;
        if (tiles[tile] == MB_GOAL) {
            keep_if_shorter(search, depth);
            direction = DIRECTION_COUNT;
        }
        for (;; direction++) {
            if (direction == DIRECTION_COUNT) { /* nothing left to improve from here: back up */
                ON_LEAVE(problem);
                if (depth == 0)
                    return;
                direction = stack[--depth];
                tile -= problem->offset[direction];
            } else if (depth + 1 < distance[tile + problem->offset[direction]]) {
                break;
            }
        }
        ON_ENTER(problem, tile, tile + problem->offset[direction]);
        tile += problem->offset[direction];
        distance[tile] = depth + 1;
        stack[depth] = (uint8_t)direction;
    }
}

SOLVER(relax_stack) {
    return run_relaxation(problem, path, explore);
}
