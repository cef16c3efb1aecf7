/* Proposing a safe side from the corridors, having it tested, and giving the verdict on it. */
#include "bench/measure/limit/safe_side.h"

#include "bench/measure/limit/test_mazes.h"

#define FAR_ENOUGH_SIDE                                                                            \
    1024.0 /* the side to test if no corridor overflowed and none is required                      \
            */

enum {
    TINY_SIDE = 7,
    TINY_MAZE_CALLS = 10000, /* more than any search of a tiny maze needs */
    TINY_MAZE_STACK_BYTES = 256 << 20
};

/* Returns the side whose square of tiles fits the depth that the corridors reached. One level is
 * left as a margin, because a dead end's frame may reach deeper than the goal's. */
static uint32_t side_by_corridors(const limit_search *self, recursion_limit limit, double reserved,
                                  size_range tiles) {
    double side = ceil(sqrt(tiles_in(self->rules.required)));
    if (tiles.overflowed) {
        double level_bytes = self->bytes_per_level > 0 ? self->bytes_per_level
                                                       : limit.amount / fmax((double)tiles.low, 1);
        double reserved_levels = reserved > 0 ? ceil(reserved / level_bytes) : 0;
        double levels = tiles_less_margin((double)tiles.low, (double)tiles.high);
        side = sqrt(fmax(levels - reserved_levels - 1, 0));
    } else if (side == 0) {
        bool was_cut_to_size = tiles.low >= longest_folded(self->largest_side);
        side = was_cut_to_size ? FAR_ENOUGH_SIDE : fmin(sqrt((double)tiles.low), FAR_ENOUGH_SIDE);
    }
    return (uint32_t)fmin(side, self->largest_side);
}

/* Proposes the least side that any build's corridors give. A build whose corridors never overflowed
 * shows no limit, so it counts only if no build overflowed. Returns false if a corridor failed. */
static bool propose_side(const judged_builds *builds, recursion_limit limit, double reserved,
                         side_found *found) {
    bool has_overflow = false;
    for (size_t i = 0; i < builds->count; i++)
        has_overflow |= builds->depths[i]->tiles.overflowed;
    found->costliest = has_overflow ? "corridor" : "";
    found->side = INFINITY;
    for (size_t i = 0; i < builds->count; i++) {
        limit_search *build = builds->items[i];
        size_range tiles = builds->depths[i]->tiles;
        if (tiles.failed) {
            found->worst = build;
            return false;
        }
        double side = build->largest_side;
        if (tiles.overflowed || !has_overflow)
            side = side_by_corridors(build, limit, reserved, tiles);
        if (side < found->side) {
            found->side = side;
            found->worst = build;
        }
    }
    return true;
}

/* Mazes that finished under a smaller limit also finish under this limit. Returns false unless the
 * same side was tested under the smaller limit and nothing overflowed. */
static bool reuse_smaller_limit_tests(const side_found *smaller, side_found *found) {
    if (!smaller || smaller->side != found->side || *smaller->costliest)
        return false;
    found->shapes_tried = smaller->shapes_tried;
    found->mazes_tried = smaller->mazes_tried;
    found->borderless_failure = smaller->borderless_failure;
    return true;
}

/* Returns whether the solver overflows on a tiny room even when the limit is ample. */
static bool is_endless(limit_search *self, recursion_limit budget) {
    if (!is_program(&self->solver->info))
        budget.amount = need_under(budget, TINY_MAZE_STACK_BYTES, TINY_MAZE_CALLS);
    test_solve room = {.name = shapes[0].name, .timeouts = 1};
    room.known = make_shape_for(self, &shapes[0], (uint32_t)fmin(TINY_SIDE, self->largest_side));
    return run_test_solve(self, &room, budget) == TEST_OVERFLOWS;
}

/* An optimiser may turn every call into a jump, so it is enough that one build was seen to
 * search. */
static bool has_searched(const judged_builds *builds, recursion_limit budget, uint32_t side) {
    for (size_t i = 0; i < builds->count; i++)
        if (was_seen_to_search(builds->items[i], budget, side))
            return true;
    return false;
}

