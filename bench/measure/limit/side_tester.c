/* Solving one test maze at a given side, both at its true size and enlarged. */
#include "bench/measure/limit/side_tester.h"

/* A maze is far from overflow if it is expected to need less than this share of the budget. */
#define FAR_SHARE 0.5
/* A program must be able to start in this share of its stack. */
#define START_UP_SHARE 0.25

enum {
    TEST_TIMEOUTS = 2,
    SMALL_SIDE = 64
};

static double need_in(const reading *result, recursion_limit limit) {
    return need_under(limit, result->metrics.stack_bytes, result->metrics.max_depth);
}

/* A room of --min-size may take a search deep, so a short corridor then stands in for it. */
static known_maze make_easiest_maze(const limit_search *build) {
    const maze_rules *rules = &build->rules.mazes;
    if (rules->min_size <= SMALLEST_FOLDED_SIDE)
        return make_shape_for(build, &shapes[1], LEAST_SIDE);
    return make_corridor_under_rules(rules, folded_corridors, SHORTEST_FOLDED,
                                     may_place_goal(build));
}

/* A program's stack use cannot be read, so its budget may be cut only if the program is seen to
 * start in a small share of that budget. */
side_tester start_side_tester(limit_search *build, recursion_limit budget, grid_cache *cache) {
    side_tester self = {.build = build, .budget = budget, .cache = cache};
    bool runs_in_worker = !is_program(&build->solver->info);
    if (!runs_in_worker)
        budget.amount = ceil(START_UP_SHARE * budget.amount);
    limit_search copy = *build; /* so that a failure here is not held against the solver */
    copy.rules.folder = NULL;
    test_solve room = {.name = shapes[1].name, .timeouts = TEST_TIMEOUTS};
    room.known = make_easiest_maze(build);
    bool has_finished = run_test_solve(&copy, &room, budget) == TEST_FINISHES;
    self.can_share_budget = has_finished && isfinite(budget.amount);
    if (has_finished && runs_in_worker)
        self.base_need = fmax(need_in(&room.result, budget), 0);
    return self;
}

static void note_overflow(side_tester *self, maze_size size) {
    if (self->smallest_overflow && tiles_in(self->overflow_size) <= tiles_in(size))
        return;
    self->smallest_overflow = self->test;
    self->overflow_size = size;
}

/* Solves the test maze once. The whole budget is for `charged_tiles` tiles, and a maze that has
 * fewer tiles gets only their share of the budget. */
static test_outcome solve_with_share(side_tester *self, maze_size size, double charged_tiles) {
    test_solve attempt = {.name = test_maze_name(self->test), .timeouts = TEST_TIMEOUTS};
    size = size_under_rules(&self->test->rules, size);
    attempt.known = make_test_maze(self->test, size, self->cache);
    double tiles = tiles_to_hold(&attempt.known.maze);
    double base = self->base_need;
    recursion_limit limit = self->budget;
    if (tiles < charged_tiles && self->can_share_budget)
        limit.amount = ceil(base + (limit.amount - base) * tiles / charged_tiles);
    test_outcome result = run_test_solve(self->build, &attempt, limit);
    if (result == TEST_OVERFLOWS && same_limit(limit, self->budget))
        note_overflow(self, size);
    self->cost_per_tile = (need_in(&attempt.result, limit) - base) / tiles;
    return result == TEST_FINISHES_SLOWLY ? TEST_FINISHES : result;
}

test_outcome test_at_size(side_tester *self, maze_size size) {
    return solve_with_share(self, size, 0);
}

/* Solves the test maze at a side, enlarged if `is_enlarged` is set. A smaller share of the budget
 * makes up for any tiles that the enlarged maze lacks, so a solver is charged in full even where
 * --max-size forbids the enlarged maze. A program that can take the enlarged maze gets its whole
 * stack, since its limit may be set by its runtime. */
static test_outcome try_side(void *context, uint64_t side) {
    side_tester *self = context;
    maze_size size = {.rows = (uint32_t)side, .cols = (uint32_t)side};
    if (!self->is_enlarged)
        return test_at_size(self, size);
    uint32_t wanted = enlarged_test_side(self->test, size.rows);
    uint32_t allowed = (uint32_t)fmin(wanted, self->build->largest_side);
    bool is_shared = allowed < wanted || !is_program(&self->build->solver->info);
    return solve_with_share(self, (maze_size){.rows = allowed, .cols = allowed},
                            is_shared ? tiles_in(size) : 0);
}

/* Returns what a square would need if each of its tiles cost as much as a tile of the latest
 * solve. */
static double expected_need(const side_tester *self, uint32_t side) {
    return self->base_need + self->cost_per_tile * side * side;
}

/* A plug-in's solve at the true side shows whether the enlarged maze could overflow. A program's
 * solve gives no such figure, so a program gets every enlarged maze that was designed to be
 * costly. */
static bool needs_enlarged_test(const side_tester *self, uint32_t side) {
    if (!is_program(&self->build->solver->info))
        return expected_need(self, side) > self->budget.amount;
    return self->test->form && self->test->ends != ENDS_RANDOM &&
           enlarged_test_side(self->test, side) > side;
}

/* If both mazes overflow, `is_enlarged` stays set, so that the enlarged maze lowers the side. */
test_outcome test_at_side(side_tester *self, uint32_t side) {
    self->is_enlarged = false;
    test_outcome exact = try_side(self, side);
    if (exact == TEST_FAILS || (exact == TEST_FINISHES && !needs_enlarged_test(self, side)))
        return exact;
    self->is_enlarged = true;
    test_outcome enlarged = try_side(self, side);
    if (exact == TEST_FINISHES || enlarged == TEST_OVERFLOWS)
        return enlarged;
    self->is_enlarged = false;
    return exact;
}

bool is_far_from_overflow(side_tester *self, uint32_t side) {
    if (side <= SMALL_SIDE)
        return false;
    /* A failure is not recorded here, because the large maze will show it again. */
    limit_search copy = *self->build;
    copy.rules.folder = NULL;
    grid_cache cache = {0};
    side_tester small = *self;
    small.build = &copy;
    small.cache = &cache;
    test_outcome result = test_at_size(&small, (maze_size){SMALL_SIDE, SMALL_SIDE});
    mb_maze_free(&cache.maze);
    self->cost_per_tile = small.cost_per_tile;
    self->build->most_stack_bytes = copy.most_stack_bytes;
    return result == TEST_FINISHES && expected_need(self, side) < FAR_SHARE * self->budget.amount;
}

size_range find_finishing_sides(side_tester *self, uint32_t side) {
    const size_test test = {.try_size = try_side,
                            .context = self,
                            .least = least_test_side(self->build),
                            .most = side,
                            .is_steady = !is_program(&self->build->solver->info)};
    return find_largest_size(&test);
}
