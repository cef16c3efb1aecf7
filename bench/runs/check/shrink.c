/* This file shrinks a failing maze. It tries one edit at a time, and keeps each edit after which
 * the solver still fails in the same way. */
#include "bench/runs/check/check.h"

#include "bench/support/progress.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The tries are counted, so that shrinking ends the same way in every run that finishes before the
 * deadline. */
enum {
    TRIES = 3000,
    COSTLY_TRIES = 400, /* of a program, or of a large maze */
    HANG_SPEED_UP = 10, /* each candidate that still hangs costs a whole time-out */
    START_UP_FACTOR = 4,
    MOST_BLOCKS_TO_PAIR = 12 /* with more blocks of columns, not every pair is tried */
};

/* A range of consecutive rows, columns or tiles is empty when it is zeroed. */
typedef struct {
    uint32_t first, count;
} index_range;

typedef struct {
    index_range dropped_rows, dropped_cols;
    index_range demoted; /* a goal tile becomes open, and an open tile a wall */
} edit;

typedef struct {
    check_result *check;
    known_maze smallest;
    int64_t timeout_ns; /* for one candidate */
    size_t tries_left;
    ARRAY_OF(mb_maze) rejected; /* the candidates that did not fail in the same way */
    int64_t started_ns, deadline_ns, announced_ns;
    bool shrunk; /* in this round */
} shrinker;

static bool is_in_range(index_range range, uint32_t index) {
    return index >= range.first && index < range.first + range.count;
}

/* Returns the index that a row or column of the edited maze had before the edit. */
static uint32_t before_drop(uint32_t index, index_range dropped) {
    return index >= dropped.first ? index + dropped.count : index;
}

static uint8_t edited_tile(const mb_maze *from, mb_tile tile, edit change, goal_rule rule) {
    bool is_marked_goal = from->tiles[tile] == MB_GOAL && !places_goals(rule);
    bool demoted = is_in_range(change.demoted, tile);
    if (from->tiles[tile] == MB_WALL)
        return MB_WALL;
    if (is_marked_goal)
        return demoted && from->goal_count > 1 ? MB_OPEN : MB_GOAL;
    return demoted && tile != from->start ? MB_WALL : MB_OPEN;
}

/* Returns the index of a row or column after a drop. A dropped line maps to the line before the
 * dropped range, or to 0 if there is none. */
static uint32_t after_drop(uint32_t index, index_range dropped) {
    if (is_in_range(dropped, index))
        return dropped.first > 0 ? dropped.first - 1 : 0;
    return index > dropped.first ? index - dropped.count : index;
}

/* A lone goal whose row or column is dropped moves to the next one, unless the start is there. */
static void keep_lone_goal(const mb_maze *from, edit change, mb_maze *to) {
    mb_tile goal = mb_tile_at(to, after_drop(mb_row_of(from, from->goals[0]), change.dropped_rows),
                              after_drop(mb_col_of(from, from->goals[0]), change.dropped_cols));
    if (goal != to->start)
        add_goal(to, goal);
}

static mb_maze edited(const mb_maze *from, edit change, goal_rule rule) {
    uint32_t rows = from->rows - change.dropped_rows.count;
    uint32_t cols = from->cols - change.dropped_cols.count;
    mb_maze to = new_maze(rows, cols);
    for (uint32_t row = 0; row < rows; row++)
        for (uint32_t col = 0; col < cols; col++) {
            mb_tile source = mb_tile_at(from, before_drop(row, change.dropped_rows),
                                        before_drop(col, change.dropped_cols));
            mb_tile tile = mb_tile_at(&to, row, col);
            uint8_t kind = edited_tile(from, source, change, rule);
            if (kind == MB_GOAL)
                add_goal(&to, tile);
            else
                to.tiles[tile] = kind;
            if (source == from->start)
                to.start = tile;
        }
    if (from->goal_count == 1 && to.goal_count == 0)
        keep_lone_goal(from, change, &to);
    place_goals(&to, rule);
    return to;
}

static bool is_same_grid(const mb_maze *one, const mb_maze *other) {
    return one->rows == other->rows && one->cols == other->cols && one->start == other->start &&
           memcmp(one->tiles, other->tiles, mb_grid_size(one)) == 0;
}

