/* This file records each step of a search, for a replay or a trace. */
#include "bench/runs/solve/solve.h"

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

recording log_steps(trial plan, size_t most_steps, run_status *status) {
    shared_block block = shared_create(sizeof(step_log) + most_steps * sizeof(logged_step));
    step_log *log = block.bytes;
    log->capacity = most_steps;
    plan.pass = PASS_COUNT;
    plan.show_output = false;
    plan.keeps_answers = false;
    plan.watcher = (observer){.kind = OBSERVE_STEPS, .block_id = block.id};
    plan.limits.steps = most_steps;
    plan.limits.timeout_ns *= COUNTING_TIME_FACTOR;
    *status = run_once(&plan).status;
    return read_log(&plan.mazes->maze, log, most_steps, end_of(*status));
}

trial with_room_for_tracing(trial plan, size_t plain_stack_bytes) {
    plan.limits.stack_bytes = BASE_STACK_BYTES + COUNTING_STACK_FACTOR * plain_stack_bytes;
    return plan;
}

static void find_order(search *done) {
    maze_size size = {.rows = CONTROL_SIDE, .cols = CONTROL_SIDE};
    known_maze maze = generate_known_under_rules(
        &done->rules, CONTROL_FAMILY, size_under_rules(&done->rules, size), CONTROL_SEED);
    trial plan = {.solver = done->plan.solver,
                  .limits.timeout_ns = default_timeout_ns(size),
                  .mazes = &maze,
                  .maze_count = 1};
    run_status status;
    recording control = log_steps(with_room_for_tracing(plan, 0), CONTROL_STEPS, &status);
    prove_order(&done->events, &control);
    mb_maze_free(&maze.maze);
}

static void record_whole_search(search *done, size_t most_steps) {
    size_t stack_bytes = done->plan.limits.stack_bytes;
    if (!isnan(done->result.metrics.stack_bytes)) /* the limit may be too large to multiply */
        stack_bytes = (size_t)done->result.metrics.stack_bytes;
    run_status status;
    done->events = log_steps(with_room_for_tracing(done->plan, stack_bytes), most_steps, &status);
    if (is_finished(done->result.status) && done->events.count == 0 && !is_finished(status))
        THROW("the pass that records the steps of %s ended as %s, before its first step",
              done->plan.solver->info.label, status_name(status));
}

/* No step is shown that the plain code may not have taken. If the depth of the overflow is unknown,
 * that leaves the steps that the traced code, with its larger frames, takes on the same stack. */
static void record_overflow(search *done, size_t most_steps) {
    if (done->cost.deepest_level > 0) {
        record_whole_search(done, most_steps);
        cut_at_overflow(&done->events, done->cost.deepest_level);
        return;
    }
    run_status status;
    recording events = log_steps(done->plan, most_steps, &status);
    if (status == STATUS_STACK_OVERFLOW || status == STATUS_STEP_LIMIT)
        done->events = events;
}

void record_search(search *done, size_t most_steps) {
    done->events = (recording){.maze = &done->plan.mazes->maze};
    if (done->result.status == STATUS_STACK_OVERFLOW)
        record_overflow(done, most_steps);
    else
        record_whole_search(done, most_steps);
    if (done->events.watched.is_watched)
        set_watched_order(&done->events);
    else
        find_order(done);
}