/* Returns the verdict on a side at which every test maze has finished. */
static const char *verdict_on(const judged_builds *builds, recursion_limit budget,
                              const side_found *found) {
    limit_search *self = found->worst;
    bool has_overflow = *found->costliest;
    for (size_t i = 0; i < builds->count; i++)
        if (builds->items[i]->uses_threads)
            return VERDICT_THREADS;
    if (self->may_hide_death)
        return VERDICT_UNWATCHED;
    if (has_overflow && found->side < TINY_SIDE && is_endless(self, budget))
        return VERDICT_ENDLESS;
    if (!has_overflow && self->solver->info.unverified &&
        found->side >= least_test_side(found->worst) &&
        !has_searched(builds, budget, (uint32_t)found->side))
        return VERDICT_UNSEARCHED;
    bool ran_out = !is_finished(self->failure.status) && !is_fault(self->failure.status);
    if (ran_out && found->side >= self->largest_side)
        return VERDICT_UNFINISHED;
    return has_overflow ? VERDICT_DERIVED : VERDICT_NO_OVERFLOW;
}

/* A size that is longer than the safe side may still have few enough tiles. The depth of a user's
 * solver may grow with the rows or the columns, though, so such a solver is also tested at exactly
 * that size. */
static bool is_required_size_safe(const judged_builds *builds, recursion_limit budget,
                                  side_found *found) {
    const bench_solver *solver = found->worst->solver;
    maze_size size = found->worst->rules.required;
    if (size.rows == 0 || isnan(found->side) || !takes_size(solver, size))
        return false;
    if (fmax(size.rows, size.cols) <= found->side)
        return true;
    bool has_limit = !same_text(found->verdict, VERDICT_NO_OVERFLOW);
    if (size.rows == size.cols || (has_limit && tiles_in(size) > found->side * found->side))
        return false;
    return is_built_in(&solver->info) || all_finish_at_required_size(builds, budget, found);
}

static void give_verdict(const judged_builds *builds, recursion_limit budget, const char *verdict,
                         side_found *found) {
    found->verdict = verdict;
    bool is_derived = same_text(verdict, VERDICT_DERIVED);
    bool gives_side = is_derived || same_text(verdict, VERDICT_NO_OVERFLOW) ||
                      same_text(verdict, VERDICT_UNFINISHED);
    if (!gives_side || found->side < least_test_side(found->worst))
        found->side = NAN;
    found->cost_per_tile = NAN;
    if (is_derived && found->worst->outgrew_stack)
        found->cost_per_tile = budget.amount / (found->side * found->side);
    found->required_is_safe = is_required_size_safe(builds, budget, found);
}

side_found find_side(const judged_builds *builds, recursion_limit limit, double reserved,
                     const side_found *smaller) {
    side_found found = {.worst = builds->items[0],
                        .borderless_failure = "",
                        .overflow_file = "",
                        .overflow_side = NAN};
    recursion_limit budget = with_amount(limit, limit.amount - reserved);
    const char *verdict = VERDICT_UNPROBED;
    if (propose_side(builds, limit, reserved, &found)) {
        if (budget.amount <= 0)
            found.side = 0;
        /* A built-in solver needs no test mazes: it holds no tile twice, and every tile costs it
         * the same stack. */
        bool is_settled = is_built_in(&found.worst->solver->info) ||
                          reuse_smaller_limit_tests(smaller, &found) ||
                          lower_side_until_all_finish(builds, limit, budget, &found);
        verdict = is_settled ? verdict_on(builds, budget, &found) : VERDICT_FAULTY;
    }
    give_verdict(builds, budget, verdict, &found);
    return found;
}

void settle_side_again(const judged_builds *builds, recursion_limit limit, double reserved,
                       side_found *found) {
    recursion_limit budget = with_amount(limit, limit.amount - reserved);
    found->shapes_tried = found->mazes_tried = 0;
    bool is_settled = lower_side_until_all_finish(builds, limit, budget, found);
    const char *verdict = is_settled ? verdict_on(builds, budget, found) : VERDICT_FAULTY;
    give_verdict(builds, budget, verdict, found);
}

double find_safe_side(const bench_solver *solver, size_t stack_bytes) {
    if (!may_recurse(&solver->info))
        return INFINITY;
    const recursion_limit limit = {.unit = UNIT_BYTES, .amount = (double)stack_bytes};
    double reserved = is_program(&solver->info) ? 0 : measure_startup_stack().bytes;
    limit_search self = measure_stack_growth(solver, BUILD_DEFAULT, (limit_rules){0});
    depth_found depth = find_depth(&self, limit);
    const judged_builds builds = {.items = {&self}, .depths = {&depth}, .count = 1};
    return find_side(&builds, limit, reserved, NULL).side;
}
