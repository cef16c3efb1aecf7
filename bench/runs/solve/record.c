#include "bench/runs/solve/solve.h"

#include "bench/measure/limit/prober.h"
#include "bench/measure/worker/guarded_stack.h"
#include "bench/results/recording.h"

#include <math.h>

#define CONTROL_FAMILY "backtracker:loops=0.3"

enum {
    CONTROL_SIDE = 31,
    CONTROL_SEED = 1,
    CONTROL_STEPS = 100000
};

bool can_record(run_status status) {
    return is_finished(status) || is_fault(status) || status == STATUS_STACK_OVERFLOW;
}

static recording_end end_of(run_status status) {
    if (is_too_slow(status))
        return ENDS_AT_LIMIT;
    return is_finished(status) || status == STATUS_WRONG ? ENDS_RETURNED : ENDS_WITH_FAILURE;
}

/* The recording lasts as long as `block`. */
static bool log_steps(trial plan, size_t most_steps, shared_block *block, recording *events,
                      mb_error *error) {
    if (!shared_create(sizeof(step_log) + most_steps * sizeof(logged_step), block, error))
        return false;
    step_log *log = block->bytes;
    log->capacity = most_steps;
    plan.pass = PASS_COUNT;
    plan.show_output = false;
    plan.keeps_paths = false;
    plan.watcher = (observer){.kind = OBSERVE_STEPS, .block_id = block->id};
    plan.limits.steps = most_steps;
    plan.limits.timeout_ns *= COUNTING_TIME_ALLOWANCE;
    plan.limits.stack_bytes = BASE_STACK_BYTES + COUNTING_STACK_ALLOWANCE * plan.limits.stack_bytes;
    reading result;
    if (!run_once(&plan, &result, error))
        return false;
    *events = read_log(&plan.mazes->maze, log, most_steps, end_of(result.status));
    return true;
}

static bool find_order(search *done, mb_error *error) {
    maze_size size = {.rows = CONTROL_SIDE, .cols = CONTROL_SIDE};
    known_maze maze;
    if (!generate_known(CONTROL_FAMILY, size, CONTROL_SEED, &maze, error))
        return false;
    trial plan = {.solver = done->plan.solver,
                  .limits.timeout_ns = default_timeout_ns(size),
                  .mazes = &maze,
                  .maze_count = 1};
    shared_block block = {0};
    recording control;
    bool ok = log_steps(plan, CONTROL_STEPS, &block, &control, error);
    if (ok)
        prove_order(&done->events, &control);
    shared_free(&block);
    mb_maze_free(&maze.maze);
    return ok;
}

/* The traced code would overflow sooner than the plain code did. So it runs on a larger stack, and
 * its events are cut where they pass the longest corridor that the plain code can solve. */
static bool find_overflow(search *done, mb_error *error) {
    prober self = start_probing(done->plan.solver, BUILD_DEFAULT, (probe_rules){0}, error);
    recursion_limit limit = {.unit = UNIT_BYTES, .amount = (double)done->plan.limits.stack_bytes};
    depth_found depth;
    if (!size_up(&self) || !find_depth(&self, limit, &depth))
        return false;
    done->cost.deepest_level = depth.tiles.overflowed ? (double)depth.tiles.low : NAN;
    cut_at_overflow(&done->events, done->cost.deepest_level);
    return true;
}

/* What the search is known to have needed, since the limit may be too large to multiply. */
static size_t stack_needed(const search *done) {
    double used = done->result.metrics.stack_bytes;
    return isnan(used) ? done->plan.limits.stack_bytes : (size_t)used;
}

bool record_search(search *done, size_t most_steps, mb_error *error) {
    trial plan = done->plan;
    plan.limits.stack_bytes = stack_needed(done);
    if (!log_steps(plan, most_steps, &done->step_log, &done->events, error))
        return false;
    if (done->result.status == STATUS_STACK_OVERFLOW && !find_overflow(done, error))
        return false;
    return find_order(done, error);
}
