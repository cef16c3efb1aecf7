#include "bench/measure/trial.h"

#include "bench/support/clock.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define PROCESS_TIMEOUT_NS (5 * SECOND)

enum {
    TILES_PER_FURTHER_SECOND = 200000,
    MOST_ATTEMPTS = 4
};

reading empty_reading(run_status status, size_t maze, size_t repeat) {
    return (reading){.status = status, .maze = maze, .repeat = repeat, .metrics = no_metrics()};
}

int64_t usual_timeout_ns(const bench_solver *solver, maze_size size) {
    if (!is_whole_process(solver))
        return default_timeout_ns(size);
    return PROCESS_TIMEOUT_NS + (int64_t)tiles_in(size) / TILES_PER_FURTHER_SECOND * SECOND;
}

bool has_verified_length(const bench_solver *solver) {
    return solver->gives == GIVES_PATH ||
           (solver->gives == GIVES_LENGTH && (solver->flags & MB_SHORTEST));
}

const char *extent_of_checking(const bench_solver *solver) {
    if (solver->unverified)
        return "its answers are not checked: only finishing counts";
    if (solver->gives == GIVES_YES_OR_NO)
        return "its answers are checked only as yes or no";
    if (!has_verified_length(solver))
        return "without --shortest, its lengths are checked only as yes or no";
    return NULL;
}

static bool same_answer(const reading *one, const reading *other) {
    const mb_solution *a = &one->solution;
    const mb_solution *b = &other->solution;
    if (a->found != b->found || a->path.length != b->path.length ||
        one->stated_length != other->stated_length)
        return false;
    return a->path.length == 0 || (a->path.moves && b->path.moves &&
                                   memcmp(a->path.moves, b->path.moves, a->path.length) == 0);
}

/* For a solver that says there is a path, and does not give it. */
static mb_status verify_claim(const bench_solver *solver, const known_maze *known,
                              const reading *answer, mb_error *error) {
    if (known->shortest == SHORTEST_UNCHECKED)
        return MB_OK;
    if (known->shortest == MB_UNREACHABLE)
        return FAIL(error, MB_ERROR_WRONG, "it says there is a path, but there is none");
    if (has_verified_length(solver) && (int64_t)answer->stated_length != known->shortest)
        return FAIL(error, MB_ERROR_WRONG,
                    "it gives the length %zu, but the shortest path has %" PRId64 " moves",
                    answer->stated_length, known->shortest);
    return MB_OK;
}

static mb_status verify(const trial *plan, const reading *answer, mb_error *error) {
    const known_maze *known = &plan->mazes[answer->maze];
    if (answer->solution.found && plan->solver->gives != GIVES_PATH)
        return verify_claim(plan->solver, known, answer, error);
    if (known->shortest == SHORTEST_UNCHECKED)
        return mb_verify(&known->maze, &answer->solution, MB_UNREACHABLE, false, error);
    return mb_verify(&known->maze, &answer->solution, known->shortest,
                     plan->solver->flags & MB_SHORTEST, error);
}

/* The first wrong answer ends the readings. */
static bool verify_answers(const trial *plan, trial_result *result, mb_error *error) {
    for (size_t i = 0; i < result->count && is_finished(result->readings[i].status); i++) {
        reading *answer = &result->readings[i];
        const reading *first = &result->readings[answer->maze];
        if (plan->solver->unverified)
            answer->status = STATUS_UNVERIFIED;
        if (answer->status == STATUS_UNVERIFIED ||
            (answer->repeat > 0 && first->maze == answer->maze && same_answer(answer, first)))
            continue;
        mb_status verdict = verify(plan, answer, error);
        if (verdict == MB_ERROR_WRONG) {
            answer->status = STATUS_WRONG;
            result->why = intern(error->message);
            result->count = i + 1;
        } else if (verdict != MB_OK) {
            return false;
        }
    }
    return true;
}

bool run_trial(const trial *plan, trial_result *result, mb_error *error) {
    *result = (trial_result){0};
    bool ok = plan->solver->run(plan, result, error);
    for (int attempt = 1; ok && attempt < MOST_ATTEMPTS; attempt++) {
        if (!result->paused || last_reading(result)->status != STATUS_TIMEOUT)
            break;
        trial_result_free(result);
        ok = plan->solver->run(plan, result, error);
    }
    if (ok && verify_answers(plan, result, error))
        return true;
    trial_result_free(result);
    return false;
}

void trial_result_free(trial_result *result) {
    free(result->readings);
    free(result->moves);
    *result = (trial_result){0};
}

bool run_once(const trial *plan, reading *last, const char **why, mb_error *error) {
    trial_result result;
    if (!run_trial(plan, &result, error))
        return false;
    *last = *last_reading(&result);
    last->solution.path.moves = NULL;
    if (why)
        *why = result.why;
    trial_result_free(&result);
    return true;
}