/* Many edits give the same maze, since most runs of tiles hold walls. */
static bool was_rejected(const shrinker *self, const mb_maze *maze) {
    FOR_EACH (rejected, &self->rejected)
        if (is_same_grid(rejected, maze))
            return true;
    return false;
}

/* A candidate must keep a goal, because a maze without one is a different kind of test. */
static bool is_worth_trying(const shrinker *self, const known_maze *candidate) {
    const mb_maze *smallest = &self->smallest.maze;
    return obeys(&self->check->plan.rules, candidate, self->check->failure.goal_rule) &&
           (candidate->maze.goal_count > 0 || smallest->goal_count == 0) &&
           !is_same_grid(&candidate->maze, smallest) && !was_rejected(self, &candidate->maze);
}

static void announce(shrinker *self) {
    const mb_maze *maze = &self->smallest.maze;
    self->announced_ns = wall_clock_ns();
    double seconds = (double)(self->announced_ns - self->started_ns) / SECOND;
    progress_announce(intern_format("%s: shrinking for %.0f s, now %ux%u",
                                    self->check->plan.solver->info.label, seconds, maze->rows,
                                    maze->cols));
}

static int64_t time_left_ns(const shrinker *self) {
    return self->deadline_ns - wall_clock_ns();
}

/* Only a whole time-out can show a hang. Any other failure may show in whatever time is left. */
static bool can_try_more(const shrinker *self) {
    bool hangs = self->check->failure.result.status == STATUS_TIMEOUT;
    return self->tries_left > 0 && time_left_ns(self) > (hangs ? self->timeout_ns : MILLISECOND);
}

static reading solve_alone(const check_plan *plan, trial_conditions conditions,
                           const known_maze *maze) {
    reading end;
    if (!try_mazes(plan, conditions, maze, 1, &end))
        rethrow();
    return end;
}

static bool fails_in_same_way(shrinker *self, const known_maze *candidate) {
    const check_failure *failure = &self->check->failure;
    if (wall_clock_ns() - self->announced_ns > PROGRESS_INTERVAL_NS)
        announce(self);
    trial_conditions conditions = failure->conditions;
    conditions.most_ns = self->timeout_ns;
    int64_t left_ns = time_left_ns(self);
    if (failure->result.status != STATUS_TIMEOUT && left_ns < conditions.most_ns)
        conditions.most_ns = left_ns > MILLISECOND ? left_ns : MILLISECOND;
    self->tries_left--;
    reading end = solve_alone(&self->check->plan, conditions, candidate);
    reading_free(&end);
    if (end.status == failure->result.status && end.declined == failure->result.declined)
        return true;
    APPEND(&self->rejected, duplicate_maze(&candidate->maze));
    return false;
}

/* Returns whether the edit was kept. */
static bool try_edit(shrinker *self, edit change) {
    const mb_maze *maze = &self->smallest.maze;
    if (is_in_range(change.dropped_rows, mb_row_of(maze, maze->start)) ||
        is_in_range(change.dropped_cols, mb_col_of(maze, maze->start)) || !can_try_more(self))
        return false;
    mb_maze smaller = edited(maze, change, self->check->failure.goal_rule);
    fit_to_rules(&self->check->plan.rules, &smaller);
    known_maze candidate = with_shortest(smaller);
    if (!is_worth_trying(self, &candidate) || !fails_in_same_way(self, &candidate)) {
        mb_maze_free(&candidate.maze);
        return false;
    }
    mb_maze_free(&self->smallest.maze);
    self->smallest = candidate;
    self->shrunk = true;
    return true;
}

/* Drops blocks of rows and of columns, starting at the far end, so that a drop moves no block that
 * is still to be tried. */
static void drop_lines(shrinker *self, uint32_t count) {
    for (uint32_t end = self->smallest.maze.rows; end >= count; end -= count)
        try_edit(self, (edit){.dropped_rows = {end - count, count}});
    for (uint32_t end = self->smallest.maze.cols; end >= count; end -= count)
        try_edit(self, (edit){.dropped_cols = {end - count, count}});
}

