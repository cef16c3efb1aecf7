/* This file finds the depth at which a search overflowed its stack.
 *
 * The plain code, which overflowed, reports no steps, and the traced code has other frames. A
 * plug-in may also keep an array on its stack, or behave quite differently in a corridor. So a
 * plug-in's depth must be confirmed on the maze at hand, and is otherwise unknown. */
#include "bench/runs/solve/solve.h"

#include "bench/measure/limit/limit_search.h"

#include <math.h>

/* Two amounts of stack agree if they differ by no more than the calls around a search take. */
#define SURROUNDING_CALLS_BYTES 2048.0

static bool is_stack_all_frames(double stack_bytes, double depth, double frame_bytes) {
    return fabs(stack_bytes - depth * frame_bytes) <= SURROUNDING_CALLS_BYTES;
}

/* A built-in solver keeps only its frames on the stack, so a corridor shows its depth exactly. */
static double depth_in_corridors(const trial *plan) {
    limit_search self = measure_stack_growth(plan->solver, BUILD_DEFAULT, (limit_rules){0});
    recursion_limit limit = {.unit = UNIT_BYTES, .amount = (double)plan->limits.stack_bytes};
    depth_found depth = find_depth(&self, limit);
    return depth.tiles.overflowed ? (double)depth.tiles.low : NAN;
}

/* Returns the depth that the traced code reaches before it overflows the same stack, or NaN. */
static double depth_of_traced_overflow(const trial *plan) {
    run_status status;
    recording events = log_steps(*plan, MAX_REPLAY_STEPS, &status);
    if (status != STATUS_STACK_OVERFLOW || events.end != ENDS_WITH_FAILURE ||
        events.watched.depth_is_unknown)
        return NAN;
    double deepest = 0;
    for (size_t i = 0; i < events.count; i++)
        deepest = fmax(deepest, events.steps[i].depth);
    return deepest;
}

/* The whole search has a known depth and a known need of stack. If its frames explain that need,
 * the overflow lies as many frames short of that depth as the stack lacked. */
static double depth_from_whole_search(const search *done) {
    double need = done->needed_stack_bytes;
    if (!isfinite(need))
        return NAN;
    trial counting = with_room_for_tracing(done->plan, (size_t)need);
    counting.pass = PASS_COUNT;
    counting.show_output = false;
    counting.keeps_answers = false;
    counting.watcher = (observer){.kind = OBSERVE_NOTHING};
    counting.limits.timeout_ns *= COUNTING_TIME_FACTOR;
    reading_list readings;
    if (!try_trial(&counting, &readings))
        return NAN;
    double whole_depth = take_last_reading(&readings).metrics.max_depth;
    if (!is_stack_all_frames(need, whole_depth, done->cost.frame_bytes))
        return NAN;
    double lacking_bytes = need - (double)done->plan.limits.stack_bytes;
    return whole_depth - ceil(lacking_bytes / done->cost.frame_bytes);
}

static double depth_of_plugin(const search *done) {
    double depth = depth_from_whole_search(done);
    if (!isnan(depth))
        return depth;
    /* The traced code's depth is the plain code's too if frames of the plain size fill the stack.
     */
    double traced_depth = depth_of_traced_overflow(&done->plan);
    double stack_bytes = (double)done->plan.limits.stack_bytes;
    if (traced_depth == 0 || is_stack_all_frames(stack_bytes, traced_depth, done->cost.frame_bytes))
        return traced_depth;
    return NAN;
}

void find_overflow_depth(search *done) {
    if (is_built_in(&done->plan.solver->info))
        done->cost.deepest_level = depth_in_corridors(&done->plan);
    else if (done->plan.solver->counts_steps)
        done->cost.deepest_level = depth_of_plugin(done);
}
