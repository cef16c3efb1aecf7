/* Batches are tried side by side, a wave at a time, and their ends are then read in order. So the
 * first failure, and every count, is the same for any number of jobs. */
#include "bench/runs/check/check.h"
#include "bench/measure/plugin/sanitized.h"
#include "bench/support/clock.h"
#include "bench/support/jobs.h"
#include "bench/support/progress.h"
#include "bench/support/units.h"

#include <stdlib.h>

#define PROGRAM_TIMEOUT_NS (3 * SECOND)
#define SHRINKING_NS (20 * SECOND)
#define SEEDED_SHARE 0.8 /* of the progress bar; the rest is for large mazes, or for shrinking */

enum {
    PLUGIN_MAZES = 100000,
    PROGRAM_MAZES = 200,
    SANITIZED_SLOWDOWN = 50,
    BATCHES_PER_JOB = 8 /* in a wave */
};

typedef struct {
    case_batch batch; /* its conditions end at the stage that failed, if any did */
    reading end;
    bool was_tried;
    bool is_left_out; /* since it would time out */
} batch_job;

typedef struct {
    check_result *check;
    int64_t announced_ns;
    batch_job *wave;
    size_t wave_size, job_count;
    _Atomic size_t failed_job; /* of the wave, if any has: those after it need not be tried */
    _Atomic size_t too_many_tiles[LARGE_FAMILIES]; /* of a large maze that timed out, or 0 */
} checker;

check_plan plan_for_solver(const check_plan *asked, const bench_solver *solver) {
    check_plan plan = *asked;
    plan.solver = solver;
    plan.rules.form = solver->input;
    if (plan.seeded_mazes == 0)
        plan.seeded_mazes = is_program(&solver->info) ? PROGRAM_MAZES : PLUGIN_MAZES;
    if (plan.timeout_ns == 0)
        plan.timeout_ns = is_program(&solver->info) ? PROGRAM_TIMEOUT_NS : SECOND;
    if (plan.shrinking_ns == 0)
        plan.shrinking_ns = SHRINKING_NS;
    return plan;
}

solve_limits check_limits(const check_plan *plan, trial_conditions conditions) {
    int64_t timeout_ns = plan->timeout_ns;
    if (conditions.stage == STAGE_SANITIZED)
        timeout_ns *= SANITIZED_SLOWDOWN;
    if (conditions.most_ns > 0 && conditions.most_ns < timeout_ns)
        timeout_ns = conditions.most_ns;
    return (solve_limits){.stack_bytes =
                              is_program(&plan->solver->info) ? 0 : (size_t)USUAL_STACK_BYTES,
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
                    .repeats = !is_program(&solver.info) && !conditions.solves_once,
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

/* An access out of bounds may show as a wrong answer, a crash, an overflow or a hang. A sanitizer's
 * report names the cause, so it prevails over all of those. */
static reading try_sanitized(const check_plan *plan, case_batch *batch, reading plain) {
    if (!is_finished(plain.status) && !is_fault(plain.status))
        batch->conditions.most_ns = plan->timeout_ns; /* it may well run away too */
    reading sanitized = try_stage(plan, batch, STAGE_SANITIZED, 0, plain.maze + 1);
    batch->conditions.most_ns = 0;
    bool is_report = is_fault(sanitized.status) && sanitized.why;
    bool is_news = is_finished(plain.status) && is_failure(sanitized.status, batch->conditions);
    if (!is_report && !is_news)
        return plain;
    batch->conditions.stage = STAGE_SANITIZED;
    return sanitized;
}

static reading try_stages(const check_result *check, case_batch *batch, size_t count) {
    batch->conditions.stage = STAGE_SOLVE;
    reading end = try_stage(&check->plan, batch, STAGE_SOLVE, 0, count);
    if (check->sanitized)
        end = try_sanitized(&check->plan, batch, end);
    if (!is_finished(end.status) || !check->plan.solver->counts_steps)
        return end;
    reading traced = try_stage(&check->plan, batch, STAGE_TRACED, 0, count);
    if (!is_failure(traced.status, batch->conditions))
        return end;
    batch->conditions.stage = STAGE_TRACED;
    return traced;
}

static bool has_failed(const batch_job *job) {
    return is_failure(job->end.status, job->batch.conditions);
}

static size_t tiles_of_first(const case_batch *batch) {
    return (size_t)tiles_in(size_of(&batch->mazes[0].maze));
}

/* A time-out is costly. After one, that family gets only smaller mazes. */
static bool would_time_out(const checker *self, const case_batch *batch) {
    size_t too_many = self->too_many_tiles[batch->family];
    return batch->conditions.excuses_limits && too_many > 0 && tiles_of_first(batch) >= too_many;
}

static void announce(checker *self, size_t mazes) {
    if (wall_clock_ns() - self->announced_ns < PROGRESS_INTERVAL_NS)
        return;
    self->announced_ns = wall_clock_ns();
    progress_announce(intern_format("%s: %s mazes", self->check->plan.solver->info.label,
                                    show_count((double)mazes)));
}

/* Answers are verified when a trial ends. So that a slow solver is stopped soon after a wrong one,
 * the first batch is tried in prefixes that double. */
static void try_batch(void *context, size_t index) {
    checker *self = context;
    batch_job *job = &self->wave[index];
    job->is_left_out = would_time_out(self, &job->batch);
    if (job->is_left_out)
        return;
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
        else if (job->end.status == STATUS_TIMEOUT)
            self->too_many_tiles[job->batch.family] = tiles_of_first(&job->batch);
    }
    job->was_tried = true;
}

static void add_to_tally(limit_tally *tally, uint32_t side) {
    if (tally->mazes == 0 || side < tally->least_side)
        tally->least_side = side;
    tally->mazes++;
}

static void count_limit(check_result *check, const batch_job *job) {
    uint32_t side = longest_side(size_of(&job->batch.mazes[0].maze));
    if (job->end.declined)
        check->declined++;
    else if (job->end.status == STATUS_STACK_OVERFLOW)
        add_to_tally(&check->overflows, side);
    else if (job->end.status == STATUS_OUT_OF_MEMORY)
        add_to_tally(&check->out_of_memory, side);
    else
        add_to_tally(&check->timeouts, side);
}

static void count_passed(check_result *check, const batch_job *job) {
    const case_batch *batch = &job->batch;
    for (size_t i = 0; i < batch->count; i++) {
        uint32_t side = longest_side(size_of(&batch->mazes[i].maze));
        if (side > check->largest_side)
            check->largest_side = side;
    }
    double time_ns = job->end.metrics.time_ns;
    if (check->quickest_process_ns == 0 || time_ns < check->quickest_process_ns)
        check->quickest_process_ns = is_program(&check->plan.solver->info) ? time_ns : 0;
}

static void count_batch(checker *self, const batch_job *job) {
    check_result *check = self->check;
    const case_batch *batch = &job->batch;
    check->tried[batch->conditions.kind] += batch->count;
    if (is_finished(job->end.status))
        count_passed(check, job);
    else
        count_limit(check, job);
    if (batch->conditions.kind == CASE_SEEDED)
        progress_advance(SEEDED_SHARE * (double)batch->count / (double)check->plan.seeded_mazes);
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
                        .found_on = size_of(&batch->mazes[end.maze].maze),
                        .result = end};
}

