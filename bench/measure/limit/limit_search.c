/* Running one build's test solves, and recording what each shows of the build. */
#include "bench/measure/limit/limit_search.h"

#include "bench/measure/limit/shapes.h"
#include "bench/support/clock.h"
#include "bench/support/safe_file.h"

#include <mazebench/io.h>

#define SLOW_SOLVE_NS (10.0 * SECOND) /* Go takes seconds to come near its limit */
/* A solve is slow if it takes this share of its time-out, because twice the size may take four
 * times as long. */
#define SLOW_SHARE 0.2

enum {
    LARGEST_SIDE = 1 << 15 /* of a square maze within MB_MAX_TILES */
};

limit_search start_limit_search(const bench_solver *solver, build_id build, limit_rules rules) {
    maze_size largest = within_max_size(solver, (maze_size){LARGEST_SIDE, LARGEST_SIDE});
    limit_search self = {.solver = solver,
                         .build = build,
                         .rules = rules,
                         .largest_side = largest.rows < largest.cols ? largest.rows : largest.cols,
                         .bytes_per_level = NAN,
                         .least_stack_bytes = NAN,
                         .most_stack_bytes = NAN,
                         .overflow_cause = "",
                         .failure = {.status = STATUS_OK, .description = ""}};
    self.folds = !allows_straight_corridors(&rules.mazes) || is_program(&solver->info) ||
                 solver->max_size.rows > 0 || !may_place_goal(&self);
    return self;
}

const mb_goal_rule *goal_rule_named(const char *name) {
    static const mb_goal_rule rules[] = {MB_GOALS_NONE, MB_GOALS_LAST_ROW, MB_GOALS_BORDER};
    static const char *const names[] = {"none", "last-row", "border"};
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (same_text(names[i], name))
            return &rules[i];
    return NULL;
}

void apply_goal_rule(const limit_rules *rules, known_maze *known) {
    if (!rules->goals)
        return;
    set_goals(&known->maze, *rules->goals);
    *known = with_shortest(known->maze);
}

bool may_place_goal(const limit_search *self) {
    const mb_goal_rule *goals = self->rules.goals;
    return takes_endpoints(self->solver) && !has_corner_ends(&self->rules.mazes) &&
           (!goals || *goals == MB_GOALS_NONE);
}

const char *save_in_folder(const limit_search *self, const char *what, const mb_maze *maze) {
    if (!self->rules.folder)
        return "";
    const char *name = intern_format("%s-%s.txt", self->solver->info.label, what);
    FILE *stream = fopen(intern_format("%s/%s", self->rules.folder, name), "we");
    if (stream)
        mb_maze_write(stream, maze, MB_FORMAT_TEXT, NULL);
    return close_written(stream) ? name : "";
}

/* Saves a maze that failed, in a separate file for each build. Returns the words that name the
 * file, or "" if no file was written. */
static const char *save_failed_maze(const limit_search *self, const test_solve *attempt) {
    const char *what = intern_format("on-%s", text_before(attempt->name, ":"));
    if (self->build != BUILD_DEFAULT)
        what = intern_format("%s-%s", build_name(self->build), what);
    const char *name = save_in_folder(self, what, &attempt->known.maze);
    return *name ? intern_format(" (saved as %s)", name) : "";
}

static void note_failure(limit_search *self, const test_solve *attempt) {
    const mb_maze *maze = &attempt->known.maze;
    const reading *result = &attempt->result;
    /* A wrapper that declines a maze has the status out_of_memory, which would mislead here. */
    const char *ending = result->declined && result->why
                             ? "was not solved"
                             : intern_format("ended as %s", status_name(result->status));
    self->failure =
        (test_failure){.status = result->status,
                       .side = maze->rows > maze->cols ? maze->rows : maze->cols,
                       .description = intern_format(
                           "the test maze %s of %ux%u%s %s%s%s", attempt->name, maze->rows,
                           maze->cols, save_failed_maze(self, attempt), ending,
                           result->why ? ": " : "", result->why ? result->why : "")};
}

static test_outcome record_outcome(limit_search *self, const test_solve *attempt,
                                   int64_t timeout_ns) {
    const reading *result = &attempt->result;
    self->uses_threads |= result->metrics.uses_threads > 0;
    self->may_hide_death |= result->may_hide_death;
    self->least_stack_bytes = fmin(self->least_stack_bytes, result->metrics.stack_bytes);
    self->most_stack_bytes = fmax(self->most_stack_bytes, result->metrics.stack_bytes);
    if (result->status == STATUS_STACK_OVERFLOW) {
        self->overflow_cause = result->why ? result->why : "";
        self->outgrew_stack = !is_program(&self->solver->info) || result->outgrew_stack;
        return TEST_OVERFLOWS;
    }
    if (!is_finished(result->status)) {
        note_failure(self, attempt);
        return TEST_FAILS;
    }
    bool is_slow = result->metrics.cold_ns > fmin(SLOW_SOLVE_NS, SLOW_SHARE * (double)timeout_ns);
    return is_slow ? TEST_FINISHES_SLOWLY : TEST_FINISHES;
}

limited_solve limited_solve_for(const limit_search *self, const mb_maze *maze) {
    int64_t chosen_ns = self->rules.timeout_ns;
    return (limited_solve){
        .solver = self->solver,
        .build = self->build,
        .bytes_per_level = self->bytes_per_level,
        .timeout_ns = chosen_ns ? chosen_ns : usual_timeout_ns(&self->solver->info, size_of(maze))};
}

test_outcome run_test_solve(limit_search *self, test_solve *attempt, recursion_limit limit) {
    limited_solve solve = limited_solve_for(self, &attempt->known.maze);
    solve.limit = limit;
    solve.timeout_ns *= attempt->timeouts;
    solve.keeps_output = attempt->keeps_output;
    apply_goal_rule(&self->rules, &attempt->known);
    attempt->result = solve_within(&solve, &attempt->known);
    test_outcome result = record_outcome(self, attempt, solve.timeout_ns);
    mb_maze_free(&attempt->known.maze);
    return result;
}

bool halve_test_maze(limit_search *self) {
    maze_size size = self->rules.required;
    uint32_t required = size.rows < size.cols ? size.rows : size.cols;
    bool is_excused = required > 0 && self->failure.side > required;
    if (is_fault(self->failure.status) && !is_excused)
        return false;
    self->largest_side = self->failure.side / 2;
    if (is_excused && self->largest_side < required)
        self->largest_side = required;
    uint32_t least = least_test_side(self);
    if (self->rules.mazes.min_size > self->largest_side && self->failure.side > least)
        self->largest_side = least;
    return self->largest_side >= least;
}
