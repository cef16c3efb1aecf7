/* Some path, by depth-first search on an explicit stack.
 *
 * The stack is the path so far, kept as one direction per move. A popped entry says both how to
 * step back and which direction to try next, just as a return does in recursive.c. */
#include "src/solvers/scratch.h"

static mb_outcome search(const mb_problem *problem, uint8_t *restrict marks,
                         uint8_t *restrict stack, size_t *length) {
    mb_tile tile = problem->maze.start;
    size_t height = 0;
    ON_ENTER(problem, tile, tile);
    while (marks[tile] != MB_GOAL) {
        marks[tile] = ENTERED;
        unsigned direction = 0;
        while (!can_enter(marks[tile + problem->offset[direction]])) {
            while (++direction == DIRECTION_COUNT) { /* a dead end: back up */
                ON_LEAVE(problem);
                if (height == 0)
                    return MB_NO_PATH;
                direction = stack[--height];
                tile -= problem->offset[direction];
            }
        }
        ON_ENTER(problem, tile, tile + problem->offset[direction]);
        stack[height++] = (uint8_t)direction;
        tile += problem->offset[direction];
    }
    *length = height;
    return MB_FOUND;
}

SOLVER(stack) {
    uint8_t *marks = create_marks(&problem->maze);
    uint8_t *stack = create_route(&problem->maze);
    size_t length = 0;
    mb_outcome outcome = marks && stack ? search(problem, marks, stack, &length) : MB_OUT_OF_MEMORY;
    free(marks);
    return finish_route(problem, outcome, stack, length, path);
}
