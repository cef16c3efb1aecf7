/* Set-up and clean-up that the solvers share, so that their times differ only by their searches.
 *
 * A "direction" is an index into the problem's order: 0 for the move that is tried first, up to 3.
 * A "route" is a list of directions, and a "mark" is a tile's byte in a private copy of the grid.
 */
#ifndef SRC_SOLVERS_SCRATCH_H
#define SRC_SOLVERS_SCRATCH_H

#include "src/solvers/hooks.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    DIRECTION_COUNT = 4,
    /* An entered tile has the wall's bit, so one test rules out both walls and entered tiles.
     * 4 is the lowest bit that no kind of tile uses. */
    ENTERED = 4 | MB_WALL,
    DIRECTION_SHIFT = 3 /* a mark's higher bits may keep the direction that led to its tile */
};

/* Returns a private copy of the grid, for marking. */
static inline uint8_t *create_marks(const mb_maze *maze) {
    uint8_t *marks = malloc(mb_grid_size(maze));
    return marks ? memcpy(marks, maze->tiles, mb_grid_size(maze)) : NULL;
}

static inline bool can_enter(uint8_t mark) {
    return !(mark & MB_WALL);
}

static inline uint8_t entered_by(unsigned direction) {
    return (uint8_t)(ENTERED | direction << DIRECTION_SHIFT);
}

/* Allocates room for the longest possible route. Reserving it all at once keeps the allocator out
 * of the search, and so out of the deepest frame. Pages that the route never reaches are never
 * touched. */
static inline uint8_t *create_route(const mb_maze *maze) {
    return malloc((size_t)maze->rows * maze->cols);
}

/* Hands the route over as the path if it led to a goal, and frees it if not. */
static inline mb_outcome finish_route(const mb_problem *problem, mb_outcome outcome, uint8_t *route,
                                      size_t length, mb_path *path) {
    if (outcome != MB_FOUND) {
        free(route);
        return outcome;
    }
    for (size_t i = 0; i < length; i++)
        route[i] = (uint8_t)problem->order[route[i]];
    *path = (mb_path){(char *)route, length};
    return MB_FOUND;
}

/* Reads the path of a known length backwards from the goal, out of marks made by entered_by. */
static inline mb_outcome retrace(const mb_problem *problem, const uint8_t *marks, mb_tile goal,
                                 size_t length, mb_path *path) {
    char *moves = malloc(length + 1);
    if (!moves)
        return MB_OUT_OF_MEMORY;
    mb_tile tile = goal;
    for (size_t i = length; i-- > 0;) {
        unsigned direction = marks[tile] >> DIRECTION_SHIFT;
        moves[i] = problem->order[direction];
        tile -= problem->offset[direction];
    }
    *path = (mb_path){moves, length};
    return MB_FOUND;
}

#endif
