/* A shortest path, by relaxation on an explicit stack.
 *
 * The search of relax.c, step for step. The route doubles as the stack: its top turn says how to
 * step back and which direction to try next. */
#include "src/solvers/relaxation.h"

static void explore(relaxation *search) {
    const mb_problem *problem = search->problem;
    const uint8_t *tiles = problem->maze.tiles;
    uint32_t *distance = search->distance;
    uint8_t *stack = search->route;
    mb_tile tile = problem->maze.start;
    for (uint32_t depth = 0;; depth++) {
        unsigned turn = 0;
        if (tiles[tile] == MB_GOAL) {
            keep_if_shorter(search, depth);
            turn = TURNS;
        }
        for (;; turn++) {
            if (turn == TURNS) { /* nothing left to improve from here: back up */
                ON_LEAVE(problem);
                if (depth == 0)
                    return;
                turn = stack[--depth];
                tile -= problem->offset[turn];
            } else if (depth + 1 < distance[tile + problem->offset[turn]]) {
                break;
            }
        }
        ON_ENTER(problem, tile, tile + problem->offset[turn]);
        tile += problem->offset[turn];
        distance[tile] = depth + 1;
        stack[depth] = (uint8_t)turn;
    }
}

SOLVER(relax_stack) {
    return run_relaxation(problem, path, explore);
}
