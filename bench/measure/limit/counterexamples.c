/* The search for a counterexample to a proposed safe side: a maze of that side that overflows.
 *
 * The search cycles through the list of test mazes. A maze that overflows lowers the side until
 * that maze finishes. The search ends once all the mazes have finished in a row, so the final side
 * has been tested with every maze. */
#include "bench/measure/limit/safe_side.h"
#include "bench/measure/limit/side_tester.h"
#include "bench/support/jobs.h"

#include <stdatomic.h>
#include <stdlib.h>

/* A maze must cost this many times the costliest maze so far to replace it. */
#define COSTLIER_FACTOR 1.05

enum {
    /* A side that is too large usually fails at once, so solving in parallel is worth while only
     * after this many mazes have passed. */
    PASSES_BEFORE_PARALLEL = 3
};

/* A solve by the worst build that finished in parallel, before the cycle reached its maze. */
typedef struct {
    const limit_search *build; /* NULL if the maze has not passed early */
    double side;
    double cost_per_tile, most_stack_bytes;
} early_pass;

typedef struct {
    side_found *found;
    test_mazes tests;
    side_tester testers[BUILD_COUNT];
    size_t build_count;
    /* The unoptimised build, which makes every call that is in the source, or else the first. */
    side_tester *plainest;
    double highest_cost; /* the most per tile that the plainest build has needed at this side */
    grid_cache cache;
    early_pass *early; /* for each test maze */
    atomic_bool has_early_failure;
} counterexample_search;

static void start_search(counterexample_search *self, const judged_builds *builds,
                         recursion_limit budget, side_found *found) {
    self->found = found;
    self->tests = list_test_mazes(found->worst);
    self->build_count = builds->count;
    self->testers[0] = start_side_tester(builds->items[0], budget, &self->cache);
    self->plainest = &self->testers[0];
    for (size_t i = 1; i < builds->count; i++) {
        self->testers[i] = start_side_tester(builds->items[i], budget, &self->cache);
        if (builds->items[i]->build == BUILD_O0)
            self->plainest = &self->testers[i];
    }
    self->early = alloc_zeroed(self->tests.count, sizeof *self->early);
}

static void end_search(counterexample_search *self) {
    mb_maze_free(&self->cache.maze);
    free(self->early);
}

static bool is_borderless(const test_maze *test) {
    return test->form && test->form->is_borderless;
}

/* A solver that has failed without a border gets a side for walled mazes only. */
static bool is_left_out(const counterexample_search *self, const test_maze *test) {
    return is_borderless(test) && *self->found->borderless_failure;
}

/* Excuses a failure on a maze that has no border, by restoring `earlier`, the build's previous
 * failure. Returns false if the maze had a border. */
static bool excuse_failure(counterexample_search *self, side_tester *tester, test_failure earlier) {
    if (!is_borderless(tester->test))
        return false;
    self->found->borderless_failure = tester->build->failure.description;
    tester->build->failure = earlier;
    return true;
}

static side_tester *worst_tester(counterexample_search *self) {
    side_tester *tester = self->testers;
    while (tester->build != self->found->worst)
        tester++;
    return tester;
}

/* Solves one test maze ahead of the cycle. This works on copies and records only an ordinary pass.
 * The cycle solves any other maze again when it reaches that maze, so the result does not depend on
 * the number of jobs. */
static void solve_early(counterexample_search *self, size_t test, grid_cache *cache) {
    side_tester tester = *worst_tester(self);
    limit_search copy = *tester.build;
    copy.rules.folder = NULL;
    tester.build = &copy;
    tester.cache = cache;
    tester.test = &self->tests.items[test];
    bool has_passed = test_at_side(&tester, (uint32_t)self->found->side) == TEST_FINISHES;
    if (has_passed && !copy.uses_threads)
        self->early[test] = (early_pass){.build = self->found->worst,
                                         .side = self->found->side,
                                         .cost_per_tile = tester.cost_per_tile,
                                         .most_stack_bytes = copy.most_stack_bytes};
    else
        self->has_early_failure = true;
}

/* Solves all the test mazes that share a grid. Only the job of the grid's first maze does so. */
static void solve_grid_early(void *context, size_t first) {
    counterexample_search *self = context;
    const test_maze *tests = self->tests.items;
    if (tests[first].ends != ENDS_AS_DRAWN || is_left_out(self, &tests[first]))
        return;
    grid_cache cache = {0};
    for (size_t i = first; i < self->tests.count && same_grid(&tests[i], &tests[first]); i++)
        if (!self->has_early_failure)
            solve_early(self, i, &cache);
    mb_maze_free(&cache.maze);
}

/* Solves the test mazes in parallel, except for programs, which can only run one at a time. */
static void solve_all_early(counterexample_search *self) {
    uint32_t side = (uint32_t)self->found->side;
    self->has_early_failure = false;
    if (side >= least_test_side(self->found->worst) &&
        !is_program(&self->found->worst->solver->info))
        run_in_parallel(solve_grid_early, self, self->tests.count,
                        bytes_for_a_solve((maze_size){.rows = side, .cols = side}));
}

/* Reuses the early pass of the tester's maze. Returns false if the maze must still be solved. */
static bool take_early_pass(const counterexample_search *self, side_tester *tester) {
    const early_pass *pass = &self->early[tester->test - self->tests.items];
    if (pass->build != tester->build || pass->side != self->found->side)
        return false;
    tester->cost_per_tile = pass->cost_per_tile;
    tester->build->most_stack_bytes = fmax(tester->build->most_stack_bytes, pass->most_stack_bytes);
    return true;
}