static void take_end(checker *self, const batch_job *job) {
    if (job->is_left_out)
        self->check->left_out++;
    else if (!job->was_tried)
        rethrow();
    else if (has_failed(job))
        note_failure(self->check, &job->batch, job->end);
    else
        count_batch(self, job);
}

/* A first batch ends its wave, so that no whole one is started before it has passed. */
static void fill_wave(checker *self, case_source *source) {
    self->job_count = 0;
    self->failed_job = SIZE_MAX;
    while (self->job_count < self->wave_size &&
           next_batch(source, &self->wave[self->job_count].batch)) {
        batch_job *job = &self->wave[self->job_count++];
        job->was_tried = job->is_left_out = false;
        if (job->batch.is_first)
            break;
    }
}

static void try_batches(void *context) {
    checker *self = context;
    run_in_parallel(try_batch, self, self->job_count, CHECK_MEMORY_BYTES);
}

/* Trouble counts only if it came before any failure, as it would with one job. */
static void try_wave(checker *self) {
    try_call(try_batches, self);
    for (batch_job *job = self->wave; job < self->wave + self->job_count; job++) {
        if (!self->check->failed)
            take_end(self, job);
        batch_free(&job->batch);
    }
}

void run_check(check_result *check) {
    bool goes_one_by_one = is_program(&check->plan.solver->info) && !was_job_limit_given();
    checker self = {.check = check,
                    .announced_ns = wall_clock_ns(),
                    .wave_size = goes_one_by_one ? 1 : BATCHES_PER_JOB * job_limit()};
    self.wave = alloc_zeroed(self.wave_size, sizeof *self.wave);
    case_source source = start_cases(&check->plan);
    do {
        fill_wave(&self, &source);
        try_wave(&self);
    } while (self.job_count > 0 && !check->failed);
    end_cases(&source);
    free(self.wave);
    if (check->failed) {
        announce(&self, mazes_tried(check));
        shrink(check);
    }
    double seeded_done = (double)check->tried[CASE_SEEDED] / (double)check->plan.seeded_mazes;
    progress_advance(1 - SEEDED_SHARE * seeded_done);
}
