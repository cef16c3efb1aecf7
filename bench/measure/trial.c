/* This file runs a trial through its solver's runner, repeats solves that the machine spoilt, and
 * verifies the answers. */
#include "bench/measure/trial.h"

#include "bench/measure/verify.h"
#include "bench/support/clock.h"
#include "bench/support/interrupt.h"
#include "bench/support/jobs.h"
#include "bench/support/shortage.h"
#include "src/grid.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PROCESS_TIMEOUT_NS (5 * SECOND)

enum {
    TILES_PER_FURTHER_SECOND = 200000,
    MOST_TRIES = 4
};

/* A trial in progress. Its readings are kept here so that they can be freed after an error. */
typedef struct {
    const trial *plan;
    reading_list readings;
} trial_run;

reading empty_reading(run_status status, size_t maze, size_t repeat) {
    return (reading){.status = status,
                     .maze = maze,
                     .repeat = repeat,
                     .metrics = no_metrics(),
                     .counting_status = STATUS_SKIPPED};
}

int64_t usual_timeout_ns(const solver_info *solver, maze_size size) {
    if (!is_program(solver))
        return default_timeout_ns(size);
    return PROCESS_TIMEOUT_NS + (int64_t)tiles_in(size) / TILES_PER_FURTHER_SECOND * SECOND;
}

static bool same_answer(const reading *one, const reading *other) {
    const mb_solution *a = &one->solution;
    const mb_solution *b = &other->solution;
    if (a->found != b->found || a->path.length != b->path.length ||
        one->stated_number != other->stated_number)
        return false;
    return a->path.length == 0 || (a->path.moves && b->path.moves &&
                                   memcmp(a->path.moves, b->path.moves, a->path.length) == 0);
}

/* A solver that answers with a number returns it as the length of a path without moves. This moves
 * that number to `stated_number`. */
static void take_stated_number(answer_form form, reading *answer) {
    mb_path *path = &answer->solution.path;
    if (!answer->solution.found || is_path(form) || (path->moves && !is_flood_fill(form)))
        return;
    answer->is_stated = true;
    answer->stated_number = path->length;
    free(path->moves);
    *path = (mb_path){0};
}

static void free_text(reading *taken) {
    free(taken->last_error_lines);
    free(taken->last_output);
    free(taken->filtered_input);
    free(taken->output);
    taken->last_error_lines = taken->last_output = taken->filtered_input = taken->output = NULL;
}

void reading_free(reading *taken) {
    mb_solution_free(&taken->solution);
    free_text(taken);
}

static void end_readings_at(reading_list *readings, size_t count) {
    while (readings->count > count)
        reading_free(&readings->items[--readings->count]);
}

/* The first reading of each maze has that maze's index, unless the runner left some readings out.
 */
static bool repeats_verified_answer(const reading_list *readings, size_t index) {
    const reading *answer = &readings->items[index];
    if (answer->repeat == 0 || answer->maze >= index)
        return false;
    const reading *first = &readings->items[answer->maze];
    return first->maze == answer->maze && same_answer(answer, first);
}

void mark_shared_goals(const trial *plan, size_t maze, uint8_t kind) {
    if (plan->shares_tiles)
        mark_goals(&plan->mazes[maze].maze, kind);
}

/* Verifies the answers in order, and drops the readings after the first wrong answer. */
static void verify_answers(const trial *plan, reading_list *readings) {
    for (size_t i = 0; i < readings->count && is_finished(readings->items[i].status); i++) {
        reading *answer = &readings->items[i];
        take_stated_number(plan->solver->info.answer, answer);
        if (plan->solver->info.unverified)
            answer->status = STATUS_UNVERIFIED;
        if (answer->status == STATUS_UNVERIFIED || repeats_verified_answer(readings, i))
            continue;
        mark_shared_goals(plan, answer->maze, MB_GOAL);
        const char *fault = fault_in(plan->solver, &plan->mazes[answer->maze], answer);
        mark_shared_goals(plan, answer->maze, MB_OPEN);
        if (fault) {
            answer->status = STATUS_WRONG;
            answer->why = fault;
            end_readings_at(readings, i + 1);
        }
    }
}

/* Drops the readings that a retake replaced, and the moves that the caller did not ask for. */
static void drop_unwanted(const trial *plan, reading_list *readings) {
    size_t kept = 0;
    FOR_EACH (taken, readings) {
        if (taken->replaced && is_finished(taken->status)) {
            reading_free(taken);
            continue;
        }
        if (!plan->keeps_answers) {
            free(taken->solution.path.moves);
            taken->solution.path.moves = NULL;
        }
        readings->items[kept++] = *taken;
    }
    readings->count = kept;
}

/* The clock runs on while the command is paused, so a pause spoils a time or a time-out. A timed
 * pass retakes such samples itself. */
