/* The search for a maze that overflows at a proposed side.
 *
 * Every test maze must finish at that very side. For a margin against the patterns that are not
 * among them, every tile of the square is also charged what a tile of the test maze cost: the maze
 * must finish when it is enlarged to hold that many tiles. Whenever one lowers the side, all are
 * tried again at the new side. */
#include "bench/measure/limit/safe_side.h"
#include "bench/measure/limit/test_mazes.h"

#define RECORD_FACTOR                                                                              \
    1.05                    /* by which a maze must pass the costliest so far to count as costlier \
                             */
#define START_UP_SHARE 0.25 /* of its stack, in which a program must be able to start */

enum {
    TEST_TIMEOUTS = 2
};

typedef struct {
    const test_maze *test; /* NULL if none has overflowed */
    maze_size size;
} overflowing_maze;

typedef struct {
    const judged_builds *builds;
    recursion_limit budget;
    side_found *found;
    bool can_share_budget;
    double record_cost; /* the most per tile that the build that solves every maze has needed */
    grid_cache cache;
    overflowing_maze smallest[BUILD_COUNT]; /* with the whole budget */

    /* The solve in progress. */
    const test_maze *test;
    prober *build;
    bool is_enlarged;

    /* What the latest solve needed for each tile that it could hold; NaN for a program. */
    double cost_per_tile;
} attack;

static maze_size square_of(double side) {
    return (maze_size){.rows = (uint32_t)side, .cols = (uint32_t)side};
}

/* What a solve needs however small its maze is. */
static double base_need(const attack *self) {
    return need_under(self->budget, fmax(self->build->least_stack_bytes, 0), 0);
}

static void note_overflow(attack *self, maze_size size) {
    overflowing_maze *smallest = &self->smallest[self->build->build];
    if (!smallest->test || tiles_in(size) < tiles_in(smallest->size))
        *smallest = (overflowing_maze){.test = self->test, .size = size};
}

/* `charged_tiles` is 0 for the whole budget. Otherwise the budget is for so many tiles, and a maze
 * that has fewer gets only their share of it. */
static probe_result solve_test(attack *self, maze_size size, double charged_tiles) {
    probe made = {.name = test_maze_name(self->test), .timeouts = TEST_TIMEOUTS};
    made.known = make_test_maze(self->test, size, &self->cache);
    double tiles = tiles_to_hold(&made.known.maze);
    double base = base_need(self);
    recursion_limit limit = self->budget;
    if (tiles < charged_tiles && self->can_share_budget)
        limit.amount = ceil(base + (limit.amount - base) * tiles / charged_tiles);
    probe_result result = solve_probe(self->build, &made, limit);
    if (result == PROBE_OVERFLOWS && same_limit(limit, self->budget))
        note_overflow(self, size);
    const metrics *needs = &made.result.metrics;
    double need = need_under(limit, needs->stack_bytes, needs->max_depth);
    self->cost_per_tile = (need - base_need(self)) / tiles;
    return result == PROBE_FINISHES_SLOWLY ? PROBE_FINISHES : result;
}

/* Where --max-size forbids the enlarged maze, a smaller share of the budget stands in for it. */
static probe_result try_side(void *context, uint64_t side) {
    attack *self = context;
    maze_size size = square_of((double)side);
    if (!self->is_enlarged)
        return solve_test(self, size, 0);
    uint32_t wanted = enlarged_test_side(self->test, size.rows);
    bool is_cut = wanted > self->build->largest_side;
    bool is_charged = is_cut || self->build->solver->shows_stack;
    return solve_test(self, square_of(fmin(wanted, self->build->largest_side)),
                      is_charged ? tiles_in(size) : 0);
}

