#include "bench/measure/limit/safe_side.h"

#include "bench/measure/limit/shapes.h"

#define FAR_ENOUGH_SIDE 1024.0 /* where no corridor overflowed, and no side is required */

enum {
    SHAPE_TIMEOUTS = 2,
    TINY_SIDE = 7,
    TINY_MAZE_CALLS = 10000, /* which no search of a tiny maze needs */
    TINY_MAZE_STACK_BYTES = 256 << 20
};

typedef struct {
    prober *self;
    recursion_limit budget; /* the limit, less the allowance */
    const shape *form;
    bool is_enlarged; /* the shape has as many tiles to hold as the whole square, not its side */
    uint32_t side;
    side_found *found;
} side_search;

/* A shape that has fewer open tiles than the square gets only their share of the budget. A program
 * gets it all, as its limit may not be the stack that it is given. */
static recursion_limit share_of_budget(const side_search *search, const mb_maze *maze,
                                       uint64_t side) {
    const prober *self = search->self;
    if (!search->is_enlarged || !self->solver->shows_stack || search->form->density == 1)
        return search->budget;
    double share = fmin(count_open_tiles(maze) / (double)(side * side), 1);
    double base = need_under(search->budget, fmax(self->least_stack_bytes, 0), 0);
    return with_amount(search->budget, ceil(base + (search->budget.amount - base) * share));
}

static probe_result try_shape(void *context, uint64_t side) {
    const side_search *search = context;
    prober *self = search->self;
    uint32_t grid_side = (uint32_t)side;
    if (search->is_enlarged)
        grid_side = (uint32_t)fmin(enlarged_side(search->form, grid_side), self->largest_side);
    probe made = {.name = search->form->name, .timeouts = SHAPE_TIMEOUTS};
    made.known = make_shape(search->form, grid_side);
    probe_result result = solve_probe(self, &made, share_of_budget(search, &made.known.maze, side));
    return result == PROBE_FINISHES_SLOWLY ? PROBE_FINISHES : result;
}

/* A limit that moves may move further than it was seen to, so its range is kept in hand. */
static double sure_size(size_range range) {
    return fmax((double)range.low - (double)(range.high - range.low), 0);
}

/* After an overflow at the present side. Returns false if a probe failed. */
static bool lower_side(side_search *search) {
    const size_trier trier = {.try_size = try_shape,
                              .context = search,
                              .least = LEAST_SIDE,
                              .most = search->side,
                              .is_steady = search->self->solver->shows_stack};
    size_range sides = find_moving_limit(&trier);
    double sides_in_hand = trier.is_steady ? 0 : 1; /* a side is too coarse to show a small move */
    search->found->dearest = search->form->name;
    search->side--;
    if (!sides.failed)
        search->side = (uint32_t)fmin(search->side, fmax(sure_size(sides) - sides_in_hand, 0));
    return !sides.failed;
}

/* Lowers the side until the shape finishes there. Returns false at a fault that counts. */
static bool pass_shape(side_search *search) {
    prober *self = search->self;
    while (search->side >= LEAST_SIDE) {
        probe_failure earlier = self->failure;
        probe_result result = try_shape(search, search->side);
        if (result == PROBE_FINISHES)
            break;
        if (result == PROBE_OVERFLOWS && lower_side(search))
            continue;
        if (search->form->is_borderless) {
            search->found->borderless_failure = self->failure.story;
            self->failure = earlier;
            break;
        }
        if (!retreat(self) && self->largest_side >= LEAST_SIDE)
            return false;
        search->side = (uint32_t)fmin(search->side, self->largest_side);
    }
    return true;
}

static bool pass_shapes(side_search *search) {
    search->found->shapes_tried = 0;
    for (search->form = shapes; search->form < shapes + SHAPE_COUNT; search->form++) {
        goal_place goal = search->form->goal;
        bool moves_goal = goal == GOAL_LEFT_OF_START || goal == GOAL_RIGHT_OF_START;
        if (moves_goal && !may_place_goal(search->self))
            continue;
        if (!pass_shape(search))
            return false;
        search->found->shapes_tried++;
    }
    return true;
}

/* First for their cost per tile, and then at the very side, until none lowers it. */
static bool settle_side(side_search *search) {
    search->is_enlarged = true;
    bool passed = pass_shapes(search);
    search->is_enlarged = false;
    for (uint32_t tried = 0; passed && tried != search->side;) {
        tried = search->side;
        passed = pass_shapes(search);
    }
    return passed;
}

