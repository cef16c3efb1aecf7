/* The parent's half of a trial: set it up, say how it ended, and verify its answers. */
#include "bench/measure/child.h"
#include "bench/measure/sanitizer.h"
#include "bench/measure/worker.h"
#include "bench/support/clock.h"

#include <math.h>
#include <mazebench/generate.h>
#include <signal.h>
#include <string.h>

#define BASE_STACK_BYTES ((size_t)8 << 20)

enum {
    AMPLE_BYTES_A_TILE = SANITIZED ? 1024 : 256,
    COUNTING_ALLOWANCE = 10
};

static const reading blank_reading = {
    STATUS_SKIPPED, {0}, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN};

/* Enough for one frame on every tile. A plug-in that says nothing may recurse all the same. */
static size_t ample_stack(const trial *plan) {
    bool is_flat =
        plan->solver == mb_solver_find(plan->solver->name) && !(plan->solver->flags & MB_RECURSIVE);
    size_t tiles = 0;
    for (size_t i = 0; i < plan->maze_count && !is_flat; i++)
        tiles = most_moves(&plan->mazes[i].maze) > tiles ? most_moves(&plan->mazes[i].maze) : tiles;
    return BASE_STACK_BYTES + ((tiles * AMPLE_BYTES_A_TILE) >> 20 << 20);
}

static size_t solve_count(const trial *plan) {
    return plan->maze_count * (plan->extra_passes + 1);
}

static bool open_mailbox(work_order *order, trial_result *result, mb_error *error) {
    const trial *plan = order->plan;
    size_t header = sizeof(mailbox) + solve_count(plan) * sizeof(reading);
    result->mapping_size = header;
    for (size_t i = 0; i < plan->maze_count; i++)
        result->mapping_size += most_moves(&plan->mazes[i].maze) * (plan->extra_passes + 1);
    order->mail = result->mapping = map_shared(result->mapping_size, error);
    if (!order->mail)
        return false;
    order->moves = (char *)order->mail + header;
    result->readings = order->mail->readings;
    for (size_t i = 0; i < solve_count(plan); i++)
        result->readings[i] = blank_reading;
    return true;
}

static run_status explain_death(const mailbox *mail, child_end end, const char **why) {
    if (mail->overflowed)
        return STATUS_STACK_OVERFLOW;
    if (end.fate == CHILD_TIMED_OUT)
        return STATUS_TIMEOUT;
    /* A SIGKILL that we did not send is the kernel's answer to a lack of memory. */
    if (mail->allocation_failed || (end.fate == CHILD_SIGNALLED && end.code == SIGKILL))
        return STATUS_OUT_OF_MEMORY;
    *why = end.fate == CHILD_SIGNALLED
               ? intern_format("it died of a signal: %s", strsignal(end.code))
               : intern_format("it called exit(%d)", end.code);
    return STATUS_CRASHED;
}

static void collect(const work_order *order, child_end end, trial_result *result) {
    size_t completed = order->mail->completed, planned = solve_count(order->plan);
    result->calibration_ns = order->mail->calibration_ns;
    result->count = completed;
    if (end.fate == CHILD_RETURNED && last_reading(result)->status == STATUS_WRONG)
        result->why = "it returned none of MB_FOUND, MB_NO_PATH and MB_OUT_OF_MEMORY";
    if (end.fate == CHILD_RETURNED)
        return;
    result->count = completed < planned ? completed + 1 : planned;
    result->readings[result->count - 1] = blank_reading;
    result->readings[result->count - 1].status = explain_death(order->mail, end, &result->why);
}

static bool same_answer(const mb_solution *a, const mb_solution *b) {
    return a->found == b->found && a->path.length == b->path.length &&
           (a->path.length == 0 || (a->path.moves && b->path.moves &&
                                    memcmp(a->path.moves, b->path.moves, a->path.length) == 0));
}

static bool verify_answers(const trial *plan, trial_result *result, mb_error *error) {
    for (size_t i = 0; i < result->count && is_finished(result->readings[i].status); i++) {
        reading *answer = &result->readings[i];
        const known_maze *known = &plan->mazes[i % plan->maze_count];
        if (i >= plan->maze_count &&
            same_answer(&answer->solution, &(answer - plan->maze_count)->solution))
            continue;
        bool checks_length = known->shortest != SHORTEST_UNCHECKED;
        mb_status verdict = mb_verify(&known->maze, &answer->solution,
                                      checks_length ? known->shortest : MB_UNREACHABLE,
                                      checks_length && (plan->solver->flags & MB_SHORTEST), error);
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
    work_order order = {.plan = plan};
    if (!stack_create(plan->limits.stack_bytes ? plan->limits.stack_bytes : ample_stack(plan),
                      &order.stack, error))
        return false;
    child_end end;
    bool ok = open_mailbox(&order, result, error) &&
              run_in_child(work_through, &order, plan->show_output, &end, error);
    stack_destroy(&order.stack);
    if (ok)
        collect(&order, end, result);
    if (ok && verify_answers(plan, result, error))
        return true;
    trial_result_free(result);
    return false;
}

void trial_result_free(trial_result *result) {
    unmap_shared(result->mapping, result->mapping_size);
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

trial counting_pass(const trial *cold, const reading *plain) {
    trial plan = *cold;
    plan.kind = TRIAL_COUNT;
    plan.show_output = false;
    plan.limits.stack_bytes = 0;
    if (is_finished(plain->status))
        plan.limits.timeout_ns *= COUNTING_ALLOWANCE;
    if (!isnan(plain->stack_bytes))
        plan.limits.stack_bytes = BASE_STACK_BYTES + 4 * (size_t)plain->stack_bytes;
    return plan;
}

bool generate_known(const char *family, uint32_t rows, uint32_t cols, uint64_t seed,
                    known_maze *out, mb_error *error) {
    if (mb_generate(family, rows, cols, seed, NULL, &out->maze, error) == MB_OK &&
        mb_shortest_length(&out->maze, &out->shortest, error) == MB_OK)
        return true;
    mb_maze_free(&out->maze);
    return false;
}

int64_t default_timeout_ns(uint32_t rows, uint32_t cols) {
    return (int64_t)(SECOND * fmax(1, (double)rows * cols / (2048.0 * 2048.0)));
}
