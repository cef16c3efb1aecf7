/* Finds a beeline: a path to a single goal on which every move gets nearer to that goal.
 *
 * The search is depth first, with two moves to choose from: the vertical move towards the goal,
 * then the horizontal move. It crosses open ground at once, and in a maze it gives up within a few
 * tiles. On grids between those extremes it could take long, so it gives up after a fixed number of
 * dead ends per move of the path. */
#ifndef SRC_SOLVERS_BEELINE_H
#define SRC_SOLVERS_BEELINE_H

#include "src/solvers/scratch.h"

enum {
    DEAD_ENDS_PER_MOVE = 8,
    FETCH_ROWS_AHEAD = 64
};

enum {
    VERTICAL,
    HORIZONTAL
};

typedef struct {
    char move;
    int32_t offset;
    uint32_t left; /* moves still to make along this axis */
} axis;

/* `moves` holds the letter that lowers the coordinate, and then the letter that raises it. */
static inline axis axis_between(const mb_maze *maze, uint32_t from, uint32_t to,
                                const char *moves) {
    char move = moves[from < to];
    return (axis){
        .move = move, .offset = mb_offset(maze, move), .left = from < to ? to - from : from - to};
}

/* Returns whether the next tile along `way` is open and worth trying, and records the visit. Each
 * route runs beside the previous route and cannot cross it. So one number per row says which tiles
 * need no second try: the fewest horizontal moves that were left on reaching that row. */
static inline bool try_advance(const mb_maze *maze, uint32_t *fewest, mb_tile tile,
                               const axis *axes, const axis *way) {
    if (way->left == 0 || maze->tiles[tile + way->offset] == MB_WALL)
        return false;
    uint32_t rows_left = axes[VERTICAL].left - (way == &axes[VERTICAL]);
    uint32_t cols_left = axes[HORIZONTAL].left - (way != &axes[VERTICAL]);
    if (cols_left >= fewest[rows_left])
        return false;
    fewest[rows_left] = cols_left;
    return true;
}

static inline bool descend(const mb_problem *problem, axis *axes, uint32_t *fewest, char *moves) {
    const mb_maze *maze = &problem->maze;
    mb_tile tile = maze->start;
    size_t depth = 0;
    size_t dead_ends_left =
        DEAD_ENDS_PER_MOVE * ((size_t)axes[VERTICAL].left + axes[HORIZONTAL].left);
    ON_ENTER(problem, tile, tile);
    while (axes[VERTICAL].left + axes[HORIZONTAL].left > 0) {
        /* On a large grid each new row is a cache miss. */
        if (axes[VERTICAL].left > FETCH_ROWS_AHEAD)
            __builtin_prefetch(maze->tiles + tile +
                               (ptrdiff_t)axes[VERTICAL].offset * FETCH_ROWS_AHEAD);
        axis *way = &axes[VERTICAL];
        bool advances = try_advance(maze, fewest, tile, axes, way);
        if (!advances) {
            way = &axes[HORIZONTAL];
            advances = try_advance(maze, fewest, tile, axes, way);
        }
        if (advances) {
            ON_ENTER(problem, tile, tile + way->offset);
            moves[depth++] = way->move;
            tile += way->offset;
            way->left--;
            continue;
        }
        ON_LEAVE(problem);
        if (depth == 0 || dead_ends_left == 0)
            break;
        dead_ends_left--;
        depth--;
        bool was_horizontal = moves[depth] == axes[HORIZONTAL].move;
        way = &axes[was_horizontal ? HORIZONTAL : VERTICAL];
        tile -= way->offset;
        way->left++;
    }
    if (axes[VERTICAL].left + axes[HORIZONTAL].left == 0)
        return true;
    for (; depth > 0; depth--)
        ON_LEAVE(problem);
    return false;
}

/* MB_NO_PATH means only that no beeline was found. Another path may exist. */
static inline mb_outcome find_beeline(const mb_problem *problem, mb_path *path) {
    const mb_maze *maze = &problem->maze;
    mb_tile start = maze->start, goal = maze->goals[0];
    axis axes[] = {
        [VERTICAL] = axis_between(maze, mb_row_of(maze, start), mb_row_of(maze, goal), "UD"),
        [HORIZONTAL] = axis_between(maze, mb_col_of(maze, start), mb_col_of(maze, goal), "LR")};
    size_t length = (size_t)axes[VERTICAL].left + axes[HORIZONTAL].left;
    char *moves = malloc(length + 1);
    size_t rows_bytes = (axes[VERTICAL].left + 1) * sizeof(uint32_t);
    uint32_t *fewest = malloc(rows_bytes);
    mb_outcome outcome = MB_OUT_OF_MEMORY;
    if (moves && fewest) {
        /* Each row begins at UINT32_MAX, which means that no route has reached it. */
        memset(fewest, 0xFF, rows_bytes);
        outcome = descend(problem, axes, fewest, moves) ? MB_FOUND : MB_NO_PATH;
    }
    free(fewest);
    if (outcome == MB_FOUND)
        *path = (mb_path){.moves = moves, .length = length};
    else
        free(moves);
    return outcome;
}

#endif
