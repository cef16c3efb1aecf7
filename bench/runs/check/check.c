/* Batches are tried side by side, a wave at a time, and their ends are then read in order. So the
 * first failure, and every count, is the same for any number of jobs. */
#include "bench/runs/check/check.h"
#include "bench/measure/plugin/sanitized.h"
#include "bench/support/clock.h"
#include "bench/support/jobs.h"
#include "bench/support/units.h"

#include <math.h>
#include <stdlib.h>

#define PROGRAM_TIMEOUT_NS (3 * SECOND)
#define PROGRESS_INTERVAL_NS (2 * SECOND)

enum {
    PLUGIN_MAZES = 100000,
    PROGRAM_MAZES = 200,
    STACK_BYTES = 8 << 20,
    SANITIZED_SLOWDOWN = 50,
    LARGE_SLOWDOWN = 10,
    BATCHES_PER_JOB = 8 /* in a wave */
};

typedef struct {
    case_batch batch; /* its conditions end at the stage that failed, if any did */
    reading end;
    bool was_tried;
} batch_job;

typedef struct {
    check_result *check;
    progress *bar;
    int64_t announced_ns;
    batch_job *wave;
    size_t wave_size;
} checker;

check_plan plan_for_solver(const check_plan *asked, const bench_solver *solver) {
    check_plan plan = *asked;
    plan.solver = solver;
    plan.rules.form = solver->input;
    if (plan.seeded_mazes == 0)
        plan.seeded_mazes = solver->warms_up ? PLUGIN_MAZES : PROGRAM_MAZES;
    if (plan.timeout_ns == 0)
        plan.timeout_ns = solver->warms_up ? SECOND : PROGRAM_TIMEOUT_NS;
    return plan;
}

solve_limits check_limits(const check_plan *plan, trial_conditions conditions) {
    int64_t timeout_ns = plan->timeout_ns;
    if (conditions.stage == STAGE_SANITIZED)
        timeout_ns *= SANITIZED_SLOWDOWN;
    if (conditions.kind == CASE_LARGE)
        timeout_ns *= LARGE_SLOWDOWN;
    return (solve_limits){.stack_bytes = plan->solver->shows_stack ? STACK_BYTES : 0,
                          .memory_bytes = CHECK_MEMORY_BYTES,
                          .timeout_ns = timeout_ns};
}

bool try_mazes(const check_plan *plan, trial_conditions conditions, const known_maze *mazes,
               size_t count, reading *last, mb_error *error) {
    bench_solver solver =
        conditions.stage == STAGE_SANITIZED ? sanitized_build_of(plan->solver) : *plan->solver;
    trial wanted = {.pass = conditions.stage == STAGE_TRACED ? PASS_COUNT : PASS_ANSWER,
                    .solver = &solver,
                    .order = conditions.order,
                    .limits = check_limits(plan, conditions),
                    .mazes = mazes,
                    .maze_count = count,
                    .repeats = solver.warms_up && !conditions.solves_once,
                    .keeps_paths = true};
    return run_once(&wanted, last, error);
}

/* Only `shrink` needs the moves. */
static bool try_stage(const check_plan *plan, const case_batch *batch, check_stage stage,
                      size_t first, size_t count, reading *end, mb_error *error) {
    trial_conditions conditions = batch->conditions;
    conditions.stage = stage;
    if (!try_mazes(plan, conditions, &batch->mazes[first], count, end, error))
        return false;
    mb_solution_free(&end->solution);
    end->maze += first;
    return true;
}

static bool try_stages(const check_result *check, case_batch *batch, size_t count, reading *end,
                       mb_error *error) {
    batch->conditions.stage = STAGE_SOLVE;
    if (!try_stage(&check->plan, batch, STAGE_SOLVE, 0, count, end, error))
        return false;
    bool passed = is_finished(end->status);
    if (check->sanitized && (passed || is_fault(end->status))) {
        reading sanitized;
        if (!try_stage(&check->plan, batch, STAGE_SANITIZED, 0, end->maze + 1, &sanitized, error))
            return false;
        /* A sanitizer's report names the cause of a wrong answer or a crash, so it prevails. */
        if (sanitized.why || (passed && !is_finished(sanitized.status))) {
            batch->conditions.stage = STAGE_SANITIZED;
            *end = sanitized;
        }
    }
    if (!is_finished(end->status) || !check->plan.solver->counts_steps)
        return true;
    batch->conditions.stage = STAGE_TRACED;
    return try_stage(&check->plan, batch, STAGE_TRACED, 0, count, end, error);
}

/* A solver may turn down a maze that is too large for its arrays. */
static bool has_failed(const batch_job *job) {
    bool is_excused = job->end.declined && job->batch.conditions.kind == CASE_LARGE;
    return !is_finished(job->end.status) && !is_excused;
}

static void announce(checker *self, size_t mazes) {
    if (wall_clock_ns() - self->announced_ns < PROGRESS_INTERVAL_NS)
        return;
    self->announced_ns = wall_clock_ns();
    progress_announce(self->bar, intern_format("%s: %s mazes", self->check->plan.solver->label,
                                               show_count((double)mazes)));
}

