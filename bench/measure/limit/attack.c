/* The search for a maze that overflows at a proposed side.
 *
 * It goes round the list of test mazes. Each lowers the side until it finishes there, and the
 * search ends once all have finished in a row, so that the last side has met every maze. */
#include "bench/measure/limit/maze_tester.h"
#include "bench/measure/limit/safe_side.h"
#include "bench/support/jobs.h"

#include <stdatomic.h>
#include <stdlib.h>

#define RECORD_FACTOR 1.05 /* by which a maze must pass the costliest so far to replace it */

enum {
    /* A side that is too large mostly fails at once, so only after these is it worth more jobs. */
    PASSES_BEFORE_PARALLEL = 3
};

/* A solve by the worst build that has finished ahead of its place in the round. */
typedef struct {
    const limit_search *build; /* NULL if there is none */
    double side;
    double cost_per_tile, most_stack_bytes;
} early_pass;

typedef struct {
    side_found *found;
    test_mazes tests;
    maze_tester testers[BUILD_COUNT];
    size_t build_count;
    maze_tester *plainest; /* unoptimised if one is: it makes every call that is in the source */
    double record_cost;    /* the most per tile that the plainest build has needed at this side */
    grid_cache cache;
    early_pass *early; /* for each test maze */
    atomic_bool has_early_failure;
} attack;

static void start_attack(attack *self, const judged_builds *builds, recursion_limit budget,
                         side_found *found) {
    self->found = found;
    self->tests = list_test_mazes(found->worst);
    self->build_count = builds->count;
    self->testers[0] = start_testing(builds->items[0], budget, &self->cache);
    self->plainest = &self->testers[0];
    for (size_t i = 1; i < builds->count; i++) {
        self->testers[i] = start_testing(builds->items[i], budget, &self->cache);
        if (builds->items[i]->build == BUILD_O0)
            self->plainest = &self->testers[i];
    }
    self->early = alloc_zeroed(self->tests.count, sizeof *self->early);
}

static void end_attack(attack *self) {
    mb_maze_free(&self->cache.maze);
    free(self->early);
}

static bool is_borderless(const test_maze *test) {
    return test->form && test->form->is_borderless;
}

/* A solver that has failed without a border gets a side for walled mazes only. */
static bool is_left_out(const attack *self, const test_maze *test) {
    return is_borderless(test) && *self->found->borderless_failure;
}

/* Returns false unless the maze had no border. `earlier` is the build's failure before this one. */
static bool excuse_failure(attack *self, maze_tester *tester, probe_failure earlier) {
    if (!is_borderless(tester->test))
        return false;
    self->found->borderless_failure = tester->build->failure.story;
    tester->build->failure = earlier;
    return true;
}

static maze_tester *worst_tester(attack *self) {
    maze_tester *tester = self->testers;
    while (tester->build != self->found->worst)
        tester++;
    return tester;
}

/* It works on copies, and keeps only a plain pass. Anything else is met again in its place in the
 * round, so the result does not depend on the number of jobs. */
static void solve_early(attack *self, size_t test, grid_cache *cache) {
    maze_tester tester = *worst_tester(self);
    limit_search copy = *tester.build;
    copy.rules.folder = NULL;
    tester.build = &copy;
    tester.cache = cache;
    tester.test = &self->tests.items[test];
    bool has_passed = test_at_side(&tester, (uint32_t)self->found->side) == PROBE_FINISHES;
    if (has_passed && !copy.uses_threads)
        self->early[test] = (early_pass){.build = self->found->worst,
                                         .side = self->found->side,
                                         .cost_per_tile = tester.cost_per_tile,
                                         .most_stack_bytes = copy.most_stack_bytes};
    else
        self->has_early_failure = true;
}

/* The job of a grid's first test maze takes all that share the grid. */
static void solve_grid_early(void *context, size_t first) {
    attack *self = context;
    const test_maze *tests = self->tests.items;
    if (tests[first].ends != ENDS_AS_DRAWN || is_left_out(self, &tests[first]))
        return;
    grid_cache cache = {0};
    for (size_t i = first; i < self->tests.count && same_grid(&tests[i], &tests[first]); i++)
        if (!self->has_early_failure)
            solve_early(self, i, &cache);
    mb_maze_free(&cache.maze);
}

/* Programs run one at a time, and so gain nothing by it. */
static void solve_all_early(attack *self) {
    uint32_t side = (uint32_t)self->found->side;
    self->has_early_failure = false;
    if (side >= LEAST_SIDE && !is_program(&self->found->worst->solver->info))
        run_in_parallel(solve_grid_early, self, self->tests.count,
                        bytes_for_a_solve((maze_size){.rows = side, .cols = side}));
}

/* Returns false if the solve is still to do. */
static bool take_early_pass(const attack *self, maze_tester *tester) {
    const early_pass *pass = &self->early[tester->test - self->tests.items];
    if (pass->build != tester->build || pass->side != self->found->side)
        return false;
    tester->cost_per_tile = pass->cost_per_tile;
    tester->build->most_stack_bytes = fmax(tester->build->most_stack_bytes, pass->most_stack_bytes);
    return true;
}

