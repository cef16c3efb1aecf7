/* Showing a limit on recursion, and solving one maze under it. */
#include "bench/measure/limit/limit.h"

#include "bench/measure/worker/guarded_stack.h"
#include "bench/support/units.h"

#define MOST_AMPLE_BYTES (16384.0 * MEBIBYTE)
#define MOST_OWN_STACK_BYTES (1024.0 * MEBIBYTE)
/* For smaller frames than this, a trial's default stack is ample. */
#define LARGE_FRAME_BYTES 128.0

const char *show_limit(recursion_limit limit) {
    if (limit.unit == UNIT_CALLS)
        return show_amount(limit, limit.amount);
    return isinf(limit.amount) ? "unlimited" : show_byte_option(limit.amount);
}

const char *describe_limit(recursion_limit limit) {
    if (isinf(limit.amount))
        return "an unlimited stack";
    return intern_format("a %s of %s", limit.unit == UNIT_CALLS ? "limit" : "stack",
                         show_limit(limit));
}

const char *show_amount(recursion_limit limit, double amount) {
    if (limit.unit == UNIT_CALLS)
        return intern_format("%s calls", show_count(amount));
    return show_bytes(amount);
}

double stack_of_interest(double user_stack_bytes) {
    bool is_testable =
        user_stack_bytes >= LEAST_STACK_BYTES && user_stack_bytes <= MOST_OWN_STACK_BYTES;
    return is_testable ? user_stack_bytes : USUAL_STACK_BYTES;
}

static size_t stack_for(const limited_solve *solve, const mb_maze *maze) {
    if (solve->limit.unit == UNIT_BYTES && isfinite(solve->limit.amount))
        return (size_t)solve->limit.amount;
    if (is_program(&solve->solver->info))
        return UNLIMITED_STACK;
    if (!(solve->bytes_per_level >= LARGE_FRAME_BYTES))
        return 0;
    double bytes = fmin(2 * solve->bytes_per_level * tiles_in(size_of(maze)), MOST_AMPLE_BYTES);
    return BASE_STACK_BYTES + (size_t)(ceil(bytes / MEBIBYTE) * MEBIBYTE);
}

/* Sets the depth in calls, and marks the solve as an overflow if that depth passes the limit. A
 * recursive built-in solver makes one call for each tile that its trace holds. */
static void apply_call_limit(const limited_solve *solve, reading *result) {
    if (!is_built_in(&solve->solver->info))
        result->metrics.max_depth = (double)result->most_calls;
    else if (!may_recurse(&solve->solver->info))
        result->metrics.max_depth = NAN;
    else if (!is_finished(result->counting_status))
        result->status = result->counting_status;
    if (result->metrics.max_depth > solve->limit.amount)
        result->status = STATUS_STACK_OVERFLOW;
}

reading solve_within(const limited_solve *solve, const known_maze *maze) {
    const trial plan = {
        .solver = solve->solver,
        .limits = {.timeout_ns = solve->timeout_ns, .stack_bytes = stack_for(solve, &maze->maze)},
        .place.build = solve->build,
        .mazes = maze,
        .maze_count = 1,
        .keeps_output = solve->keeps_output};
    bool in_calls = solve->limit.unit == UNIT_CALLS;
    counting_rule counting = solve->solver->counts_steps ? solve->counting : COUNT_NEVER;
    if (in_calls)
        counting = is_built_in(&solve->solver->info) ? COUNT_IF_FINISHED : COUNT_NEVER;
    reading result = measure_maze(&plan, counting);
    if (result.prepare_stack_bytes > result.metrics.stack_bytes)
        result.metrics.stack_bytes = result.prepare_stack_bytes;
    if (in_calls && is_finished(result.status))
        apply_call_limit(solve, &result);
    return result;
}
