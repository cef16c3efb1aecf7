#include "bench/measure/limit/limit.h"

#include "bench/measure/limit/bracket.h"
#include "bench/measure/limit/probes.h"

#define COSTLY_STACK_BYTES (8.0 * 1024 * 1024) /* past this, a probe takes a while */

enum {
    SHORT_PROBE = 1200, /* a multiple of however many levels a compiler may fold into a frame */
    LEAST_FRAME_BYTES = 8,
    TIME_ALLOWANCE = 10 /* default time-outs */
};

static bool solve_probe(const candidate *entrant, size_t shape, uint64_t tiles, double limit,
                        outcome *result, mb_error *error) {
    known_maze corridor;
    if (!make_probe(&probes[shape], tiles, &corridor, error))
        return false;
    attempt_terms terms = {.limit = limit,
                           .timeout_ns =
                               TIME_ALLOWANCE * default_timeout_ns(size_of(&corridor.maze)),
                           .counting = COUNT_NEVER};
    bool ok = attempt_maze(entrant, &corridor, terms, result, error);
    mb_maze_free(&corridor.maze);
    return ok;
}

bool size_up(const bench_solver *solver, build_id build, candidate *entrant, mb_error *error) {
    const candidate unknown = {.solver = solver,
                               .build = build,
                               .bytes_per_level = NAN,
                               .grows_evenly = true,
                               .starts_evenly = true};
    *entrant = unknown;
    if (!solver->shows_stack) /* its stack cannot be read */
        return true;
    for (size_t shape = 0; shape < PROBE_COUNT; shape++) {
        outcome shorter;
        outcome longer = {.status = STATUS_SKIPPED, .stack_bytes = NAN};
        if (!solve_probe(&unknown, shape, SHORT_PROBE, NO_LIMIT, &shorter, error))
            return false;
        if (is_finished(shorter.status) &&
            !solve_probe(&unknown, shape, 2 * (uint64_t)SHORT_PROBE, NO_LIMIT, &longer, error))
            return false;
        double growth = (longer.stack_bytes - shorter.stack_bytes) / (double)SHORT_PROBE;
        entrant->uses_threads |= shorter.uses_threads || longer.uses_threads;
        double base_bytes = shorter.stack_bytes - (double)SHORT_PROBE * growth;
        entrant->grows_evenly &= shape == 0 || growth == entrant->bytes_per_level;
        entrant->starts_evenly &= shape == 0 || base_bytes == entrant->base_bytes;
        if (shape == 0 || growth > entrant->bytes_per_level) {
            entrant->steepest_probe = shape;
            entrant->bytes_per_level = growth;
            entrant->base_bytes = base_bytes;
        }
        if (!is_finished(longer.status)) /* find_limit will report it */
            break;
    }
    return true;
}

bool measure_bytes_per_level(const bench_solver *solver, build_id build, double *bytes,
                             mb_error *error) {
    candidate entrant;
    bool ok = size_up(solver, build, &entrant, error);
    *bytes = entrant.bytes_per_level;
    return ok;
}

bool size_up_for_calls(const bench_solver *solver, candidate *entrant, mb_error *error) {
    /* Unoptimised code keeps every call that its source makes. */
    bool prefers_debug_build = !solver->counts_steps && has_build(solver, BUILD_O0);
    if (!size_up(solver, prefers_debug_build ? BUILD_O0 : BUILD_DEFAULT, entrant, error))
        return false;
    bool grows = entrant->bytes_per_level > 0;
    if (solver->counts_steps) {
        bool recurses = grows || (solver->flags & MB_RECURSIVE);
        entrant->unit = recurses ? UNIT_COUNTED_CALLS : UNIT_NO_CALLS;
        return true;
    }
    entrant->unit = UNIT_INFERRED_CALLS;
    return (grows && entrant->grows_evenly) ||
           REFUSE(error,
                  "--depth: cannot count the calls of %s, as its stack does not grow by one frame "
                  "per tile; give it a solve_traced",
                  solver->label);
}

typedef struct {
    const candidate *entrant;
    limit_row *row;
    mb_error *error;
} limit_search;

/* Narrows the range on one probe, or stops at a failure of another kind. */
static bool bisect(const limit_search *search, size_t shape, bracket *range) {
    limit_row *row = search->row;
    while (bracket_is_open(range)) {
        outcome result;
        if (!solve_probe(search->entrant, shape, range->next, LIMIT_OF(row), &result,
                         search->error))
            return false;
        bool overflowed = result.status == STATUS_STACK_OVERFLOW;
        if (result.uses_threads)
            row->uses_threads = 1;
        if (!is_finished(result.status))
            row->probe = intern(probes[shape].name);
        if (!is_finished(result.status) && !overflowed) {
            row->status = result.status;
            break;
        }
        bracket_narrow(range, overflowed);
    }
    return true;
}

/* Long enough to overflow if a level costs anything at all. */
static uint64_t longest_probe(const candidate *entrant, double limit) {
    if (entrant->unit != UNIT_BYTES)
        return (uint64_t)fmin((double)LEAST_FRAME_BYTES * limit, LONGEST_PROBE);
    double least_per_level = LEAST_FRAME_BYTES;
    if (entrant->bytes_per_level >= 1)
        least_per_level = fmin(least_per_level, entrant->bytes_per_level / 2);
    return (uint64_t)fmin(limit / least_per_level, LONGEST_PROBE);
}

bool find_limit(const candidate *entrant, double limit, limit_row *row, mb_error *error) {
    bool in_bytes = entrant->unit == UNIT_BYTES;
    *row = (limit_row){.solver = entrant->solver->label,
                       .build = intern(build_name(entrant->build)),
                       .stack_limit_bytes = in_bytes ? limit : 0,
                       .depth_limit = in_bytes ? NAN : limit,
                       .max_depth = NAN,
                       .bytes_per_level = entrant->bytes_per_level,
                       .status = STATUS_OK,
                       .probe = intern(""),
                       .longest_probe = NAN,
                       .uses_threads = entrant->uses_threads,
                       .whole_process = !entrant->solver->shows_stack,
                       .max_depth_high = NAN,
                       .cause = intern("")};
    if (!entrant->solver->shows_stack)
        return find_process_limit(entrant, row, error);
    const limit_search search = {.entrant = entrant, .row = row, .error = error};
    uint64_t longest = longest_probe(entrant, limit);
    uint64_t finishes = longest;
    double guess = in_bytes ? (limit - entrant->base_bytes) / entrant->bytes_per_level : limit;

    bool are_alike = entrant->grows_evenly && entrant->starts_evenly;
    size_t shapes = are_alike && limit > COSTLY_STACK_BYTES ? 1 : PROBE_COUNT;

    /* After the steepest, a probe usually needs one solve, to show that it is no worse. */
    for (size_t i = 0; i < shapes && row->status == STATUS_OK; i++) {
        bracket range = bracket_between(0, finishes + 1, i == 0 ? guess : (double)finishes);
        if (!bisect(&search, (entrant->steepest_probe + i) % PROBE_COUNT, &range))
            return false;
        finishes = range.below;
    }
    if (row->status == STATUS_OK && finishes < longest)
        row->max_depth = row->max_depth_high = (double)finishes;
    else if (row->status == STATUS_OK)
        row->longest_probe = (double)longest;
    return true;
}
