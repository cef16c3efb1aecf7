/* Batches are tried side by side, a wave at a time, and their ends are then read in order. So the
 * first failure, and every count, is the same for any number of jobs. */
#include "bench/runs/check/check.h"
#include "bench/measure/plugin/sanitized.h"
#include "bench/support/clock.h"
#include "bench/support/jobs.h"
#include "bench/support/progress.h"
#include "bench/support/units.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#define PROGRAM_TIMEOUT_NS (3 * SECOND)
#define PROGRESS_INTERVAL_NS (2 * SECOND)

enum {
    PLUGIN_MAZES = 100000,
    PROGRAM_MAZES = 200,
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
    int64_t announced_ns;
    batch_job *wave;
    size_t wave_size, job_count;
    _Atomic size_t failed_job; /* of the wave, if any has: those after it need not be tried */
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
    return (solve_limits){.stack_bytes = plan->solver->shows_stack ? (size_t)USUAL_STACK_BYTES : 0,
                          .memory_bytes = CHECK_MEMORY_BYTES,
                          .timeout_ns = timeout_ns};
}

reading try_mazes(const check_plan *plan, trial_conditions conditions, const known_maze *mazes,
                  size_t count) {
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
    return run_once(&wanted);
}

/* Only `shrink` needs the moves. */
static reading try_stage(const check_plan *plan, const case_batch *batch, check_stage stage,
                         size_t first, size_t count) {
    trial_conditions conditions = batch->conditions;
    conditions.stage = stage;
    reading end = try_mazes(plan, conditions, &batch->mazes[first], count);
    mb_solution_free(&end.solution);
    end.maze += first;
    return end;
}

static reading try_stages(const check_result *check, case_batch *batch, size_t count) {
    batch->conditions.stage = STAGE_SOLVE;
    reading end = try_stage(&check->plan, batch, STAGE_SOLVE, 0, count);
    bool passed = is_finished(end.status);
    if (check->sanitized && (passed || is_fault(end.status))) {
        reading sanitized = try_stage(&check->plan, batch, STAGE_SANITIZED, 0, end.maze + 1);
        /* A sanitizer's report names the cause of a wrong answer or a crash, so it prevails. */
        if (sanitized.why || (passed && !is_finished(sanitized.status))) {
            batch->conditions.stage = STAGE_SANITIZED;
            end = sanitized;
        }
    }
    if (!is_finished(end.status) || !check->plan.solver->counts_steps)
        return end;
    batch->conditions.stage = STAGE_TRACED;
    return try_stage(&check->plan, batch, STAGE_TRACED, 0, count);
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
    progress_announce(
        intern_format("%s: %s mazes", self->check->plan.solver->label, show_count((double)mazes)));
}

/* Answers are verified when a trial ends. So that a slow solver is stopped soon after a wrong one,
 * the first batch is tried in prefixes that double. */
static void try_batch(void *context, size_t index) {
    checker *self = context;
    batch_job *job = &self->wave[index];
    for (size_t count = 0; count < job->batch.count && index < self->failed_job;) {
        if (count > 0) /* of a first batch, and a wave has only one */
            announce(self, mazes_tried(self->check) + count);
        bool is_cut = job->batch.is_first && 2 * count + 1 < job->batch.count;
        count = is_cut ? 2 * count + 1 : job->batch.count;
        bool is_large = job->batch.conditions.kind == CASE_LARGE;
        job->batch.conditions.solves_once = is_cut || is_large;
        job->end = try_stages(self->check, &job->batch, count);
        job->batch.conditions.solves_once = is_large;
        if (has_failed(job))
            self->failed_job = index;
    }
    job->was_tried = true;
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
        progress_advance((double)batch->count / (double)check->plan.seeded_mazes);
    announce(self, mazes_tried(check));
}

/* State that spoils a later maze often spoils the second solve of some one maze too, and that is
 * the easier failure to follow. So look for one, from the culprit on. */
static void note_failure(check_result *check, const case_batch *batch, reading end) {
    check->tried[batch->conditions.kind] += end.maze + 1;
    for (size_t i = end.maze; i < batch->count && batch->count > 1; i++) {
        reading alone = try_stage(&check->plan, batch, batch->conditions.stage, i, 1);
        if (alone.status == end.status) {
            end = alone;
            break;
        }
    }
    check->failed = true;
    check->failure =
        (check_failure){.conditions = batch->conditions,
                        .culprit = with_shortest(duplicate_maze(&batch->mazes[end.maze].maze)),
                        .goal_rule = batch->goal_rules[end.maze],
                        .result = end};
}

static void take_end(checker *self, const batch_job *job) {
    if (!job->was_tried)
        give_up();
    if (has_failed(job))
        note_failure(self->check, &job->batch, job->end);
    else
        count_passed(self, job);
}

/* A first batch ends its wave, so that no whole one is started before it has passed. */
static void fill_wave(checker *self, case_source *source) {
    self->job_count = 0;
    self->failed_job = SIZE_MAX;
    while (self->job_count < self->wave_size &&
           next_batch(source, &self->wave[self->job_count].batch)) {
        batch_job *job = &self->wave[self->job_count++];
        job->was_tried = false;
        if (job->batch.is_first)
            break;
    }
}

static void try_batches(void *context) {
    checker *self = context;
    run_side_by_side(try_batch, self, self->job_count, CHECK_MEMORY_BYTES);
}

/* Trouble counts only if it came before any failure, as it would with one job. */
static void try_wave(checker *self) {
    attempt(try_batches, self);
    for (batch_job *job = self->wave; job < self->wave + self->job_count; job++) {
        if (!self->check->failed)
            take_end(self, job);
        batch_free(&job->batch);
    }
}

void run_check(check_result *check) {
    bool goes_one_by_one = !check->plan.solver->warms_up && !was_job_limit_given();
    checker self = {.check = check,
                    .announced_ns = wall_clock_ns(),
                    .wave_size = goes_one_by_one ? 1 : BATCHES_PER_JOB * job_limit()};
    self.wave = zeroed(self.wave_size, sizeof *self.wave);
    case_source source = start_cases(&check->plan);
    do {
        fill_wave(&self, &source);
        try_wave(&self);
    } while (self.job_count > 0 && !check->failed);
    free(self.wave);
    if (!check->failed)
        return;
    announce(&self, mazes_tried(check));
    if (isatty(STDERR_FILENO))
        progress_announce(intern_format("%s: shrinking a failure", check->plan.solver->label));
    shrink(check);
    progress_advance(1 -
                     fmin(1, (double)check->tried[CASE_SEEDED] / (double)check->plan.seeded_mazes));
}