/* After an overflow at the present side. Returns false if a maze failed in some other way. */
static bool lower_side(attack *self) {
    side_found *found = self->found;
    const size_trier trier = {.try_size = try_side,
                              .context = self,
                              .least = LEAST_SIDE,
                              .most = (uint64_t)found->side,
                              .is_steady = self->build->solver->shows_stack};
    size_range sides = find_moving_limit(&trier);
    found->dearest = test_maze_name(self->test);
    found->worst = self->build;
    found->side--;
    if (sides.failed)
        return false;
    double tiles = sure_tiles(pow((double)sides.low, 2), pow((double)sides.high, 2));
    if (!sides.overflowed) /* The overflow did not come again, so the limit moves. */
        tiles *= LEAST_SURE_SHARE;
    double margin = trier.is_steady ? 0 : 1; /* a side is too coarse to show a small move */
    found->side = fmin(found->side, fmax(floor(sqrt(tiles)) - margin, 0));
    return true;
}

/* A plug-in's solve at the very side shows whether the enlarged maze could overflow. A program's
 * shows nothing, so it gets every enlarged maze that was designed to be costly. */
static bool needs_enlarged_test(const attack *self, maze_size size) {
    if (self->build->solver->shows_stack)
        return base_need(self) + self->cost_per_tile * tiles_in(size) > self->budget.amount;
    return self->test->form && self->test->ends != ENDS_RANDOM &&
           enlarged_test_side(self->test, size.rows) > size.rows;
}

/* Leaves `is_enlarged` saying which of the two mazes the result is of. */
static probe_result try_both_sizes(attack *self) {
    maze_size size = square_of(self->found->side);
    self->is_enlarged = false;
    probe_result exact = try_side(self, size.rows);
    if (exact == PROBE_FAILS || (exact == PROBE_FINISHES && !needs_enlarged_test(self, size)))
        return exact;
    self->is_enlarged = true;
    probe_result enlarged = try_side(self, size.rows);
    if (exact == PROBE_FINISHES || enlarged == PROBE_OVERFLOWS)
        return enlarged;
    self->is_enlarged = false;
    return exact;
}

static bool is_borderless(const test_maze *test) {
    return test->form && test->form->is_borderless;
}

/* A solver that failed without a border gets a side for walled mazes. */
static bool is_left_out(const attack *self) {
    return is_borderless(self->test) && *self->found->borderless_failure;
}

/* Lowers the side until the build finishes the maze there. Returns false at a fault that counts. */
static bool pass_build(attack *self) {
    side_found *found = self->found;
    prober *build = self->build;
    while (found->side >= LEAST_SIDE && !is_left_out(self)) {
        probe_failure earlier = build->failure;
        probe_result result = try_both_sizes(self);
        if (result == PROBE_FINISHES)
            break;
        if (result == PROBE_OVERFLOWS && lower_side(self))
            continue;
        if (is_borderless(self->test)) {
            found->borderless_failure = build->failure.story;
            build->failure = earlier;
            break;
        }
        bool is_faulty = !retreat(build) && build->largest_side >= LEAST_SIDE;
        if (is_faulty || build->largest_side <= found->side)
            found->worst = build;
        if (is_faulty)
            return false;
        found->side = fmin(found->side, build->largest_side);
    }
    return true;
}

/* An unoptimised build makes every call in the source, so no recursion can hide from it. */
static prober *plainest_build(const judged_builds *builds) {
    for (size_t i = 0; i < builds->count; i++)
        if (builds->items[i]->build == BUILD_O0)
            return builds->items[i];
    return builds->items[0];
}

/* The plainest build and the worst solve every maze. The others may still have larger frames, which
 * show where the recursion is deepest, so they solve each maze that is the costliest so far. */
static bool pass_builds(attack *self, bool (*pass)(attack *self)) {
    prober *plainest = plainest_build(self->builds);
    self->build = plainest;
    if (!pass(self))
        return false;
    bool is_costliest = self->cost_per_tile > RECORD_FACTOR * self->record_cost;
    if (is_costliest)
        self->record_cost = self->cost_per_tile;
    for (size_t i = 0; i < self->builds->count; i++) {
        self->build = self->builds->items[i];
        bool is_wanted = is_costliest || self->build == self->found->worst;
        if (self->build != plainest && is_wanted && !pass(self))
            return false;
    }
    return true;
}