/* One level is kept in hand, because a dead end's frame may reach deeper than the goal's. */
static uint32_t side_by_corridors(const prober *self, recursion_limit limit, double allowed,
                                  size_range tiles) {
    double side = self->rules.required_side;
    if (tiles.overflowed) {
        double level_bytes = self->bytes_per_level > 0 ? self->bytes_per_level
                                                       : limit.amount / fmax((double)tiles.low, 1);
        double allowed_levels = allowed > 0 ? ceil(allowed / level_bytes) : 0;
        side = sqrt(fmax(sure_size(tiles) - allowed_levels - 1, 0));
    } else if (side == 0) {
        bool was_cut_to_size = tiles.low >= longest_folded(self->largest_side);
        side = was_cut_to_size ? FAR_ENOUGH_SIDE : fmin(sqrt((double)tiles.low), FAR_ENOUGH_SIDE);
    }
    return (uint32_t)fmin(side, self->largest_side);
}

/* Whether it overflows a tiny room even when the limit is ample. */
static bool is_endless(side_search search) {
    double ample = need_under(search.budget, TINY_MAZE_STACK_BYTES, TINY_MAZE_CALLS);
    if (search.self->solver->shows_stack)
        search.budget.amount = ample;
    search.form = &shapes[0];
    search.is_enlarged = false;
    return try_shape(&search, (uint64_t)fmin(TINY_SIDE, search.self->largest_side)) ==
           PROBE_OVERFLOWS;
}

/* For a search that has settled. */
static const char *verdict_on(const side_search *search) {
    prober *self = search->self;
    bool has_overflow = *search->found->dearest;
    if (self->uses_threads)
        return VERDICT_THREADS;
    if (self->may_hide_death)
        return VERDICT_UNWATCHED;
    if (has_overflow && search->side < TINY_SIDE && is_endless(*search))
        return VERDICT_ENDLESS;
    if (!has_overflow && self->solver->unverified && search->side >= LEAST_SIDE &&
        !was_seen_to_search(self, search->budget, search->side))
        return VERDICT_UNSEARCHED;
    bool ran_out = !is_finished(self->failure.status) && !is_fault(self->failure.status);
    if (ran_out && search->side >= self->largest_side)
        return VERDICT_UNFINISHED;
    return has_overflow ? VERDICT_DERIVED : VERDICT_NO_OVERFLOW;
}

side_found find_side(prober *self, recursion_limit limit, double allowed,
                     const depth_found *depth) {
    side_found found = {.verdict = VERDICT_UNPROBED,
                        .side = NAN,
                        .dearest = depth->tiles.overflowed ? "corridor" : "",
                        .cost_per_tile = NAN,
                        .borderless_failure = ""};
    if (depth->tiles.failed)
        return found;
    side_search search = {.self = self,
                          .budget = with_amount(limit, limit.amount - allowed),
                          .side = side_by_corridors(self, limit, allowed, depth->tiles),
                          .found = &found};
    if (search.budget.amount <= 0)
        search.side = 0;
    /* A built-in solver is known to hold no tile twice, and to pay the same for each. */
    bool is_settled = is_built_in(self->solver) || settle_side(&search);
    found.verdict = is_settled ? verdict_on(&search) : VERDICT_FAULTY;
    bool is_derived = same_text(found.verdict, VERDICT_DERIVED);
    bool gives_side = is_derived || same_text(found.verdict, VERDICT_NO_OVERFLOW) ||
                      same_text(found.verdict, VERDICT_UNFINISHED);
    if (gives_side && search.side >= LEAST_SIDE)
        found.side = search.side;
    if (is_derived && self->outgrew_stack)
        found.cost_per_tile = search.budget.amount / (found.side * found.side);
    return found;
}

double find_safe_side(const bench_solver *solver, size_t stack_bytes) {
    if (!may_recurse(solver))
        return INFINITY;
    const recursion_limit limit = {.unit = UNIT_BYTES, .amount = (double)stack_bytes};
    double allowed = solver->shows_stack ? measure_allowance().bytes : 0;
    prober self = size_up(solver, BUILD_DEFAULT, (probe_rules){0});
    depth_found depth = find_depth(&self, limit);
    return find_side(&self, limit, allowed, &depth).side;
}
