#include "bench/runs/check/check.h"

#include "bench/support/clock.h"

#include <string.h>

#define NONE UINT32_MAX
#define HANG_BUDGET_NS (20 * SECOND)

/* The budget is in tries, and so the same in every run. Only a hang goes by the clock as it is. */
enum {
    TRIES = 3000,
    COSTLY_TRIES = 400, /* of a program, or of a large maze */
    HANG_SPEED_UP = 10, /* each candidate that still hangs costs a whole time-out */
    START_UP_ALLOWANCE = 4
};

typedef struct {
    uint32_t dropped_row, dropped_col;    /* or NONE */
    mb_tile first_demoted, demoted_count; /* a goal tile becomes open, and an open tile a wall */
} edit;

typedef struct {
    const check_result *check;
    known_maze smallest;
    check_plan brief; /* the plan, with a shorter time-out for a hang */
    size_t tries_left;
    int64_t deadline_ns;
    bool shrunk; /* in this round */
} shrinker;

/* Where a row or column of the edited maze was before. */
static uint32_t before_drop(uint32_t index, uint32_t dropped) {
    return index >= dropped ? index + 1 : index;
}

static uint8_t edited_tile(const mb_maze *from, mb_tile tile, edit change, goal_rule rule) {
    bool is_marked_goal = from->tiles[tile] == MB_GOAL && !places_goals(rule);
    bool demoted =
        tile >= change.first_demoted && tile < change.first_demoted + change.demoted_count;
    if (from->tiles[tile] == MB_WALL)
        return MB_WALL;
    if (is_marked_goal)
        return demoted && from->goal_count > 1 ? MB_OPEN : MB_GOAL;
    return demoted && tile != from->start ? MB_WALL : MB_OPEN;
}

static mb_maze edited(const mb_maze *from, edit change, goal_rule rule) {
    uint32_t rows = change.dropped_row == NONE ? from->rows : from->rows - 1;
    uint32_t cols = change.dropped_col == NONE ? from->cols : from->cols - 1;
    mb_maze to = new_maze(rows, cols);
    for (uint32_t row = 0; row < rows; row++)
        for (uint32_t col = 0; col < cols; col++) {
            mb_tile source = mb_tile_at(from, before_drop(row, change.dropped_row),
                                        before_drop(col, change.dropped_col));
            mb_tile tile = mb_tile_at(&to, row, col);
            uint8_t kind = edited_tile(from, source, change, rule);
            if (kind == MB_GOAL)
                add_goal(&to, tile);
            else
                to.tiles[tile] = kind;
            if (source == from->start)
                to.start = tile;
        }
    place_goals(&to, rule);
    return to;
}

static bool is_same_grid(const mb_maze *one, const mb_maze *other) {
    return one->rows == other->rows && one->cols == other->cols &&
           memcmp(one->tiles, other->tiles, mb_grid_size(one)) == 0;
}

/* Losing its last goal would make it a maze of another kind. */
static bool is_worth_trying(const shrinker *self, const known_maze *candidate) {
    const mb_maze *smallest = &self->smallest.maze;
    return obeys(&self->check->plan.rules, candidate, self->check->failure.goal_rule) &&
           (candidate->maze.goal_count > 0 || smallest->goal_count == 0) &&
           !is_same_grid(&candidate->maze, smallest);
}

static int64_t brief_timeout_ns(const check_result *check) {
    int64_t brief_ns = check->plan.timeout_ns / HANG_SPEED_UP;
    int64_t start_up_ns = (int64_t)(START_UP_ALLOWANCE * check->quickest_process_ns);
    return brief_ns > start_up_ns ? brief_ns : start_up_ns;
}

