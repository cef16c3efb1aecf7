#include "bench/measure/measure.h"

#include "bench/measure/worker/guarded_stack.h"

#include <math.h>

/* The traced code is slower and has larger frames, and must not fail for that. */
enum {
    COUNTING_TIME_ALLOWANCE = 10,
    COUNTING_STACK_ALLOWANCE = 4
};

typedef struct {
    reading result;
    const char *why;
} count;

/* `plain` is the cold solve, or NULL if that is yet to come. */
static bool run_count(const trial *plan, const reading *plain, count *counted, mb_error *error) {
    trial counting = *plan;
    counting.pass = PASS_COUNT;
    counting.place.pinned = false;
    counting.show_output = false;
    counting.limits.stack_bytes = 0;
    if (plain && is_finished(plain->status))
        counting.limits.timeout_ns *= COUNTING_TIME_ALLOWANCE;
    if (plain && !isnan(plain->metrics.stack_bytes))
        counting.limits.stack_bytes =
            BASE_STACK_BYTES + COUNTING_STACK_ALLOWANCE * (size_t)plain->metrics.stack_bytes;
    return run_once(&counting, &counted->result, &counted->why, error);
}

static bool run_cold(const trial *plan, measurement *out, mb_error *error) {
    trial cold = *plan;
    cold.pass = PASS_COLD;
    if (!run_trial(&cold, &out->cold, error))
        return false;
    const reading *plain = last_reading(&out->cold);
    out->status = plain->status;
    out->why = out->cold.why;
    out->solution = plain->solution;
    out->disturbed = plain->disturbed;
    return true;
}

static void join(const trial *plan, const count *counted, measurement *out) {
    out->counting_status = counted->result.status;
    if (is_fault(out->counting_status) && !is_fault(out->status)) {
        out->status = out->counting_status;
        out->why = counted->why;
    }
    metrics cold = is_finished(out->status) ? last_reading(&out->cold)->metrics : no_metrics();
    bool has_counts = is_finished(out->counting_status) &&
                      (is_finished(out->status) || out->status == STATUS_STACK_OVERFLOW);
    metrics counts = has_counts ? counted->result.metrics : no_metrics();
    if (out->status == STATUS_OK && has_verified_length(plan->solver))
        cold.length =
            (double)(plan->solver->gives == GIVES_PATH ? out->solution.path.length
                                                       : last_reading(&out->cold)->stated_length);
    cold.whole_process = is_whole_process(plan->solver);
    if (plan->mazes->shortest >= 0)
        cold.shortest_length = (double)plan->mazes->shortest;
    out->metrics = join_passes(&cold, &counts);
}

/* The search is too long to finish. But under a limit of the user's own it may fail sooner, and
 * then that is the result. */
static bool stop_early(const trial *plan, const count *counted, measurement *out, mb_error *error) {
    if (plan->limits.stack_bytes || plan->limits.memory_bytes) {
        trial brief = *plan;
        brief.limits.timeout_ns = default_timeout_ns(size_of(&plan->mazes->maze));
        if (!run_cold(&brief, out, error))
            return false;
    }
    if (out->status >= STATUS_TIMEOUT) {
        out->status = counted->result.status;
        out->why = counted->why;
    }
    join(plan, counted, out);
    return true;
}

static bool wants_count(counting_rule counting, run_status status) {
    if (status == STATUS_STACK_OVERFLOW)
        return counting == COUNT_AFTER_OVERFLOW_TOO;
    return counting != COUNT_NEVER && is_finished(status);
}

bool measure_maze(const trial *plan, counting_rule counting, measurement *out, mb_error *error) {
    *out = (measurement){.status = STATUS_SKIPPED, .metrics = no_metrics()};
    count counted = {.result = empty_reading(STATUS_SKIPPED, 0, 0)};
    if (plan->limits.steps && plan->solver->counts_steps) {
        if (!run_count(plan, NULL, &counted, error))
            return false;
        if (is_too_slow(counted.result.status))
            return stop_early(plan, &counted, out, error);
    }
    if (!run_cold(plan, out, error))
        return false;
    if (!is_whole_process(plan->solver) && wants_count(counting, out->status) &&
        !is_finished(counted.result.status) &&
        !run_count(plan, last_reading(&out->cold), &counted, error))
        return false;
    join(plan, &counted, out);
    return true;
}

bool count_again(const trial *plan, measurement *done, mb_error *error) {
    count counted;
    if (!run_count(plan, last_reading(&done->cold), &counted, error))
        return false;
    join(plan, &counted, done);
    return true;
}

void measurement_free(measurement *done) {
    trial_result_free(&done->cold);
}
