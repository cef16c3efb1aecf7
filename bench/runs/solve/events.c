/* This file records each step of a search, for a replay or a trace. */
#include "bench/runs/solve/solve.h"

#include "bench/measure/limit/limit_search.h"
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

/* The recording points into a shared block, which is kept until mazebench exits. */
static recording log_steps(trial plan, size_t most_steps, bool must_finish) {
    shared_block block = shared_create(sizeof(step_log) + most_steps * sizeof(logged_step));
    step_log *log = block.bytes;
    log->capacity = most_steps;
    plan.pass = PASS_COUNT;
    plan.show_output = false;
    plan.keeps_answers = false;
    plan.watcher = (observer){.kind = OBSERVE_STEPS, .block_id = block.id};
    plan.limits.steps = most_steps;
    plan.limits.timeout_ns *= COUNTING_TIME_FACTOR;
    plan.limits.stack_bytes = BASE_STACK_BYTES + COUNTING_STACK_FACTOR * plan.limits.stack_bytes;
    run_status status = run_once(&plan).status;
    if (must_finish && log->count == 0 && !is_finished(status))
        THROW("the pass that records the steps of %s ended as %s, before its first step",
              plan.solver->info.label, status_name(status));
    return read_log(&plan.mazes->maze, log, most_steps, end_of(status));
}

static void find_order(search *done) {
    maze_size size = {.rows = CONTROL_SIDE, .cols = CONTROL_SIDE};
    known_maze maze = generate_known(CONTROL_FAMILY, size, CONTROL_SEED);
    trial plan = {.solver = done->plan.solver,
                  .limits.timeout_ns = default_timeout_ns(size),
                  .mazes = &maze,
                  .maze_count = 1};
    recording control = log_steps(plan, CONTROL_STEPS, false);
    prove_order(&done->events, &control);
    mb_maze_free(&maze.maze);
}

/* The traced code would overflow sooner than the plain code did. So it runs on a larger stack, and
 * its events are cut where they pass the longest corridor that the plain code can solve. */
static void find_overflow(search *done) {
    limit_search self = measure_stack_growth(done->plan.solver, BUILD_DEFAULT, (limit_rules){0});
    recursion_limit limit = {.unit = UNIT_BYTES, .amount = (double)done->plan.limits.stack_bytes};
    depth_found depth = find_depth(&self, limit);
    done->cost.deepest_level = depth.tiles.overflowed ? (double)depth.tiles.low : NAN;
    cut_at_overflow(&done->events, done->cost.deepest_level);
}

void record_search(search *done, size_t most_steps) {
    trial plan = done->plan;
    if (!isnan(done->result.metrics.stack_bytes)) /* the limit may be too large to multiply */
        plan.limits.stack_bytes = (size_t)done->result.metrics.stack_bytes;
    done->events = log_steps(plan, most_steps, is_finished(done->result.status));
    if (done->result.status == STATUS_STACK_OVERFLOW)
        find_overflow(done);
    find_order(done);
}