/* Answers are verified when a trial ends. So that a slow solver is stopped soon after a wrong one,
 * the first batch is tried in prefixes that double. A failure ends the wave, as a job's does. */
static bool try_batch(void *context, size_t index, mb_error *error) {
    checker *self = context;
    batch_job *job = &self->wave[index];
    size_t count = 0;
    do {
        if (count > 0) /* of a first batch, and a wave has only one */
            announce(self, mazes_tried(self->check) + count);
        bool is_cut = job->batch.is_first && 2 * count + 1 < job->batch.count;
        count = is_cut ? 2 * count + 1 : job->batch.count;
        bool is_large = job->batch.conditions.kind == CASE_LARGE;
        job->batch.conditions.solves_once = is_cut || is_large;
        job->was_tried = try_stages(self->check, &job->batch, count, &job->end, error);
        job->batch.conditions.solves_once = is_large;
        if (!job->was_tried || has_failed(job))
            return false;
    } while (count < job->batch.count);
    return true;
}

static void count_passed(checker *self, const batch_job *job) {
    check_result *check = self->check;
    const case_batch *batch = &job->batch;
    check->tried[batch->conditions.kind] += batch->count;
    check->declined += job->end.declined;
    for (size_t i = 0; i < batch->count && !job->end.declined; i++) {
        double side = fmax(batch->mazes[i].maze.rows, batch->mazes[i].maze.cols);
        check->largest_side = (uint32_t)fmax(check->largest_side, side);
    }
    double time_ns = job->end.metrics.time_ns;
    if (check->quickest_process_ns == 0 || time_ns < check->quickest_process_ns)
        check->quickest_process_ns = check->plan.solver->warms_up ? 0 : time_ns;
    if (batch->conditions.kind == CASE_SEEDED)
        progress_advance(self->bar, (double)batch->count / (double)check->plan.seeded_mazes);
    announce(self, mazes_tried(check));
}

/* State that spoils a later maze often spoils the second solve of some one maze too, and that is
 * the easier failure to follow. So look for one, from the culprit on. */
static bool note_failure(check_result *check, const case_batch *batch, reading end,
                         mb_error *error) {
    check->tried[batch->conditions.kind] += end.maze + 1;
    for (size_t i = end.maze; i < batch->count && batch->count > 1; i++) {
        reading alone;
        if (!try_stage(&check->plan, batch, batch->conditions.stage, i, 1, &alone, error))
            return false;
        if (alone.status == end.status) {
            end = alone;
            break;
        }
    }
    check->failed = true;
    check->failure = (check_failure){.conditions = batch->conditions,
                                     .culprit.shortest = batch->mazes[end.maze].shortest,
                                     .goal_rule = batch->goal_rules[end.maze],
                                     .result = end};
    return mb_maze_copy(&batch->mazes[end.maze].maze, &check->failure.culprit.maze, error) == MB_OK;
}

/* A first batch ends its wave, so that no whole one is started before it has passed. */
static size_t fill_wave(checker *self, case_source *source) {
    size_t count = 0;
    while (count < self->wave_size && next_batch(source, &self->wave[count].batch)) {
        self->wave[count].was_tried = false;
        if (self->wave[count++].batch.is_first)
            break;
    }
    return count;
}

static bool try_wave(checker *self, size_t count, mb_error *error) {
    run_side_by_side(try_batch, self, count, CHECK_MEMORY_BYTES, error);
    for (const batch_job *job = self->wave; job < self->wave + count; job++) {
        if (!job->was_tried)
            return false;
        if (has_failed(job))
            return note_failure(self->check, &job->batch, job->end, error);
        count_passed(self, job);
    }
    return true;
}

bool run_check(check_result *check, progress *bar, mb_error *error) {
    bool goes_one_by_one = !check->plan.solver->warms_up && !was_job_limit_given();
    checker self = {.check = check,
                    .bar = bar,
                    .announced_ns = wall_clock_ns(),
                    .wave_size = goes_one_by_one ? 1 : BATCHES_PER_JOB * job_limit()};
    self.wave = zeroed(self.wave_size, sizeof *self.wave);
    case_source source = start_cases(&check->plan);
    bool ok = true;
    for (size_t count; ok && !check->failed && (count = fill_wave(&self, &source)) > 0;) {
        ok = try_wave(&self, count, error);
        for (size_t i = 0; i < count; i++)
            batch_free(&self.wave[i].batch);
    }
    free(self.wave);
    if (!ok || !check->failed)
        return ok;
    announce(&self, mazes_tried(check));
    if (bar->on_terminal)
        progress_announce(bar, intern_format("%s: shrinking a failure", check->plan.solver->label));
    ok = shrink(check, error);
    progress_advance(
        bar, 1 - fmin(1, (double)check->tried[CASE_SEEDED] / (double)check->plan.seeded_mazes));
    return ok;
}

void check_result_free(check_result *check) {
    mb_maze_free(&check->failure.culprit.maze);
    mb_solution_free(&check->failure.result.solution);
}
