#include "bench/measure/limit/maze_tester.h"

#define FAR_SHARE                                                                                  \
    0.5 /* of the budget: a maze that is expected to need less is far from overflow                \
         */
#define START_UP_SHARE 0.25 /* of its stack, in which a program must be able to start */

enum {
    TEST_TIMEOUTS = 2,
    SMALL_SIDE = 64
};

static double need_in(const reading *result, recursion_limit limit) {
    return need_under(limit, result->metrics.stack_bytes, result->metrics.max_depth);
}

/* A program's need cannot be read, so its stack may be cut only if it starts in far less. */
maze_tester start_testing(limit_search *build, recursion_limit budget, grid_cache *cache) {
    maze_tester self = {.build = build, .budget = budget, .cache = cache};
    bool runs_in_worker = !is_program(&build->solver->info);
    if (!runs_in_worker)
        budget.amount = ceil(START_UP_SHARE * budget.amount);
    limit_search copy = *build; /* so that a failure here is not held against the solver */
    copy.rules.folder = NULL;
    probe room = {.name = shapes[1].name, .timeouts = TEST_TIMEOUTS};
    room.known = make_shape(&shapes[1], LEAST_SIDE);
    bool has_finished = solve_probe(&copy, &room, budget) == PROBE_FINISHES;
    self.can_share_budget = has_finished && isfinite(budget.amount);
    if (has_finished && runs_in_worker)
        self.base_need = fmax(need_in(&room.result, budget), 0);
    return self;
}

static void note_overflow(maze_tester *self, maze_size size) {
    if (self->smallest_overflow && tiles_in(self->overflow_size) <= tiles_in(size))
        return;
    self->smallest_overflow = self->test;
    self->overflow_size = size;
}

/* The budget is for `charged_tiles`, and a maze that has fewer gets only their share of it. */
static probe_result solve_test(maze_tester *self, maze_size size, double charged_tiles) {
    probe made = {.name = test_maze_name(self->test), .timeouts = TEST_TIMEOUTS};
    made.known = make_test_maze(self->test, size, self->cache);
    double tiles = tiles_to_hold(&made.known.maze);
    double base = self->base_need;
    recursion_limit limit = self->budget;
    if (tiles < charged_tiles && self->can_share_budget)
        limit.amount = ceil(base + (limit.amount - base) * tiles / charged_tiles);
    probe_result result = solve_probe(self->build, &made, limit);
    if (result == PROBE_OVERFLOWS && same_limit(limit, self->budget))
        note_overflow(self, size);
    self->cost_per_tile = (need_in(&made.result, limit) - base) / tiles;
    return result == PROBE_FINISHES_SLOWLY ? PROBE_FINISHES : result;
}

probe_result test_at_size(maze_tester *self, maze_size size) {
    return solve_test(self, size, 0);
}

/* A smaller share of the budget makes up for any tiles that the enlarged maze lacks. That is how a
 * solver is charged in full although --max-size forbids the enlarged maze. A program that has room
 * gets its whole stack, since its limit may be its runtime's. */
static probe_result try_side(void *context, uint64_t side) {
    maze_tester *self = context;
    maze_size size = {.rows = (uint32_t)side, .cols = (uint32_t)side};
    if (!self->is_enlarged)
        return test_at_size(self, size);
    uint32_t wanted = enlarged_test_side(self->test, size.rows);
    uint32_t allowed = (uint32_t)fmin(wanted, self->build->largest_side);
    bool is_shared = allowed < wanted || !is_program(&self->build->solver->info);
    return solve_test(self, (maze_size){.rows = allowed, .cols = allowed},
                      is_shared ? tiles_in(size) : 0);
}

/* If every tile of the square cost what a tile of the latest solve did. */
static double expected_need(const maze_tester *self, uint32_t side) {
    return self->base_need + self->cost_per_tile * side * side;
}

/* A plug-in's solve at the very side shows whether the enlarged maze could overflow. A program's
 * shows nothing, so it gets every enlarged maze that was designed to be costly. */
static bool needs_enlarged_test(const maze_tester *self, uint32_t side) {
    if (!is_program(&self->build->solver->info))
        return expected_need(self, side) > self->budget.amount;
    return self->test->form && self->test->ends != ENDS_RANDOM &&
           enlarged_test_side(self->test, side) > side;
}

/* Where both overflow, the enlarged maze is the one to lower the side by. */
probe_result test_at_side(maze_tester *self, uint32_t side) {
    self->is_enlarged = false;
    probe_result exact = try_side(self, side);
    if (exact == PROBE_FAILS || (exact == PROBE_FINISHES && !needs_enlarged_test(self, side)))
        return exact;
    self->is_enlarged = true;
    probe_result enlarged = try_side(self, side);
    if (exact == PROBE_FINISHES || enlarged == PROBE_OVERFLOWS)
        return enlarged;
    self->is_enlarged = false;
    return exact;
}

bool is_far_from_overflow(maze_tester *self, uint32_t side) {
    if (side <= SMALL_SIDE)
        return false;
    limit_search copy = *self->build; /* a failure is met again on the large maze */
    copy.rules.folder = NULL;
    grid_cache cache = {0};
    maze_tester small = *self;
    small.build = &copy;
    small.cache = &cache;
    probe_result result = test_at_size(&small, (maze_size){SMALL_SIDE, SMALL_SIDE});
    mb_maze_free(&cache.maze);
    self->cost_per_tile = small.cost_per_tile;
    self->build->most_stack_bytes = copy.most_stack_bytes;
    return result == PROBE_FINISHES && expected_need(self, side) < FAR_SHARE * self->budget.amount;
}

size_range find_finishing_sides(maze_tester *self, uint32_t side) {
    const size_trier trier = {.try_size = try_side,
                              .context = self,
                              .least = LEAST_SIDE,
                              .most = side,
                              .is_steady = !is_program(&self->build->solver->info)};
    return find_moving_limit(&trier);
}
