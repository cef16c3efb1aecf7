#include "bench/measure/measure.h"

#include "bench/measure/verify.h"
#include "bench/measure/worker/guarded_stack.h"

#include <math.h>

/* `cold` is the plain solve, or NULL if that is yet to come. */
static bool run_count(const trial *plan, const reading *cold, reading *counted, mb_error *error) {
    trial counting = *plan;
    counting.pass = PASS_COUNT;
    counting.place.pinned = false;
    counting.show_output = false;
    counting.keeps_paths = false;
    counting.limits.stack_bytes = 0;
    if (cold && is_finished(cold->status))
        counting.limits.timeout_ns *= COUNTING_TIME_ALLOWANCE;
    if (cold && !isnan(cold->metrics.stack_bytes))
        counting.limits.stack_bytes =
            BASE_STACK_BYTES + COUNTING_STACK_ALLOWANCE * (size_t)fmax(cold->metrics.stack_bytes,
                                                                       cold->prepare_stack_bytes);
    return run_once(&counting, counted, error);
}

static bool run_cold(trial plan, reading *out, mb_error *error) {
    plan.pass = PASS_COLD;
    return run_once(&plan, out, error);
}

static void add_counts(const trial *plan, const reading *counted, reading *out) {
    out->counting_status = counted->status;
    if (is_fault(counted->status) && !is_fault(out->status)) {
        out->status = counted->status;
        out->why = counted->why;
    }
    metrics cold = is_finished(out->status) ? out->metrics : no_metrics();
    bool has_counts = is_finished(counted->status) &&
                      (is_finished(out->status) || out->status == STATUS_STACK_OVERFLOW);
    metrics counts = has_counts ? counted->metrics : no_metrics();
    cold.length = verified_length(plan->solver, out);
    cold.whole_process = !plan->solver->warms_up;
    if (plan->mazes->shortest >= 0)
        cold.shortest_length = (double)plan->mazes->shortest;
    out->metrics = join_passes(&cold, &counts);
    out->metrics.time_ns = out->metrics.cold_ns; /* until there is a warm one */
}

/* The search is too long to finish. But under a limit of the user's own it may fail sooner, and
 * then that is the result. */
static bool stop_early(const trial *plan, const reading *counted, reading *out, mb_error *error) {
    if (plan->limits.stack_bytes || plan->limits.memory_bytes) {
        trial brief = *plan;
        brief.limits.timeout_ns = default_timeout_ns(size_of(&plan->mazes->maze));
        if (!run_cold(brief, out, error))
            return false;
    }
    if (out->status >= STATUS_TIMEOUT) {
        out->status = counted->status;
        out->why = counted->why;
    }
    return true;
}

static bool wants_count(counting_rule counting, run_status status) {
    if (status == STATUS_STACK_OVERFLOW)
        return counting == COUNT_AFTER_OVERFLOW_TOO;
    return counting != COUNT_NEVER && is_finished(status);
}

bool count_first(const trial *plan, reading *counted, mb_error *error) {
    *counted = empty_reading(STATUS_SKIPPED, 0, 0);
    return !plan->limits.steps || !plan->solver->counts_steps ||
           run_count(plan, NULL, counted, error);
}

bool solve_cold(const trial *plan, const reading *counted, reading *out, mb_error *error) {
    *out = empty_reading(STATUS_SKIPPED, 0, 0);
    if (is_too_slow(counted->status))
        return stop_early(plan, counted, out, error);
    return run_cold(*plan, out, error);
}

bool count_last(const trial *plan, counting_rule counting, reading *counted, reading *out,
                mb_error *error) {
    bool is_settled = is_finished(counted->status) || is_too_slow(counted->status);
    bool lacks_count = plan->solver->warms_up && wants_count(counting, out->status) && !is_settled;
    if (lacks_count && !run_count(plan, out, counted, error))
        return false;
    add_counts(plan, counted, out);
    return true;
}

bool measure_maze(const trial *plan, counting_rule counting, reading *out, mb_error *error) {
    reading counted;
    *out = empty_reading(STATUS_SKIPPED, 0, 0);
    return count_first(plan, &counted, error) && solve_cold(plan, &counted, out, error) &&
           count_last(plan, counting, &counted, out, error);
}

bool measure_batch(const trial *plan, counting_rule counting, reading_list *readings,
                   bool *fell_back, mb_error *error) {
    *readings = (reading_list){0};
    *fell_back = false;
    if (plan->maze_count > 1) {
        trial together = *plan;
        together.limits.stack_bytes /= 2; /* to be sure that the plain code would fit too */
        if (!run_trial(&together, readings, error))
            return false;
        *fell_back = !is_finished(last_reading(readings)->status);
        if (!*fell_back)
            return true;
        /* A worker may die after its last answer, and then that maze is the one to blame. */
        size_t failed = last_reading(readings)->maze;
        readings->count = failed < readings->count ? failed : readings->count - 1;
    }
    trial alone = *plan;
    alone.mazes = &plan->mazes[readings->count];
    alone.maze_count = 1;
    APPEND(readings, empty_reading(STATUS_SKIPPED, 0, 0));
    return measure_maze(&alone, counting, last_reading(readings), error);
}