/* Drops rows and columns together, so that a square maze stays square. */
static void drop_rows_and_cols(shrinker *self, uint32_t count) {
    const mb_maze *maze = &self->smallest.maze;
    for (uint32_t row_end = maze->rows; row_end >= count; row_end -= count) {
        bool tries_every_pair = maze->cols / count <= MOST_BLOCKS_TO_PAIR;
        for (uint32_t col_end = maze->cols; col_end >= count; col_end -= count) {
            edit cross = {.dropped_rows = {row_end - count, count},
                          .dropped_cols = {col_end - count, count}};
            if ((tries_every_pair || col_end == row_end) && try_edit(self, cross))
                break;
        }
    }
}

/* Long runs of lines and of tiles go first, which spares most of the trials on a large maze. */
static void shrink_one_round(shrinker *self) {
    const mb_maze *maze = &self->smallest.maze;
    for (uint32_t count = longest_side(size_of(maze)) / 2; count > 0; count /= 2)
        if (self->check->plan.rules.square)
            drop_rows_and_cols(self, count);
        else
            drop_lines(self, count);
    mb_tile size = (mb_tile)mb_grid_size(maze);
    for (mb_tile count = size / 2; count > 0; count /= 2)
        for (mb_tile first = 0; first < size; first += count)
            try_edit(self, (edit){.demoted = {first, count}});
}

/* Returns whether the solver fails on this maze alone. If so, the new reading replaces the
 * failure's result. */
static bool confirm(check_result *check, const known_maze *maze) {
    check_failure *failure = &check->failure;
    reading end = solve_alone(&check->plan, failure->conditions, maze);
    bool fails = is_failure(end.status, failure->conditions);
    reading_free(fails ? &failure->result : &end);
    if (fails)
        failure->result = end;
    return fails;
}

/* Shrinks the failing maze with this time-out for each candidate. Returns false, and keeps the
 * original maze, if the shrunk maze passes under the plan's own time-out. */
static bool shrink_within(check_result *check, int64_t started_ns, int64_t budget_ns,
                          int64_t timeout_ns) {
    check_failure *failure = &check->failure;
    bool is_costly =
        is_program(&check->plan.solver->info) || failure->conditions.kind == CASE_LARGE;
    shrinker self = {.check = check,
                     .smallest = with_shortest(duplicate_maze(&failure->failing_maze.maze)),
                     .timeout_ns = timeout_ns,
                     .tries_left = is_costly ? COSTLY_TRIES : TRIES,
                     .started_ns = started_ns,
                     .deadline_ns = started_ns + budget_ns,
                     .announced_ns = wall_clock_ns()};
    if (isatty(STDERR_FILENO))
        announce(&self);
    do {
        self.shrunk = false;
        shrink_one_round(&self);
    } while (self.shrunk);
    FOR_EACH (rejected, &self.rejected)
        mb_maze_free(rejected);
    free(self.rejected.items);
    bool fails = is_same_grid(&self.smallest.maze, &failure->failing_maze.maze) ||
                 confirm(check, &self.smallest);
    mb_maze_free(fails ? &failure->failing_maze.maze : &self.smallest.maze);
    if (fails)
        failure->failing_maze = self.smallest;
    return fails;
}

/* A program that has not had time to start would seem to hang. */
static int64_t brief_timeout_ns(const check_result *check, int64_t timeout_ns) {
    int64_t brief_ns = timeout_ns / HANG_SPEED_UP;
    int64_t start_up_ns = (int64_t)(START_UP_FACTOR * check->quickest_process_ns);
    return brief_ns > start_up_ns ? brief_ns : start_up_ns;
}

void shrink(check_result *check) {
    check_failure *failure = &check->failure;
    failure->only_after_others = !confirm(check, &failure->failing_maze);
    if (failure->only_after_others)
        return;
    int64_t timeout_ns = check_limits(&check->plan, failure->conditions).timeout_ns;
    int64_t started_ns = wall_clock_ns();
    int64_t budget_ns = check->plan.shrinking_ns;
    /* Under a brief time-out, a candidate that seems to hang may be only slow. So half of the time
     * is kept for starting again under the whole time-out. */
    if (failure->result.status == STATUS_TIMEOUT &&
        shrink_within(check, started_ns, budget_ns / 2, brief_timeout_ns(check, timeout_ns)))
        return;
    shrink_within(check, started_ns, budget_ns, timeout_ns);
}
