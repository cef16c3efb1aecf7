/* Some path, by depth-first search on an explicit stack, as a first course writes it.
 *
 * The stack is the path so far, kept as positions. It does not say which direction is next, so
 * after a pop all four are tried again. The path and the counters are the same as in stack.c. */
#include "src/solvers/textbook.h"

/* Moves `at` to its first free neighbour. Returns false if there is none. */
static bool advance(const textbook_search *search, mb_point *at) {
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int row = at->row + search->row_step[direction];
        int col = at->col + search->col_step[direction];
        if (is_free(search, row, col)) {
            ON_MOVE(search, at->row, at->col, row, col);
            *at = (mb_point){row, col};
            return true;
        }
    }
    return false;
}

static mb_outcome explore(textbook_search *search, mb_point at) {
    while (push(search, at.row, at.col)) {
        if (*tile_at(search, at.row, at.col) == MB_GOAL)
            return MB_FOUND;
        *tile_at(search, at.row, at.col) = VISITED;
        while (!advance(search, &at)) { /* a dead end: back up */
            ON_LEAVE(search->problem);
            if (--search->length == 0)
                return MB_NO_PATH;
            at = search->route[search->length - 1];
        }
    }
    return MB_OUT_OF_MEMORY;
}

SOLVER(stack_textbook) {
    textbook_search search;
    if (!begin_search(problem, &search))
        return MB_OUT_OF_MEMORY;
    ON_ENTER(problem, problem->maze.start, problem->maze.start);
    mb_outcome outcome = explore(&search, mb_start_point(problem));
    return end_search(&search, outcome, path);
}