/* Lowers the side after an overflow at it. Returns false if a maze failed in some other way. */
static bool lower_side(side_found *found, side_tester *tester) {
    size_range sides = find_finishing_sides(tester, (uint32_t)found->side);
    found->costliest = test_maze_name(tester->test);
    found->worst = tester->build;
    found->side--;
    if (sides.failed)
        return false;
    double tiles = tiles_less_margin(pow((double)sides.low, 2), pow((double)sides.high, 2));
    /* The overflow did not happen again, so the limit moves between runs. */
    if (!sides.overflowed)
        tiles *= LEAST_KEPT_SHARE;
    /* A side is too coarse to show a small move of a program's limit. */
    double margin = is_program(&tester->build->solver->info) ? 1 : 0;
    found->side = fmin(found->side, fmax(floor(sqrt(tiles)) - margin, 0));
    return true;
}

/* Lowers the side until the build finishes the maze there. Returns false after a crash or a wrong
 * answer that counts against the solver. */
static bool pass_at_side(counterexample_search *self, side_tester *tester) {
    side_found *found = self->found;
    limit_search *build = tester->build;
    if (tester == self->plainest && build != found->worst &&
        is_far_from_overflow(tester, (uint32_t)found->side))
        return true;
    while (found->side >= least_test_side(found->worst) && !take_early_pass(self, tester)) {
        test_failure earlier = build->failure;
        test_outcome result = test_at_side(tester, (uint32_t)found->side);
        if (result == TEST_OVERFLOWS && lower_side(found, tester))
            continue;
        if (result == TEST_FINISHES || excuse_failure(self, tester, earlier))
            break;
        bool can_try_smaller = halve_test_maze(build);
        bool is_faulty = !can_try_smaller && build->largest_side >= least_test_side(build);
        if (is_faulty || build->largest_side <= found->side)
            found->worst = build;
        if (is_faulty)
            return false;
        found->side = fmin(found->side, build->largest_side);
    }
    return true;
}

static bool pass_at_required_size(counterexample_search *self, side_tester *tester) {
    test_failure earlier = tester->build->failure;
    test_outcome result = test_at_size(tester, tester->build->rules.required);
    if (result == TEST_FINISHES || (result == TEST_FAILS && excuse_failure(self, tester, earlier)))
        return true;
    /* The report shows only the worst build's failure, so copy this failure there. */
    if (result == TEST_FAILS)
        self->found->worst->failure = tester->build->failure;
    return false;
}

typedef bool pass_rule(counterexample_search *self, side_tester *tester);

static bool pass_one_build(counterexample_search *self, side_tester *tester, const test_maze *test,
                           pass_rule *pass) {
    tester->test = test;
    return is_left_out(self, test) || pass(self, tester);
}

/* Returns whether the builds pass one test maze. The plainest build and the worst build solve every
 * maze. Other builds may still have larger frames, which matter most where the recursion is
 * deepest, so those builds solve each maze that is the costliest so far. */
static bool pass_builds(counterexample_search *self, const test_maze *test, pass_rule *pass) {
    if (!pass_one_build(self, self->plainest, test, pass))
        return false;
    bool is_costliest = self->plainest->cost_per_tile > COSTLIER_FACTOR * self->highest_cost;
    if (is_costliest)
        self->highest_cost = self->plainest->cost_per_tile;
    for (size_t i = 0; i < self->build_count; i++) {
        side_tester *tester = &self->testers[i];
        bool is_wanted = is_costliest || tester == worst_tester(self);
        if (tester != self->plainest && is_wanted && !pass_one_build(self, tester, test, pass))
            return false;
    }
    return true;
}

/* Cycles through the test mazes until all pass at one side. Returns false after a crash or a wrong
 * answer that counts against the solver. */
static bool settle_side(counterexample_search *self) {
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
            self->highest_cost = 0;
        }
    }
    return true;
}

static void count_tried(counterexample_search *self) {
    FOR_EACH (test, &self->tests) {
        if (is_left_out(self, test))
            continue;
        self->found->mazes_tried++;
        if (test->form && test->ends == ENDS_AS_DRAWN && test->bypass != BYPASS_RIGHT_FIRST)
            self->found->shapes_tried++;
    }
}

/* No command makes a test maze, so a user needs the file to see its overflow again. */
static void save_smallest_overflow(counterexample_search *self, recursion_limit limit) {
    side_found *found = self->found;
    const side_tester *worst = worst_tester(self);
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

bool lower_side_until_all_finish(const judged_builds *builds, recursion_limit limit,
                                 recursion_limit budget, side_found *found) {
    if (found->side < least_test_side(found->worst))
        return true;
    counterexample_search self = {0};
    start_search(&self, builds, budget, found);
    bool is_settled = settle_side(&self);
    if (is_settled && found->side >= least_test_side(found->worst))
        count_tried(&self);
    save_smallest_overflow(&self, limit);
    end_search(&self);
    return is_settled;
}

bool all_finish_at_required_size(const judged_builds *builds, recursion_limit budget,
                                 side_found *found) {
    counterexample_search self = {0};
    start_search(&self, builds, budget, found);
    bool survives = true;
    for (size_t i = 0; survives && i < self.tests.count; i++)
        survives = pass_builds(&self, &self.tests.items[i], pass_at_required_size);
    end_search(&self);
    return survives;
}
