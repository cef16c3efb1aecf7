/* A shortest path, by recursive relaxation.
 *
 * This is depth-first search in which each tile keeps the length of the best route to it, and a
 * shorter route may enter the tile again. A perfect maze has one route per tile, so the work is
 * linear; cycles make it about quadratic. Distances only fall, so a return undoes nothing. */
#include "src/solvers/relaxation.h"

static REAL_CALL void visit(relaxation *search, mb_tile tile, uint32_t depth) {
    if (search->problem->maze.tiles[tile] == MB_GOAL) {
        keep_if_shorter(search, depth);
        return;
    }
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
        mb_tile next = tile + search->problem->offset[direction];
        if (depth + 1 >= search->distance[next])
            continue;
        search->distance[next] = depth + 1;
        search->route[depth] = (uint8_t)direction;
        ON_ENTER(search->problem, tile, next);
        visit(search, next, depth + 1);
        ON_LEAVE(search->problem);
    }
}

static void explore(relaxation *search) {
    visit(search, search->problem->maze.start, 0);
    ON_LEAVE(search->problem);
}

SOLVER(relax) {
    return run_relaxation(problem, path, explore);
}
