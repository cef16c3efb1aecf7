/* This file combines a cold solve and a counting pass into one reading, as measure.h describes. */
#include "bench/measure/measure.h"

#include "bench/measure/verify.h"
#include "bench/measure/worker/guarded_stack.h"
#include "bench/support/jobs.h"

#include <assert.h>
#include <math.h>

/* Plans the counting pass. `cold` is the reading of the plain solve, or NULL if that has not run
 * yet. */
static trial counting_trial(const trial *plan, const reading *cold) {
    trial counting = *plan;
    counting.pass = PASS_COUNT;
    counting.place.pinned = false;
    counting.show_output = false;
    counting.keeps_answers = false;
    counting.limits.stack_bytes = 0;
    if (cold && is_finished(cold->status))
        counting.limits.timeout_ns *= COUNTING_TIME_FACTOR;
    if (cold && !isnan(cold->metrics.stack_bytes))
        counting.limits.stack_bytes =
            BASE_STACK_BYTES + COUNTING_STACK_FACTOR * (size_t)stack_needed(cold);
    return counting;
}

static reading run_count(const trial *plan, const reading *cold) {
    trial counting = counting_trial(plan, cold);
    return run_once(&counting);
}

static reading run_cold(trial plan) {
    plan.pass = PASS_COLD;
    return run_once(&plan);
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
    cold.whole_process = is_program(&plan->solver->info);
    if (plan->mazes->shortest >= 0)
        cold.shortest_length = (double)plan->mazes->shortest;
    out->metrics = join_passes(&cold, &counts);
    out->metrics.time_ns = out->metrics.cold_ns; /* until a warm time is measured */
}

/* Returns the reading of a search that the counting pass found too long to finish. Under the user's
 * own limit on stack or memory the search may fail sooner, and then that failure is the result. */
static reading stop_early(const trial *plan, const reading *counted) {
    reading result = empty_reading(STATUS_SKIPPED, 0, 0);
    if (plan->limits.stack_bytes || plan->limits.memory_bytes) {
        trial brief = *plan;
        brief.limits.timeout_ns = default_timeout_ns(size_of(&plan->mazes->maze));
        result = run_cold(brief);
    }
    bool failed_sooner = is_fault(result.status) || result.status == STATUS_STACK_OVERFLOW ||
                         result.status == STATUS_OUT_OF_MEMORY;
    if (!failed_sooner) {
        result.status = counted->status;
        result.why = counted->why;
    }
    return result;
}

static bool wants_count(counting_rule counting, run_status status) {
    if (status == STATUS_STACK_OVERFLOW)
        return counting == COUNT_AFTER_OVERFLOW_TOO;
    return counting != COUNT_NEVER && is_finished(status);
}

reading count_first(const trial *plan) {
    bool has_step_limit = plan->limits.steps && plan->solver->counts_steps;
    return has_step_limit ? run_count(plan, NULL) : empty_reading(STATUS_SKIPPED, 0, 0);
}

reading solve_cold(const trial *plan, const reading *counted) {
    return is_too_slow(counted->status) ? stop_early(plan, counted) : run_cold(*plan);
}

void count_last(const trial *plan, counting_rule counting, reading *counted, reading *cold) {
    bool is_settled = is_finished(counted->status) || is_too_slow(counted->status);
    if (!is_program(&plan->solver->info) && wants_count(counting, cold->status) && !is_settled)
        *counted = run_count(plan, cold);
    add_counts(plan, counted, cold);
}

reading measure_maze(const trial *plan, counting_rule counting) {
    reading counted = count_first(plan);
    reading result = solve_cold(plan, &counted);
    count_last(plan, counting, &counted, &result);
    return result;
}

typedef struct {
    const trial *plan;
    reading cold, counted;
    int64_t shortest;
} untimed_work;

static void count_or_find_shortest(void *context, size_t job) {
    untimed_work *work = context;
    if (job == 1) {
        work->shortest = with_shortest(work->plan->mazes->maze).shortest;
    } else if (is_finished(work->cold.status)) {
        trial counting = counting_trial(work->plan, &work->cold);
        counting.keeps_answers = true;
        work->counted = run_once(&counting);
    }
}

static void verify_again(const trial *plan, reading *answer) {
    const char *fault =
        is_finished(answer->status) ? fault_in(plan->solver, plan->mazes, answer) : NULL;
    if (fault) {
        answer->status = STATUS_WRONG;
        answer->why = fault;
    }
}

reading measure_beside_verifier(const trial *plan, known_maze *known) {
    assert(plan->mazes == known && plan->keeps_answers && !plan->limits.steps);
    untimed_work work = {
        .plan = plan, .cold = run_cold(*plan), .counted = empty_reading(STATUS_SKIPPED, 0, 0)};
    run_in_parallel(count_or_find_shortest, &work, 2,
                    2.0 * (double)mb_grid_size(&plan->mazes->maze));
    known->shortest = work.shortest;
    verify_again(plan, &work.cold);
    verify_again(plan, &work.counted);
    add_counts(plan, &work.counted, &work.cold);
    reading_free(&work.counted);
    return work.cold;
}

reading_list measure_batch(const trial *plan, counting_rule counting, bool *fell_back) {
    reading_list readings = {0};
    *fell_back = false;
    if (plan->maze_count > 1) {
        trial together = *plan;
        together.limits.stack_bytes /= 2; /* to be sure that the plain code would fit too */
        readings = run_trial(&together);
        *fell_back = !is_finished(last_reading(&readings)->status);
        if (!*fell_back)
            return readings;
        /* A worker may die after it answers a maze, and then that maze is measured again alone. */
        size_t failed = last_reading(&readings)->maze;
        readings.count = failed < readings.count ? failed : readings.count - 1;
    }
    trial alone = *plan;
    alone.mazes = &plan->mazes[readings.count];
    alone.maze_count = 1;
    alone.shares_tiles = false;
    mark_shared_goals(plan, readings.count, MB_GOAL);
    reading result = measure_maze(&alone, counting);
    mark_shared_goals(plan, readings.count, MB_OPEN);
    APPEND(&readings, result);
    return readings;
}
