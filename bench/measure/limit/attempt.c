#include "bench/measure/limit/attempt.h"

#include "bench/measure/worker/guarded_stack.h"

#define MEBIBYTE (1024.0 * 1024.0)
#define MOST_AMPLE_BYTES (16384 * MEBIBYTE)

enum {
    LARGE_FRAME_BYTES = 128 /* below this, a trial's own idea of an ample stack will do */
};

static size_t ample_stack(const candidate *entrant, const mb_maze *maze) {
    if (isnan(entrant->bytes_per_level) || entrant->bytes_per_level < (double)LARGE_FRAME_BYTES)
        return 0;
    double bytes = fmin(2 * entrant->bytes_per_level * tiles_in(size_of(maze)), MOST_AMPLE_BYTES);
    return BASE_STACK_BYTES + (size_t)(ceil(bytes / MEBIBYTE) * MEBIBYTE);
}

static void apply_call_limit(const candidate *entrant, const reading *found, double limit,
                             outcome *result) {
    if (entrant->unit == UNIT_INFERRED_CALLS)
        result->depth =
            fmax(1, round((result->stack_bytes - entrant->base_bytes) / entrant->bytes_per_level));
    else if (!is_finished(found->counting_status))
        result->status = found->counting_status;
    if (result->depth > limit)
        result->status = STATUS_STACK_OVERFLOW;
}

bool attempt_maze(const candidate *entrant, const known_maze *maze, attempt_terms terms,
                  outcome *result, mb_error *error) {
    trial plan = {.solver = entrant->solver,
                  .limits.timeout_ns = terms.timeout_ns,
                  .place.build = entrant->build,
                  .mazes = maze,
                  .maze_count = 1};
    if (entrant->unit == UNIT_BYTES && terms.limit != NO_LIMIT)
        plan.limits.stack_bytes = (size_t)terms.limit;
    else
        plan.limits.stack_bytes = ample_stack(entrant, &maze->maze);
    if (entrant->unit == UNIT_COUNTED_CALLS)
        terms.counting = COUNT_IF_FINISHED;
    if (!entrant->solver->counts_steps)
        terms.counting = COUNT_NEVER;

    reading found;
    bool ok = measure_maze(&plan, terms.counting, &found, error);
    *result = (outcome){.status = found.status,
                        .stack_bytes = found.metrics.stack_bytes,
                        .depth = found.metrics.max_depth,
                        .cold_ns = found.metrics.cold_ns,
                        .why = found.why,
                        .uses_threads = found.metrics.uses_threads > 0};
    bool makes_calls = entrant->unit == UNIT_COUNTED_CALLS || entrant->unit == UNIT_INFERRED_CALLS;
    if (ok && makes_calls && is_finished(found.status))
        apply_call_limit(entrant, &found, terms.limit, result);
    
    return ok;
}