static void run_and_retry_if_paused(trial_run *run) {
    for (int tries = 1;; tries++) {
        run->readings = run->plan->solver->run(run->plan);
        reading *last = last_reading(&run->readings);
        bool gives_time = run->plan->pass == PASS_COLD && is_finished(last->status);
        bool depends_on_clock = gives_time || last->status == STATUS_TIMEOUT;
        if (!last->paused || !depends_on_clock)
            return;
        if (tries == MOST_TRIES) {
            last->metrics.time_ns = last->metrics.cold_ns = NAN;
            return;
        }
        readings_free(&run->readings);
    }
}

/* Returns whether a lack of processes could cause this failure. A runtime that cannot start a
 * thread may crash, hang, report a lack of memory, or spoil its output with a warning. */
static bool may_have_lacked_processes(const trial *plan, run_status status) {
    return !is_built_in(&plan->solver->info) &&
           (is_fault(status) || status == STATUS_TIMEOUT || status == STATUS_OUT_OF_MEMORY);
}

static bool may_be_due_to_other_jobs(const trial *plan, run_status status) {
    return status == STATUS_TIMEOUT || status == STATUS_OUT_OF_MEMORY ||
           (may_have_lacked_processes(plan, status) && are_processes_scarce(job_limit()));
}

/* Throws if a failure may be due to a low limit on files or processes, and not to the solver. */
static void run_and_rule_out_shortage(void *context) {
    trial_run *run = context;
    const solver_info *solver = &run->plan->solver->info;
    run_and_retry_if_paused(run);
    run_status status = last_reading(&run->readings)->status;
    if (status == STATUS_CRASHED && !is_built_in(solver))
        rule_out_lack_of_files(solver->label);
    if (!is_in_parallel() && may_have_lacked_processes(run->plan, status))
        rule_out_lack_of_processes(solver->label);
}

/* Every other job waits for the exclusive lock, so an error is held back until it is released. */
static void run_alone(trial_run *run) {
    begin_exclusive();
    bool has_run = try_call(run_and_rule_out_shortage, run);
    end_exclusive();
    if (!has_run)
        rethrow();
}

/* Other jobs may have taken the time, memory or processes that a solve lacked, so such a solve is
 * run again alone. Users' programs may share a file or a port, so they always run alone unless the
 * user gives --jobs. */
static void run_or_retry_alone(trial_run *run) {
    yield_to_exclusive_job();
    bool may_share = !is_program(&run->plan->solver->info) || was_job_limit_given();
    if (may_share || !is_in_parallel()) {
        run_and_rule_out_shortage(run);
        run_status status = last_reading(&run->readings)->status;
        if (!is_in_parallel() || !may_be_due_to_other_jobs(run->plan, status))
            return;
        readings_free(&run->readings);
    }
    run_alone(run);
}

static void retake_each(const trial *plan, reading_list *readings) {
    for (size_t i = 0; i < readings->count; i++) {
        retake_alone(plan, &readings->items[i]);
        if (!is_finished(readings->items[i].status))
            end_readings_at(readings, i + 1);
    }
}

static void run_and_verify(void *context) {
    trial_run *run = context;
    const trial *plan = run->plan;
    run_or_retry_alone(run);
    verify_answers(plan, &run->readings);
    if (plan->pass == PASS_TIMED && is_program(&plan->solver->info))
        retake_each(plan, &run->readings);
    drop_unwanted(plan, &run->readings);
}

bool try_trial(const trial *plan, reading_list *readings) {
    trial_run run = {.plan = plan};
    bool has_run = try_call(run_and_verify, &run);
    if (!has_run)
        readings_free(&run.readings);
    if (!has_run && interrupting_signal())
        rethrow();
    *readings = run.readings;
    return has_run;
}

reading_list run_trial(const trial *plan) {
    reading_list readings;
    if (!try_trial(plan, &readings))
        rethrow();
    return readings;
}

void readings_free(reading_list *readings) {
    end_readings_at(readings, 0);
    free(readings->items);
    readings->items = NULL;
}

reading take_last_reading(reading_list *readings) {
    reading last = readings->items[--readings->count];
    readings_free(readings);
    return last;
}

reading run_once(const trial *plan) {
    reading_list readings = run_trial(plan);
    return take_last_reading(&readings);
}

void retake_alone(const trial *plan, reading *best) {
    const trial alone = {.pass = PASS_COLD,
                         .solver = plan->solver,
                         .order = plan->order,
                         .limits = plan->limits,
                         .place = plan->place,
                         .mazes = &plan->mazes[best->maze],
                         .maze_count = 1};
    /* A program gets one retake, because its start-up is costly. */
    int most = is_program(&plan->solver->info) ? 1 : MOST_RETAKES;
    for (int take = 0; take < most && best->disturbed && is_finished(best->status); take++) {
        reading again = run_once(&alone);
        if (is_fault(again.status)) {
            best->status = again.status;
            best->why = again.why;
        } else if (is_finished(again.status) && is_better_take(&again, best)) {
            best->disturbed = again.disturbed;
            best->metrics.time_ns = again.metrics.time_ns;
            best->metrics.cold_ns = again.metrics.cold_ns;
            best->metrics.cpu_ns = again.metrics.cpu_ns;
        }
    }
}