/* After an overflow at the present side. Returns false if a maze failed in some other way. */
static bool lower_side(side_found *found, maze_tester *tester) {
    size_range sides = find_finishing_sides(tester, (uint32_t)found->side);
    found->costliest = test_maze_name(tester->test);
    found->worst = tester->build;
    found->side--;
    if (sides.failed)
        return false;
    double tiles = sure_tiles(pow((double)sides.low, 2), pow((double)sides.high, 2));
    if (!sides.overflowed) /* The overflow did not come again, so the limit moves. */
        tiles *= LEAST_SURE_SHARE;
    /* A side is too coarse to show a small move of a program's limit. */
    double margin = is_program(&tester->build->solver->info) ? 1 : 0;
    found->side = fmin(found->side, fmax(floor(sqrt(tiles)) - margin, 0));
    return true;
}

/* Lowers the side until the build finishes the maze there. Returns false at a fault that counts. */
static bool pass_at_side(attack *self, maze_tester *tester) {
    side_found *found = self->found;
    limit_search *build = tester->build;
    if (tester == self->plainest && build != found->worst &&
        is_far_from_overflow(tester, (uint32_t)found->side))
        return true;
    while (found->side >= LEAST_SIDE && !take_early_pass(self, tester)) {
        probe_failure earlier = build->failure;
        probe_result result = test_at_side(tester, (uint32_t)found->side);
        if (result == PROBE_OVERFLOWS && lower_side(found, tester))
            continue;
        if (result == PROBE_FINISHES || excuse_failure(self, tester, earlier))
            break;
        bool is_faulty = !halve_test_maze(build) && build->largest_side >= LEAST_SIDE;
        if (is_faulty || build->largest_side <= found->side)
            found->worst = build;
        if (is_faulty)
            return false;
        found->side = fmin(found->side, build->largest_side);
    }
    return true;
}

static bool pass_at_required_size(attack *self, maze_tester *tester) {
    probe_failure earlier = tester->build->failure;
    probe_result result = test_at_size(tester, tester->build->rules.required);
    if (result == PROBE_FINISHES ||
        (result == PROBE_FAILS && excuse_failure(self, tester, earlier)))
        return true;
    if (result == PROBE_FAILS) /* so that the answer tells of it */
        self->found->worst->failure = tester->build->failure;
    return false;
}

typedef bool pass_rule(attack *self, maze_tester *tester);

static bool pass_one_build(attack *self, maze_tester *tester, const test_maze *test,
                           pass_rule *pass) {
    tester->test = test;
    return is_left_out(self, test) || pass(self, tester);
}

/* The plainest build and the worst meet every maze. The others may still have larger frames, which
 * show where the recursion is deepest, so they solve each maze that is the costliest so far. */
static bool pass_builds(attack *self, const test_maze *test, pass_rule *pass) {
    if (!pass_one_build(self, self->plainest, test, pass))
        return false;
    bool is_costliest = self->plainest->cost_per_tile > RECORD_FACTOR * self->record_cost;
    if (is_costliest)
        self->record_cost = self->plainest->cost_per_tile;
    for (size_t i = 0; i < self->build_count; i++) {
        maze_tester *tester = &self->testers[i];
        bool is_wanted = is_costliest || tester == worst_tester(self);
        if (tester != self->plainest && is_wanted && !pass_one_build(self, tester, test, pass))
            return false;
    }
    return true;
}

/* Returns false at a fault that counts. */
static bool settle_side(attack *self) {
    size_t passed_in_a_row = 0;
    for (size_t i = 0; passed_in_a_row < self->tests.count; i = (i + 1) % self->tests.count) {
        if (passed_in_a_row == PASSES_BEFORE_PARALLEL)
            solve_all_early(self);
        double side = self->found->side;
        if (!pass_builds(self, &self->tests.items[i], pass_at_side))
            return false;
        passed_in_a_row++;
        if (self->found->side < side) {
            passed_in_a_row = 0;
            self->record_cost = 0;
        }
    }
    return true;
}

static void count_tried(attack *self) {
    FOR_EACH (test, &self->tests) {
        if (is_left_out(self, test))
            continue;
        self->found->mazes_tried++;
        if (test->form && test->ends == ENDS_AS_DRAWN)
            self->found->shapes_tried++;
    }
}

/* No command makes a test maze, so a user needs the file to see its overflow again. */
static void save_smallest_overflow(attack *self, recursion_limit limit) {
    side_found *found = self->found;
    const maze_tester *worst = worst_tester(self);
    if (!worst->smallest_overflow)
        return;
    known_maze known = make_test_maze(worst->smallest_overflow, worst->overflow_size, &self->cache);
    apply_goal_rule(&found->worst->rules, &known);
    const char *limit_name = limit.unit == UNIT_CALLS ? "depth" : show_limit(limit);
    found->overflow_file =
        save_in_folder(found->worst, intern_format("overflows-%s", limit_name), &known.maze);
    found->overflow_side = worst->overflow_size.rows;
    mb_maze_free(&known.maze);
}

bool attack_side(const judged_builds *builds, recursion_limit limit, recursion_limit budget,
                 side_found *found) {
    if (found->side < LEAST_SIDE)
        return true;
    attack self = {0};
    start_attack(&self, builds, budget, found);
    bool is_settled = settle_side(&self);
    if (is_settled && found->side >= LEAST_SIDE)
        count_tried(&self);
    save_smallest_overflow(&self, limit);
    end_attack(&self);
    return is_settled;
}

bool attack_required_size(const judged_builds *builds, recursion_limit budget, side_found *found) {
    attack self = {0};
    start_attack(&self, builds, budget, found);
    bool survives = true;
    for (size_t i = 0; survives && i < self.tests.count; i++)
        survives = pass_builds(&self, &self.tests.items[i], pass_at_required_size);
    end_attack(&self);
    return survives;
}
