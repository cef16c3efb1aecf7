#include "bench/runs/check/check.h"

#include "bench/measure/plugin/sanitized.h"
#include "bench/runs/check/attempt.h"
#include "bench/runs/check/cases.h"
#include "bench/runs/check/shrink.h"
#include "bench/support/clock.h"
#include "bench/support/progress.h"
#include "bench/support/units.h"

/* Answers are verified when a trial ends. So a trial takes only as many mazes as fill SLICE_NS,
 * and one alone once a solve takes longer than BRISK_NS. */
#define SLICE_NS (500 * MILLISECOND)
#define BRISK_NS (50 * MILLISECOND)
#define LONE_SEARCH_NS (5 * SECOND)
#define PROGRAM_TIMEOUT_NS (3 * SECOND)
#define PROGRESS_INTERVAL_NS (2 * SECOND)

typedef struct {
    check_result *result;
    size_t slice_size;
    progress bar;
    int64_t announced_ns;
} checker;

check_plan plan_for_solver(const check_plan *asked, const bench_solver *solver) {
    check_plan plan = *asked;
    plan.rules.form = solver->input;
    if (plan.seeded_mazes == 0)
        plan.seeded_mazes = !solver->warms_up ? DEFAULT_PROGRAM_MAZES : DEFAULT_CHECK_MAZES;
    if (plan.timeout_ns == 0)
        plan.timeout_ns = !solver->warms_up ? PROGRAM_TIMEOUT_NS : SECOND;
    return plan;
}

static size_t smaller(size_t one, size_t other) {
    return one < other ? one : other;
}

static size_t next_slice_size(size_t size, size_t mazes_solved, int64_t elapsed_ns) {
    int64_t per_maze_ns = elapsed_ns / (int64_t)mazes_solved + 1;
    if (per_maze_ns > BRISK_NS)
        return 1;
    return smaller(smaller(2 * size, BATCH_SIZE), (size_t)(SLICE_NS / per_maze_ns));
}

/* A sanitizer's report names the cause of a wrong answer or a crash, so it takes their place. */
static bool try_sanitized(const check_result *check, attempt *slice, outcome *end,
                          mb_error *error) {
    bool passed = is_finished(end->status);
    if (!check->sanitized || !(passed || is_fault(end->status)))
        return true;
    attempt sanitized = {.stage = STAGE_SANITIZED,
                         .order = slice->order,
                         .mazes = slice->mazes,
                         .count = end->maze + 1};
    outcome found;
    if (!run_attempt(check, sanitized, &found, NULL, error))
        return false;
    if (found.why || (passed && !is_finished(found.status))) {
        slice->stage = STAGE_SANITIZED;
        *end = found;
    }
    return true;
}

/* A process solves one maze, so a longer slice would save nothing. */
static bool try_process(check_result *check, attempt one, outcome *end, mb_error *error) {
    int64_t started_ns = wall_clock_ns();
    if (!run_attempt(check, one, end, NULL, error))
        return false;
    int64_t elapsed_ns = wall_clock_ns() - started_ns;
    bool is_quickest = check->quickest_process_ns == 0 || elapsed_ns < check->quickest_process_ns;
    if (is_finished(end->status) && is_quickest)
        check->quickest_process_ns = elapsed_ns;
    return true;
}

/* Leaves `slice` at the stage that failed, if any did, and may cut it down to one maze. */
static bool try_slice(checker *self, attempt *slice, outcome *end, mb_error *error) {
    const check_result *check = self->result;
    if (!check->solver->warms_up)
        return try_process(self->result, *slice, end, error);
    attempt brisk = *slice;
    if (slice->count > 1 && check->plan->timeout_ns > BRISK_NS)
        brisk.timeout_ns = BRISK_NS;
    int64_t started_ns = wall_clock_ns();
    if (!run_attempt(check, brisk, end, NULL, error))
        return false;
    self->slice_size =
        next_slice_size(self->slice_size, slice->count, wall_clock_ns() - started_ns);
    if (brisk.timeout_ns && end->status == STATUS_TIMEOUT) {
        self->slice_size = 1;
        slice->count = end->maze + 1;
        if (!run_attempt(check, *slice, end, NULL, error))
            return false;
    }
    if (!try_sanitized(check, slice, end, error))
        return false;
    if (!is_finished(end->status) || !check->solver->counts_steps)
        return true;
    slice->stage = STAGE_TRACED;
    return run_attempt(check, *slice, end, NULL, error);
}

