/* Some path, by depth-first search with one real call per tile.
 *
 * The call chain is the path so far. It is written down only on the way back from a goal. The path
 * and the counters are the same as in stack.c. */
#include "src/solvers/scratch.h"

typedef struct {
    const mb_problem *problem;
    uint8_t *marks;
    uint8_t *route;
    size_t length;
} search_state;

static REAL_CALL bool visit(search_state *search, mb_tile tile, uint32_t depth) {
    if (search->marks[tile] == MB_GOAL) {
        search->length = depth;
        return true;
    }
    search->marks[tile] = ENTERED;
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
        mb_tile next = tile + search->problem->offset[direction];
        if (!can_enter(search->marks[next]))
            continue;
        ON_ENTER(search->problem, tile, next);
        if (visit(search, next, depth + 1)) {
            search->route[depth] = (uint8_t)direction;
            return true;
        }
        ON_LEAVE(search->problem);
    }
    return false;
}

SOLVER(recursive) {
    const mb_maze *maze = &problem->maze;
    search_state search = {problem, create_marks(maze), create_route(maze), 0};
    mb_outcome outcome = MB_OUT_OF_MEMORY;
    if (search.marks && search.route) {
        ON_ENTER(problem, maze->start, maze->start);
        outcome = visit(&search, maze->start, 0) ? MB_FOUND : MB_NO_PATH;
        ON_LEAVE_IF(problem, outcome == MB_NO_PATH);
    }
    free(search.marks);
    return finish_route(problem, outcome, search.route, search.length, path);
}
