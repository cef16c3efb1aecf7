#include "bench/runs/check/attempt.h"

#include "bench/measure/plugin/sanitized.h"


enum {
    STACK_BYTES = 8 << 20,
    MEMORY_BYTES = 1 << 30, /* ends a runaway solver before it troubles the machine */
    SANITIZED_SLOWDOWN = 50
};

solve_limits check_limits(const check_plan *plan, check_stage stage) {
    int64_t timeout_ns = plan->timeout_ns;
    if (stage == STAGE_SANITIZED && timeout_ns < INT64_MAX / SANITIZED_SLOWDOWN)
        timeout_ns *= SANITIZED_SLOWDOWN;
    return (solve_limits){.stack_bytes =
                              plan->rules.form ? 0 : STACK_BYTES, /* a program has its user's */
                          .memory_bytes = MEMORY_BYTES,
                          .timeout_ns = timeout_ns};
}

bool run_attempt(const check_result *check, attempt wanted, outcome *end, mb_solution *answer,
                 mb_error *error) {
    bench_solver solver = *check->solver;
    if (wanted.stage == STAGE_SANITIZED)
        solver = sanitized_build_of(check->solver);
    trial plan = {.pass = wanted.stage == STAGE_TRACED ? PASS_COUNT : PASS_ANSWER,
                  .solver = &solver,
                  .order = wanted.order,
                  .limits = check_limits(check->plan, wanted.stage),
                  .mazes = wanted.mazes,
                  .maze_count = wanted.count,
                  .repeats = solver.warms_up ? 1 : 0, .keeps_paths = answer != NULL};
    if (wanted.timeout_ns)
        plan.limits.timeout_ns = wanted.timeout_ns;
    reading last; if (!run_once(&plan, &last, error)) return false;
    *end = (outcome){.status = last.status,
                     .maze = last.maze,
                     .on_second_solve = last.repeat > 0,
                     .why = last.why,
                     .last_words = last.last_words};
    if (answer)
        *answer = last.solution;
    return true;
}

attempt attempt_alone(const check_failure *failure, const known_maze *maze) {
    return (attempt){.stage = failure->stage, .order = failure->order, .mazes = maze, .count = 1};
}
