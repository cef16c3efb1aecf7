#include "bench/measure/limit/limit.h"

#include "bench/measure/worker/guarded_stack.h"
#include "bench/support/units.h"

#define MOST_AMPLE_BYTES (16384.0 * MEBIBYTE)
#define MOST_OWN_STACK_BYTES (1024.0 * MEBIBYTE)
#define LARGE_FRAME_BYTES 128.0 /* below this, a trial's own idea of an ample stack will do */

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

static size_t stack_for(const limited_solve *terms, const mb_maze *maze) {
    if (terms->limit.unit == UNIT_BYTES && isfinite(terms->limit.amount))
        return (size_t)terms->limit.amount;
    if (is_program(&terms->solver->info))
        return UNLIMITED_STACK;
    if (!(terms->bytes_per_level >= LARGE_FRAME_BYTES))
        return 0;
    double bytes = fmin(2 * terms->bytes_per_level * tiles_in(size_of(maze)), MOST_AMPLE_BYTES);
    return BASE_STACK_BYTES + (size_t)(ceil(bytes / MEBIBYTE) * MEBIBYTE);
}

/* A built-in solver makes one call for each tile that its trace holds, or none at all. */
static void hold_to_calls(const limited_solve *terms, reading *result) {
    if (!is_built_in(&terms->solver->info))
        result->metrics.max_depth = (double)result->most_calls;
    else if (!may_recurse(&terms->solver->info))
        result->metrics.max_depth = NAN;
    else if (!is_finished(result->counting_status))
        result->status = result->counting_status;
    if (result->metrics.max_depth > terms->limit.amount)
        result->status = STATUS_STACK_OVERFLOW;
}

reading solve_within(const limited_solve *terms, const known_maze *maze) {
    const trial plan = {
        .solver = terms->solver,
        .limits = {.timeout_ns = terms->timeout_ns, .stack_bytes = stack_for(terms, &maze->maze)},
        .place.build = terms->build,
        .mazes = maze,
        .maze_count = 1,
        .keeps_output = terms->keeps_output};
    bool in_calls = terms->limit.unit == UNIT_CALLS;
    counting_rule counting = terms->solver->counts_steps ? terms->counting : COUNT_NEVER;
    if (in_calls)
        counting = is_built_in(&terms->solver->info) ? COUNT_IF_FINISHED : COUNT_NEVER;
    reading result = measure_maze(&plan, counting);
    if (result.prepare_stack_bytes > result.metrics.stack_bytes)
        result.metrics.stack_bytes = result.prepare_stack_bytes;
    if (in_calls && is_finished(result.status))
        hold_to_calls(terms, &result);
    return result;
}
