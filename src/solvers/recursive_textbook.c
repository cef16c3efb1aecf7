/* Some path, by recursive depth-first search, as a first course writes it.
 *
 * The call chain is the path so far. Each call adds its position on the way back from a goal, so
 * the route comes out backwards. The path and the counters are the same as in stack.c. */
#include "src/solvers/textbook.h"

static REAL_CALL mb_outcome visit(textbook_search *search, int row, int col) {
    mb_outcome outcome = *tile_at(search, row, col) == MB_GOAL ? MB_FOUND : MB_NO_PATH;
    *tile_at(search, row, col) = VISITED;
    for (int direction = 0; direction < DIRECTION_COUNT && outcome == MB_NO_PATH; direction++) {
        int next_row = row + search->row_step[direction];
        int next_col = col + search->col_step[direction];
        if (is_free(search, next_row, next_col)) {
            ON_MOVE(search, row, col, next_row, next_col);
            outcome = visit(search, next_row, next_col);
        }
    }
    ON_LEAVE_IF(search->problem, outcome == MB_NO_PATH);
    if (outcome == MB_FOUND && !push(search, row, col))
        return MB_OUT_OF_MEMORY;
    return outcome;
}

static void reverse(mb_point *route, size_t length) {
    for (size_t i = 0; i < length / 2; i++) {
        mb_point first = route[i];
        route[i] = route[length - 1 - i];
        route[length - 1 - i] = first;
    }
}

SOLVER(recursive_textbook) {
    textbook_search search;
    if (!begin_search(problem, &search))
        return MB_OUT_OF_MEMORY;
    ON_ENTER(problem, problem->maze.start, problem->maze.start);
    mb_point start = mb_start_point(problem);
    mb_outcome outcome = visit(&search, start.row, start.col);
    reverse(search.route, search.length);
    return end_search(&search, outcome, path);
}