/* A program's need for stack cannot be read. Its stack can be cut only if it starts in far less. */
static bool can_share_budget(const prober *build, recursion_limit budget) {
    if (build->solver->shows_stack)
        return true;
    if (isinf(budget.amount))
        return false;
    prober copy = *build; /* so that a failure here is not held against the solver */
    copy.rules.folder = NULL;
    probe room = {.name = shapes[0].name, .timeouts = TEST_TIMEOUTS};
    room.known = make_shape(&shapes[0], LEAST_SIDE);
    budget.amount = ceil(START_UP_SHARE * budget.amount);
    return solve_probe(&copy, &room, budget) == PROBE_FINISHES;
}

static void count_tried(attack *self, const test_mazes *tests) {
    FOR_EACH (test, tests) {
        self->test = test;
        if (is_left_out(self))
            continue;
        self->found->mazes_tried++;
        if (test->form && test->ends == ENDS_AS_DRAWN)
            self->found->shapes_tried++;
    }
}

/* No command makes a test maze, so a user needs the file to see its overflow again. */
static void save_smallest_overflow(attack *self, recursion_limit limit) {
    side_found *found = self->found;
    const overflowing_maze *smallest = &self->smallest[found->worst->build];
    if (!smallest->test)
        return;
    known_maze known = make_test_maze(smallest->test, smallest->size, &self->cache);
    apply_goal_rule(&found->worst->rules, &known);
    const char *what =
        intern_format("overflows-%s", limit.unit == UNIT_CALLS ? "depth" : show_limit(limit));
    found->overflow_file = save_in_folder(found->worst, what, &known.maze);
    found->overflow_side = smallest->size.rows;
    mb_maze_free(&known.maze);
}

bool attack_side(const judged_builds *builds, recursion_limit limit, recursion_limit budget,
                 side_found *found) {
    attack self = {.builds = builds,
                   .budget = budget,
                   .found = found,
                   .can_share_budget = can_share_budget(found->worst, budget)};
    test_mazes tests = list_test_mazes(found->worst);
    bool is_sound = true;
    size_t passed_in_a_row = 0;
    for (size_t i = 0; is_sound && passed_in_a_row < tests.count; i = (i + 1) % tests.count) {
        double side = found->side;
        self.test = &tests.items[i];
        is_sound = pass_builds(&self, pass_build);
        passed_in_a_row++;
        if (found->side < side) {
            passed_in_a_row = 0;
            self.record_cost = 0;
        }
    }
    if (is_sound && found->side >= LEAST_SIDE)
        count_tried(&self, &tests);
    save_smallest_overflow(&self, limit);
    mb_maze_free(&self.cache.maze);
    return is_sound;
}

static bool finishes_required_size(attack *self) {
    if (is_left_out(self))
        return true;
    maze_size size = self->build->rules.required;
    probe_failure earlier = self->build->failure;
    probe_result result = solve_test(self, size, 0);
    if (result == PROBE_FAILS && is_borderless(self->test)) {
        self->found->borderless_failure = self->build->failure.story;
        self->build->failure = earlier;
        return true;
    }
    if (result == PROBE_FAILS)
        self->found->worst = self->build;
    return result == PROBE_FINISHES;
}

bool attack_required_size(const judged_builds *builds, recursion_limit budget, side_found *found) {
    attack self = {.builds = builds, .budget = budget, .found = found};
    test_mazes tests = list_test_mazes(found->worst);
    bool survives = true;
    for (size_t i = 0; survives && i < tests.count; i++) {
        self.test = &tests.items[i];
        survives = pass_builds(&self, finishes_required_size);
    }
    mb_maze_free(&self.cache.maze);
    return survives;
}
