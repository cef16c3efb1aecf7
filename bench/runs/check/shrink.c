#include "bench/runs/check/cases.h"
#include "bench/runs/check/check.h"

enum {
    HANG_SPEED_UP = 10 /* each candidate that still hangs costs a whole time-out */
};

#define NONE UINT32_MAX

typedef struct {
    uint32_t dropped_row, dropped_col;
    mb_tile demoted; /* a goal becomes open, an open tile a wall */
} edit;

/* Edits are numbered through the rows, the columns and then the tiles. */
static size_t edit_count(const mb_maze *maze) {
    return maze->rows + maze->cols + mb_grid_size(maze) - 1;
}

static edit nth_edit(const mb_maze *maze, uint32_t index) {
    if (index < maze->rows)
        return (edit){index, NONE, MB_NO_TILE};
    index -= maze->rows;
    if (index < maze->cols)
        return (edit){NONE, index, MB_NO_TILE};
    return (edit){NONE, NONE, index - maze->cols + 1};
}

static bool is_possible(const mb_maze *maze, edit change) {
    if (change.demoted != MB_NO_TILE)
        return maze->tiles[change.demoted] == MB_GOAL
                   ? maze->goal_count > 1
                   : maze->tiles[change.demoted] == MB_OPEN && change.demoted != maze->start;
    return change.dropped_row != mb_row_of(maze, maze->start) &&
           change.dropped_col != mb_col_of(maze, maze->start);
}

static known_maze edited(const mb_maze *from, edit change) {
    known_maze known;
    mb_maze *to = &known.maze;
    must_succeed(mb_maze_create(from->rows - (change.dropped_row != NONE),
                                from->cols - (change.dropped_col != NONE), to, NULL));
    for (uint32_t row = 0; row < to->rows; row++)
        for (uint32_t col = 0; col < to->cols; col++) {
            mb_tile source = mb_tile_at(from, row + (row >= change.dropped_row),
                                        col + (col >= change.dropped_col));
            uint8_t kind = from->tiles[source];
            if (source == change.demoted)
                kind = kind == MB_GOAL ? MB_OPEN : MB_WALL;
            to->tiles[mb_tile_at(to, row, col)] = kind == MB_WALL ? MB_WALL : MB_OPEN;
            if (kind == MB_GOAL)
                must_succeed(mb_maze_add_goal(to, row, col, NULL));
            if (source == from->start)
                to->start = mb_tile_at(to, row, col);
        }
    must_succeed(mb_shortest_length(to, &known.shortest, NULL));
    return known;
}

/* Returns, in `kept`, whether the edit was made. */
static bool try_edit(check_result *failure, edit change, run_status status, bool *kept,
                     mb_error *error) {
    known_maze candidate = edited(&failure->culprit.maze, change);
    trial attempt = failure->attempt;
    attempt.mazes = &candidate;
    if (status == STATUS_TIMEOUT)
        attempt.limits.timeout_ns /= HANG_SPEED_UP;
    reading result;
    bool ok = run_once(&attempt, &result, NULL, error);
    *kept = ok && result.status == status;
    mb_maze_free(*kept ? &failure->culprit.maze : &candidate.maze);
    if (*kept)
        failure->culprit = candidate;
    return ok;
}

bool shrink(check_result *failure, run_status status, mb_error *error) {
    const mb_maze *maze = &failure->culprit.maze;
    for (bool shrunk = true; shrunk;) {
        shrunk = false;
        for (uint32_t index = 0; index < edit_count(maze);) {
            edit change = nth_edit(maze, index);
            bool kept = false;
            if (is_possible(maze, change) && !try_edit(failure, change, status, &kept, error))
                return false;
            shrunk |= kept;
            index += !kept;
        }
    }
    return true;
}