static void try_edit(shrinker *self, edit change) {
    const check_failure *failure = &self->check->failure;
    const mb_maze *maze = &self->smallest.maze;
    if (change.dropped_row == mb_row_of(maze, maze->start) ||
        change.dropped_col == mb_col_of(maze, maze->start) || self->tries_left == 0 ||
        wall_clock_ns() > self->deadline_ns)
        return;
    mb_maze smaller = edited(maze, change, failure->goal_rule);
    conform(&self->brief.rules, &smaller);
    known_maze candidate = with_shortest(smaller);
    reading end = empty_reading(STATUS_SKIPPED, 0, 0);
    if (is_worth_trying(self, &candidate)) {
        self->tries_left--;
        end = try_mazes(&self->brief, failure->conditions, &candidate, 1);
    }
    mb_solution_free(&end.solution);
    if (end.status == failure->result.status && end.declined == failure->result.declined) {
        mb_maze_free(&self->smallest.maze);
        self->smallest = candidate;
        self->shrunk = true;
    } else {
        mb_maze_free(&candidate.maze);
    }
}

/* From the far end, so that a drop moves nothing that is still to be tried. */
static void drop_lines(shrinker *self) {
    for (uint32_t row = self->smallest.maze.rows; row-- > 0;)
        try_edit(self, (edit){.dropped_row = row, .dropped_col = NONE});
    for (uint32_t col = self->smallest.maze.cols; col-- > 0;)
        try_edit(self, (edit){.dropped_row = NONE, .dropped_col = col});
}

/* A square stays one only by losing a row and a column together. */
static void drop_crosses(shrinker *self) {
    const mb_maze *maze = &self->smallest.maze;
    for (uint32_t row = maze->rows; row-- > 0;) {
        uint32_t side = maze->rows;
        for (uint32_t col = side; maze->rows == side && col-- > 0;)
            try_edit(self, (edit){.dropped_row = row, .dropped_col = col});
    }
}

/* Long runs of tiles first, which spares most of the trials on a large maze. */
static void demote_tiles(shrinker *self) {
    mb_tile size = (mb_tile)mb_grid_size(&self->smallest.maze);
    for (mb_tile count = size / 2; count > 0; count /= 2)
        for (mb_tile first = 0; first < size; first += count)
            try_edit(self, (edit){.dropped_row = NONE,
                                  .dropped_col = NONE,
                                  .first_demoted = first,
                                  .demoted_count = count});
}

/* Returns whether the solver fails on this maze alone. If so, the failure now says how. */
static bool confirm(check_result *check, const known_maze *maze) {
    check_failure *failure = &check->failure;
    reading end = try_mazes(&check->plan, failure->conditions, maze, 1);
    bool fails = !is_finished(end.status);
    mb_solution_free(fails ? &failure->result.solution : &end.solution);
    if (fails)
        failure->result = end;
    return fails;
}

/* Returns false, and leaves the culprit, if what is left passes under the plan's own time-out. */
static bool shrink_under(check_result *check, int64_t timeout_ns) {
    check_failure *failure = &check->failure;
    bool is_costly = !check->plan.solver->warms_up || failure->conditions.kind == CASE_LARGE;
    bool hangs = failure->result.status == STATUS_TIMEOUT;
    shrinker self = {.check = check,
                     .brief = check->plan,
                     .tries_left = is_costly ? COSTLY_TRIES : TRIES,
                     .smallest = with_shortest(duplicate_maze(&failure->culprit.maze)),
                     .deadline_ns = hangs ? wall_clock_ns() + HANG_BUDGET_NS : INT64_MAX,
                     .shrunk = true};
    self.brief.timeout_ns = timeout_ns;
    while (self.shrunk) {
        self.shrunk = false;
        if (check->plan.rules.square)
            drop_crosses(&self);
        else
            drop_lines(&self);
        demote_tiles(&self);
    }
    bool fails = confirm(check, &self.smallest);
    mb_maze_free(fails ? &failure->culprit.maze : &self.smallest.maze);
    if (fails)
        failure->culprit = self.smallest;
    return fails;
}

void shrink(check_result *check) {
    check_failure *failure = &check->failure;
    failure->only_after_others = !confirm(check, &failure->culprit);
    if (failure->only_after_others)
        return;
    /* Under a brief time-out, a candidate that seems to hang may be only slow. */
    if (failure->result.status == STATUS_TIMEOUT && shrink_under(check, brief_timeout_ns(check)))
        return;
    shrink_under(check, check->plan.timeout_ns);
}
