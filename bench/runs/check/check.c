/* This file tries a solver on batches of mazes until one fails.
 *
 * A wave is a group of batches that are tried in parallel. Their outcomes are then read in order,
 * so the first failure, and every count, is the same for any number of jobs. */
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

typedef enum {
    BATCH_TRIED,
    BATCH_LEFT_OUT,     /* since it would time out */
    BATCH_COULD_NOT_RUN /* for the reason in `error` */
} batch_outcome;

typedef struct {
    case_batch batch; /* its conditions name the stage that failed, if any did */
    batch_outcome outcome;
    reading end; /* the last reading of the batch */
    mb_error error;
} batch_job;

typedef struct {
    check_result *check;
    int64_t announced_ns;
    batch_job *wave;
    size_t wave_size, job_count;
    _Atomic size_t failed_job; /* a batch of the wave that failed; later ones are not tried */
    _Atomic size_t too_many_tiles[LARGE_FAMILIES]; /* tiles of a maze that timed out, or 0 */
    bool has_error; /* a batch could not be run, and none before it failed */
    mb_error error;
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

bool try_mazes(const check_plan *plan, trial_conditions conditions, const known_maze *mazes,
               size_t count, reading *end) {
    bench_solver solver =
        conditions.stage == STAGE_SANITIZED ? sanitized_build_of(plan->solver) : *plan->solver;
    trial wanted = {.pass = conditions.stage == STAGE_TRACED ? PASS_COUNT : PASS_ANSWER,
                    .solver = &solver,
                    .order = conditions.order,
                    .limits = check_limits(plan, conditions),
                    .mazes = mazes,
                    .maze_count = count,
                    .repeats = !is_program(&solver.info) && !conditions.solves_once,
                    .keeps_answers = true};
    reading_list readings;
    if (!try_trial(&wanted, &readings))
        return false;
    *end = take_last_reading(&readings);
    return true;
}

/* Like try_mazes, this function and the next two return false if a trial could not be run. The
 * moves are freed at once, as only `shrink` needs them. */
static bool try_stage(const check_plan *plan, const case_batch *batch, check_stage stage,
                      size_t first, size_t count, reading *end) {
    trial_conditions conditions = batch->conditions;
    conditions.stage = stage;
    if (!try_mazes(plan, conditions, &batch->mazes[first], count, end))
        return false;
    mb_solution_free(&end->solution);
    end->maze += first;
    return true;
}

/* Frees whichever of the two readings is not kept in `end`. */
static void replace_if(bool replaces, reading *end, reading other) {
    reading_free(replaces ? end : &other);
    if (replaces)
        *end = other;
}

/* An access out of bounds may show as a wrong answer, a crash, an overflow or a hang. A sanitizer's
 * report names the cause, so the report replaces any such `end` of the plain build. */
static bool try_sanitized(const check_plan *plan, case_batch *batch, reading *end) {
    if (!is_finished(end->status) && !is_fault(end->status))
        batch->conditions.most_ns = plan->timeout_ns; /* the sanitized build may never end either */
    reading sanitized;
    if (!try_stage(plan, batch, STAGE_SANITIZED, 0, end->maze + 1, &sanitized))
        return false;
    batch->conditions.most_ns = 0;
    bool is_report = is_fault(sanitized.status) && sanitized.why;
    bool is_new_failure =
        is_finished(end->status) && is_failure(sanitized.status, batch->conditions);
    if (is_report || is_new_failure)
        batch->conditions.stage = STAGE_SANITIZED;
    replace_if(is_report || is_new_failure, end, sanitized);
    return true;
}

static bool try_stages(const check_result *check, case_batch *batch, size_t count, reading *end) {
    batch->conditions.stage = STAGE_SOLVE;
    if (!try_stage(&check->plan, batch, STAGE_SOLVE, 0, count, end))
        return false;
    if (check->sanitized && !try_sanitized(&check->plan, batch, end))
        return false;
    if (!is_finished(end->status) || !check->plan.solver->counts_steps)
        return true;
    reading traced;
    if (!try_stage(&check->plan, batch, STAGE_TRACED, 0, count, &traced))
        return false;
    bool traced_failed = is_failure(traced.status, batch->conditions);
    if (traced_failed)
        batch->conditions.stage = STAGE_TRACED;
    replace_if(traced_failed, end, traced);
    return true;
}

static bool has_failed(const batch_job *job) {
    return is_failure(job->end.status, job->batch.conditions);
}

static size_t tiles_of_first(const case_batch *batch) {
    return (size_t)tiles_in(size_of(&batch->mazes[0].maze));
}

/* A time-out is costly, so after one the same family is tried only on smaller mazes. */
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
    if (would_time_out(self, &job->batch)) {
        job->outcome = BATCH_LEFT_OUT;
        return;
    }
    for (size_t count = 0; count < job->batch.count && index < self->failed_job;) {
        if (count >
            0) /* Only a first batch gets here, and a wave has only one, so there is no race. */
            announce(self, mazes_tried(self->check) + count);
        bool is_prefix = job->batch.is_first && 2 * count + 1 < job->batch.count;
        count = is_prefix ? 2 * count + 1 : job->batch.count;
        bool is_large = job->batch.conditions.kind == CASE_LARGE;
        job->batch.conditions.solves_once = is_prefix || is_large;
        reading_free(&job->end);
        if (!try_stages(self->check, &job->batch, count, &job->end)) {
            job->outcome = BATCH_COULD_NOT_RUN;
            job->error = last_error;
            self->failed_job = index;
            return;
        }
        job->batch.conditions.solves_once = is_large;
        if (has_failed(job))
            self->failed_job = index;
        else if (job->end.status == STATUS_TIMEOUT)
            self->too_many_tiles[job->batch.family] = tiles_of_first(&job->batch);
    }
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

/* Records a failure. State that spoils a later maze often also spoils the second solve of a single
 * maze, and that failure is easier to follow. So each maze, from the failing one on, is tried
 * alone. */
static void note_failure(check_result *check, const case_batch *batch, reading end) {
    check->tried[batch->conditions.kind] += end.maze + 1;
    for (size_t i = end.maze; i < batch->count && batch->count > 1; i++) {
        reading alone;
        if (!try_stage(&check->plan, batch, batch->conditions.stage, i, 1, &alone))
            rethrow();
        bool fails_alone = alone.status == end.status;
        replace_if(fails_alone, &end, alone);
        if (fails_alone)
            break;
    }
    check->failed = true;
    check->failure =
        (check_failure){.conditions = batch->conditions,
                        .failing_maze = with_shortest(duplicate_maze(&batch->mazes[end.maze].maze)),
                        .goal_rule = batch->goal_rules[end.maze],
                        .found_on = size_of(&batch->mazes[end.maze].maze),
                        .result = end};
}

static void take_outcome(checker *self, batch_job *job) {
    if (job->outcome == BATCH_LEFT_OUT) {
        self->check->left_out++;
    } else if (job->outcome == BATCH_COULD_NOT_RUN) {
        self->has_error = true;
        self->error = job->error;
    } else if (has_failed(job)) {
        note_failure(self->check, &job->batch, job->end);
        job->end = (reading){0}; /* the failure now owns the reading's text */
    } else {
        count_batch(self, job);
    }
}

static bool has_ended(const checker *self) {
    return self->check->failed || self->has_error;
}

/* The first batch of a kind ends its wave, so that no more batches of that kind start before it has
 * passed. */
static void fill_wave(checker *self, case_source *source) {
    self->job_count = 0;
    self->failed_job = SIZE_MAX;
    while (self->job_count < self->wave_size &&
           next_batch(source, &self->wave[self->job_count].batch)) {
        batch_job *job = &self->wave[self->job_count++];
        job->outcome = BATCH_TRIED;
        if (job->batch.is_first)
            break;
    }
}

/* An error counts only if no earlier batch failed, as with one job that error would never be met.
 */
static void try_wave(checker *self) {
    run_in_parallel(try_batch, self, self->job_count, CHECK_MEMORY_BYTES);
    for (batch_job *job = self->wave; job < self->wave + self->job_count; job++) {
        if (!has_ended(self))
            take_outcome(self, job);
        reading_free(&job->end);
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
    } while (self.job_count > 0 && !has_ended(&self));
    end_cases(&source);
    free(self.wave);
    if (self.has_error)
        THROW("%s", self.error.message);
    if (check->failed) {
        announce(&self, mazes_tried(check));
        shrink(check);
    }
    double seeded_done = (double)check->tried[CASE_SEEDED] / (double)check->plan.seeded_mazes;
    progress_advance(1 - SEEDED_SHARE * seeded_done);
}
