/* How deep one build can recurse under a limit, found by solving corridors of known length. */
#include "bench/measure/limit/limit_search.h"

#include "bench/measure/limit/bracket.h"
#include "bench/measure/limit/shapes.h"

#define LEAST_FRAME_BYTES 8.0
#define MOST_TILES_PER_CALL 8.0
/* This length is a multiple of any number of levels that a compiler may fold into one frame. */
#define SHORT_CORRIDOR 1200
/* A runtime may allow far more than the stack that it is given: Go's limit is 1 GB. */
#define LONG_FOR_A_RUNTIME 16777216.0

enum {
    WORKER_TIMEOUTS = 10,
    PROCESS_TIMEOUTS = 3
};

typedef struct {
    limit_search *build;
    const corridor *form;
    recursion_limit limit;
    double stack_bytes; /* of the latest solve */
} corridor_search;

static test_outcome try_corridor(void *context, uint64_t tiles) {
    corridor_search *search = context;
    limit_search *self = search->build;
    test_solve attempt = {.name = search->form->name,
                          .timeouts =
                              is_program(&self->solver->info) ? PROCESS_TIMEOUTS : WORKER_TIMEOUTS};
    attempt.known =
        make_corridor_under_rules(&self->rules.mazes, search->form, tiles, may_place_goal(self));
    test_outcome result = run_test_solve(self, &attempt, search->limit);
    search->stack_bytes = attempt.result.metrics.stack_bytes;
    return result;
}

static bool has_finished(test_outcome result) {
    return result == TEST_FINISHES || result == TEST_FINISHES_SLOWLY;
}

/* Measures the stack that a level costs on each corridor. Returns false if a corridor failed in
 * some other way than by an overflow. */
static bool measure_growth(limit_search *self, const corridor *forms, size_t count) {
    self->has_even_growth = true;
    for (size_t i = 0; i < count; i++) {
        corridor_search search = {.build = self, .form = &forms[i], .limit.amount = INFINITY};
        test_outcome result = try_corridor(&search, SHORT_CORRIDOR);
        double shorter_bytes = search.stack_bytes;
        if (has_finished(result))
            result = try_corridor(&search, 2 * (uint64_t)SHORT_CORRIDOR);
        if (!has_finished(result)) {
            self->has_even_growth = false;
            return result == TEST_OVERFLOWS;
        }
        double growth = (search.stack_bytes - shorter_bytes) / SHORT_CORRIDOR;
        double base_bytes = shorter_bytes - SHORT_CORRIDOR * growth;
        bool is_same_growth = growth == self->bytes_per_level && base_bytes == self->base_bytes;
        if (i > 0 && !is_same_growth)
            self->has_even_growth = false;
        if (i == 0 || growth > self->bytes_per_level) {
            self->steepest = i;
            self->bytes_per_level = growth;
            self->base_bytes = base_bytes;
        }
    }
    return true;
}

limit_search measure_stack_growth(const bench_solver *solver, build_id build, limit_rules rules) {
    limit_search self = start_limit_search(solver, build, rules);
    if (!self.folds)
        self.folds = !measure_growth(&self, straight_corridors, STRAIGHT_COUNT);
    bool has_room = longest_folded(self.largest_side) >= 2 * (uint64_t)SHORT_CORRIDOR;
    if (self.folds && !is_program(&solver->info) && has_room)
        measure_growth(&self, folded_corridors, FOLDED_COUNT);
    return self;
}

/* Returns a length of corridor that overflows the limit if a level costs anything at all. */
static uint64_t longest_corridor(const limit_search *self, recursion_limit limit) {
    double least_bytes = LEAST_FRAME_BYTES;
    if (self->bytes_per_level >= 1)
        least_bytes = fmin(least_bytes, self->bytes_per_level / 2);
    double tiles = limit.amount / need_under(limit, least_bytes, 1 / MOST_TILES_PER_CALL);
    if (is_program(&self->solver->info))
        tiles = isinf(tiles) ? LONG_FOR_A_RUNTIME : fmax(tiles / 2, LONG_FOR_A_RUNTIME);
    return (uint64_t)fmin(tiles, LONGEST_CORRIDOR);
}

/* Finds the longest straight corridor that finishes. The corridor on which the stack grows fastest
 * goes first. Each other corridor then usually needs only one solve, to show that it is no
 * worse. */
static depth_found search_straight(limit_search *self, recursion_limit limit) {
    depth_found found = {.tiles.low = longest_corridor(self, limit), .corridor = ""};
    double guess =
        need_under(limit, (limit.amount - self->base_bytes) / self->bytes_per_level, limit.amount);
    bool is_costly = limit.amount > USUAL_STACK_BYTES;
    size_t count = self->has_even_growth && is_costly ? 1 : STRAIGHT_COUNT;
    for (size_t i = 0; i < count && !found.tiles.failed; i++) {
        const corridor *form = &straight_corridors[(self->steepest + i) % STRAIGHT_COUNT];
        corridor_search search = {.build = self, .form = form, .limit = limit};
        bracket range = bracket_between(0, found.tiles.low + 1, guess);
        while (bracket_is_open(&range) && !found.tiles.failed) {
            test_outcome result = try_corridor(&search, range.next);
            found.tiles.failed = result == TEST_FAILS;
            found.tiles.overflowed |= result == TEST_OVERFLOWS;
            if (result == TEST_OVERFLOWS)
                found.corridor = form->name;
            bracket_narrow(&range, result == TEST_OVERFLOWS);
        }
        found.tiles.low = found.tiles.high = range.below;
        guess = (double)range.below;
    }
    return found;
}

static depth_found search_folded(limit_search *self, recursion_limit limit) {
    corridor_search search = {.build = self, .form = &folded_corridors[0], .limit = limit};
    uint64_t wanted = longest_corridor(self, limit);
    uint64_t fits = longest_folded(self->largest_side);
    const size_test test = {.try_size = try_corridor,
                            .context = &search,
                            .least = SHORTEST_FOLDED,
                            .most = wanted < fits ? wanted : fits,
                            .is_steady = !is_program(&self->solver->info)};
    depth_found found = {.tiles = find_largest_size(&test), .corridor = search.form->name};
    search.form = &folded_corridors[1];
    bool has_depth = !found.tiles.failed && found.tiles.low >= test.least;
    test_outcome other = has_depth ? try_corridor(&search, found.tiles.low) : TEST_FINISHES;
    if (!has_finished(other))
        found.corridor = search.form->name;
    found.tiles.failed |= other == TEST_FAILS;
    if (other == TEST_OVERFLOWS) {
        uint64_t overflowed_at = found.tiles.low;
        found.tiles = find_largest_size(&test);
        found.tiles.overflowed = true;
        if (found.tiles.low >= overflowed_at)
            found.tiles.low = overflowed_at - 1;
    }
    if (!found.tiles.overflowed && !found.tiles.failed) {
        found.corridor = "";
        found.stopped_early = found.tiles.low < wanted;
    }
    return found;
}

depth_found find_depth(limit_search *self, recursion_limit limit) {
    depth_found found = {0};
    if (!self->folds) {
        found = search_straight(self, limit);
        self->folds = found.tiles.failed;
    }
    if (self->folds) {
        do
            found = search_folded(self, limit);
        while (found.tiles.failed && halve_test_maze(self));
    }
    return found;
}