static void count_tried(checker *self, const case_batch *batch, size_t count) {
    check_result *result = self->result;
    if (batch->seeded)
        result->seeded_mazes += count;
    else
        result->small_mazes += count;
    progress_advance(&self->bar, (double)count);
    if (wall_clock_ns() - self->announced_ns < PROGRESS_INTERVAL_NS)
        return;
    self->announced_ns = wall_clock_ns();
    progress_announce(&self->bar,
                      intern_format("%s: %s of %s mazes", result->solver->label,
                                    show_count(self->bar.done), show_count(self->bar.total)));
}

static void note_failure(check_result *result, const attempt *slice, outcome end, goal_rule rule) {
    result->failed = true;
    result->failure = (check_failure){.stage = slice->stage,
                                      .order = slice->order,
                                      .culprit.shortest = slice->mazes[end.maze].shortest,
                                      .goal_rule = rule,
                                      .status = end.status,
                                      .why = end.why,
                                      .last_words = end.last_words};
    must_succeed(mb_maze_copy(&slice->mazes[end.maze].maze, &result->failure.culprit.maze, NULL));
}

/* State that spoils a later maze often spoils the second solve of some one maze too, and that is
 * the easier failure to follow. So look for one, from the culprit on. */
static bool prefer_lone_failure(check_result *result, const case_batch *batch, size_t culprit,
                                mb_error *error) {
    int64_t deadline_ns = wall_clock_ns() + LONE_SEARCH_NS;
    for (size_t i = culprit; i < batch->count && wall_clock_ns() < deadline_ns; i++) {
        attempt alone = attempt_alone(&result->failure, &batch->mazes[i]);
        outcome end;
        if (!run_attempt(result, alone, &end, NULL, error))
            return false;
        if (end.status == result->failure.status) {
            mb_maze_free(&result->failure.culprit.maze);
            note_failure(result, &alone, end, batch->goal_rules[i]);
            break;
        }
    }
    return true;
}

static bool try_batch(checker *self, const case_batch *batch, mb_error *error) {
    for (size_t first = 0; first < batch->count;) {
        attempt slice = {.stage = STAGE_SOLVE,
                         .order = batch->order,
                         .mazes = &batch->mazes[first],
                         .count = smaller(self->slice_size, batch->count - first)};
        outcome end;
        if (!try_slice(self, &slice, &end, error))
            return false;
        if (!is_finished(end.status)) {
            count_tried(self, batch, end.maze + 1);
            note_failure(self->result, &slice, end, batch->goal_rules[first + end.maze]);
            return slice.count == 1 ||
                   prefer_lone_failure(self->result, batch, first + end.maze, error);
        }
        count_tried(self, batch, slice.count);
        first += slice.count;
    }
    return true;
}

bool run_check(const check_plan *plan, const bench_solver *solver, check_result *result,
               mb_error *error) {
    *result =
        (check_result){.plan = plan, .solver = solver, .sanitized = can_run_sanitized(solver)};
    bool costly = !solver->warms_up;
    size_t total = (costly ? 0 : count_small_cases(&plan->rules)) + plan->seeded_mazes;
    checker self = {.result = result,
                    .slice_size = 1,
                    .bar = progress_start((double)total),
                    .announced_ns = wall_clock_ns()};
    case_source source = start_cases(&plan->rules, plan->seed, plan->seeded_mazes, costly);
    case_batch batch;
    bool ok = true;
    while (ok && !result->failed && next_batch(&source, &batch)) {
        ok = try_batch(&self, &batch, error);
        batch_free(&batch);
    }
    if (ok && result->failed) {
        if (self.bar.on_terminal || *self.bar.label)
            progress_announce(&self.bar, intern_format("%s: shrinking a failure", solver->label));
        ok = shrink(result, error);
    }
    progress_clear(&self.bar);
    return ok;
}

void check_result_free(check_result *result) {
    mb_maze_free(&result->failure.culprit.maze);
    mb_solution_free(&result->failure.answer);
}
