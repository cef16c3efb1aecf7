#include "bench/measure/trial.h"

#include "bench/measure/verify.h"
#include "bench/support/clock.h"
#include "bench/support/jobs.h"
#include "bench/support/shortage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PROCESS_TIMEOUT_NS (5 * SECOND)

enum {
    TILES_PER_FURTHER_SECOND = 200000,
    MOST_TRIES = 4
};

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

/* A solver states a number as the length of a path that has no moves. */
static void take_stated_number(answer_form form, reading *answer) {
    mb_path *path = &answer->solution.path;
    if (!answer->solution.found || is_path(form) || (path->moves && !is_flood_fill(form)))
        return;
    answer->is_stated = true;
    answer->stated_number = path->length;
    free(path->moves);
    *path = (mb_path){0};
}

static void end_readings_at(reading_list *readings, size_t count) {
    while (readings->count > count)
        mb_solution_free(&readings->items[--readings->count].solution);
}

/* The first wrong answer ends the readings. */
static void verify_answers(const trial *plan, reading_list *readings) {
    for (size_t i = 0; i < readings->count && is_finished(readings->items[i].status); i++) {
        reading *answer = &readings->items[i];
        const reading *first = &readings->items[answer->maze];
        take_stated_number(plan->solver->info.answer, answer);
        if (plan->solver->info.unverified)
            answer->status = STATUS_UNVERIFIED;
        if (answer->status == STATUS_UNVERIFIED ||
            (answer->repeat > 0 && first->maze == answer->maze && same_answer(answer, first)))
            continue;
        const char *fault = fault_in(plan->solver, &plan->mazes[answer->maze], answer);
        if (fault) {
            answer->status = STATUS_WRONG;
            answer->why = fault;
            end_readings_at(readings, i + 1);
        }
    }
}

static void drop_what_is_spent(const trial *plan, reading_list *readings) {
    size_t kept = 0;
    FOR_EACH (taken, readings) {
        bool is_kept = !taken->replaced || !is_finished(taken->status);
        if (!is_kept || !plan->keeps_paths) {
            free(taken->solution.path.moves);
            taken->solution.path.moves = NULL;
        }
        if (is_kept)
            readings->items[kept++] = *taken;
    }
    readings->count = kept;
}

/* The clock runs on while the command is stopped. A timed pass retakes such samples itself. */
static reading_list run_despite_pauses(const trial *plan) {
    for (int tries = 1;; tries++) {
        reading_list readings = plan->solver->run(plan);
        reading *last = last_reading(&readings);
        bool gives_time = plan->pass == PASS_COLD && is_finished(last->status);
        if (!last->paused || !(gives_time || last->status == STATUS_TIMEOUT))
            return readings;
        if (tries == MOST_TRIES) {
            last->metrics.time_ns = last->metrics.cold_ns = NAN;
            return readings;
        }
        readings_free(&readings);
    }
}

/* Whether a lack of processes could cause this failure. A runtime that cannot start a thread may
 * crash, hang, report a lack of memory, or spoil its output with a warning. */
static bool may_have_lacked_processes(const trial *plan, run_status status) {
    return !is_built_in(&plan->solver->info) &&
           (is_fault(status) || status == STATUS_TIMEOUT || status == STATUS_OUT_OF_MEMORY);
}

static bool may_be_due_to_other_jobs(const trial *plan, run_status status) {
    return status == STATUS_TIMEOUT || status == STATUS_OUT_OF_MEMORY ||
           (may_have_lacked_processes(plan, status) && are_processes_scarce(job_limit()));
}

static reading_list run_unless_starved(const trial *plan) {
    reading_list readings = run_despite_pauses(plan);
    run_status status = last_reading(&readings)->status;
    if (status == STATUS_CRASHED && !is_built_in(&plan->solver->info))
        rule_out_lack_of_files(plan->solver->info.label);
    if (!is_in_parallel() && may_have_lacked_processes(plan, status))
        rule_out_lack_of_processes(plan->solver->info.label);
    return readings;
}

/* Other jobs may have taken the time, memory or processes that a solve lacked, so it gets the
 * machine to itself. So do users' programs, which may share a file or a port, unless the user says
 * otherwise. */
static reading_list run_or_retry_alone(const trial *plan) {
    yield_to_exclusive_job();
    bool may_share = !is_program(&plan->solver->info) || was_job_limit_given();
    if (may_share || !is_in_parallel()) {
        reading_list readings = run_unless_starved(plan);
        if (!is_in_parallel() || !may_be_due_to_other_jobs(plan, last_reading(&readings)->status))
            return readings;
        readings_free(&readings);
    }
    begin_exclusive();
    reading_list readings = run_unless_starved(plan);
    end_exclusive();
    return readings;
}

static void retake_each(const trial *plan, reading_list *readings) {
    for (size_t i = 0; i < readings->count; i++) {
        retake_alone(plan, &readings->items[i]);
        if (!is_finished(readings->items[i].status))
            end_readings_at(readings, i + 1);
    }
}

reading_list run_trial(const trial *plan) {
    reading_list readings = run_or_retry_alone(plan);
    verify_answers(plan, &readings);
    if (plan->pass == PASS_TIMED && is_program(&plan->solver->info))
        retake_each(plan, &readings);
    drop_what_is_spent(plan, &readings);
    return readings;
}

void readings_free(reading_list *readings) {
    end_readings_at(readings, 0);
    free(readings->items);
    readings->items = NULL;
}

reading run_once(const trial *plan) {
    reading_list readings = run_trial(plan);
    reading last = readings.items[--readings.count];
    readings_free(&readings);
    return last;
}

void retake_alone(const trial *plan, reading *best) {
    const trial alone = {.pass = PASS_COLD,
                         .solver = plan->solver,
                         .order = plan->order,
                         .limits = plan->limits,
                         .place = plan->place,
                         .mazes = &plan->mazes[best->maze],
                         .maze_count = 1};
    int most =
        is_program(&plan->solver->info) ? 1 : MOST_RETAKES; /* a program's start-up is costly */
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
