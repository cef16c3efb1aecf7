#include "bench/runs/check/check.h"

#include "bench/runs/check/cases.h"
#include "bench/support/progress.h"

#include <stdlib.h>

enum {
    BATCH = 250,
    STACK_BYTES = 8 << 20,
    MEMORY_BYTES = 1 << 30 /* ends a runaway solver before it troubles the machine */
};

/* Each maze is solved twice, which shows up a solver that keeps state. */
static bool try_batch(const check_plan *plan, pass_kind pass, const char *order, known_maze *mazes,
                      size_t count, check_result *found, mb_error *error) {
    trial attempt = {.pass = pass,
                     .solver = plan->solver,
                     .order = order,
                     .limits = {.stack_bytes = STACK_BYTES,
                                .memory_bytes = MEMORY_BYTES,
                                .timeout_ns = plan->timeout_ns},
                     .mazes = mazes,
                     .maze_count = count,
                     .repeats = 1};
    trial_result result;
    if (!run_trial(&attempt, &result, error))
        return false;
    run_status status = last_reading(&result)->status;
    known_maze *culprit = &mazes[last_reading(&result)->maze];
    trial_result_free(&result);
    if (is_finished(status))
        return true;
    found->failed = true;
    found->culprit = *culprit;
    culprit->maze = (mb_maze){0};
    found->attempt = attempt;
    found->attempt.mazes = &found->culprit;
    found->attempt.maze_count = 1;
    return shrink(found, status, error);
}

static bool try_and_free(const check_plan *plan, const char *order, known_maze *mazes, size_t count,
                         check_result *found, mb_error *error) {
    for (size_t i = 0; i < count; i++)
        must_succeed(mb_shortest_length(&mazes[i].maze, &mazes[i].shortest, NULL));
    bool ok = count == 0 || try_batch(plan, PASS_ANSWER, order, mazes, count, found, error);
    if (ok && count > 0 && !found->failed && plan->solver->counts_steps)
        ok = try_batch(plan, PASS_COUNT, order, mazes, count, found, error);
    for (size_t i = 0; i < count; i++)
        mb_maze_free(&mazes[i].maze);
    return ok;
}

bool run_check(const check_plan *plan, check_result *result, mb_error *error) {
    *result = (check_result){0};
    known_maze *mazes = zeroed(BATCH, sizeof *mazes);
    progress bar = progress_start((double)plan->random_mazes);
    small_cases cursor = {0};
    bool ok = true;
    for (size_t count = BATCH; ok && !result->failed && count == BATCH;
         result->small_mazes += count) {
        for (count = 0; count < BATCH && next_small_case(&cursor, &mazes[count].maze);)
            count++;
        ok = try_and_free(plan, NULL, mazes, count, result, error);
    }
    pcg32 rng = pcg32_seeded(plan->seed, 0);
    for (bool own_order = true; ok && !result->failed && result->random_mazes < plan->random_mazes;
         own_order = !own_order) {
        size_t count = 0;
        for (; count < BATCH && result->random_mazes < plan->random_mazes; result->random_mazes++)
            random_case(&rng, &mazes[count++].maze);
        ok = try_and_free(plan, own_order ? NULL : random_order(&rng), mazes, count, result, error);
        progress_advance(&bar, (double)count);
    }
    progress_clear(&bar);
    free(mazes);
    return ok;
}
