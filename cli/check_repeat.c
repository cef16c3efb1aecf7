/* This file builds the command with which a user can see a failure of `check` again. */
#include "bench/support/clock.h"
#include "bench/support/units.h"
#include "cli/check_output.h"
#include "cli/saved_maze.h"

#include <inttypes.h>

bool solve_shows_failure(const check_result *check) {
    const check_failure *failure = &check->failure;
    const check_plan *plan = &check->plan;
    if (failure->conditions.stage != STAGE_SOLVE || failure->result.repeat > 0 ||
        failure->only_after_others || !survives_saving(&failure->failing_maze.maze))
        return false;
    const trial alone = {.pass = PASS_COLD,
                         .solver = plan->solver,
                         .order = failure->conditions.order,
                         .limits = check_limits(plan, failure->conditions),
                         .mazes = &failure->failing_maze,
                         .maze_count = 1};
    reading_list readings;
    if (!try_trial(&alone, &readings))
        return false;
    reading again = take_last_reading(&readings);
    if (again.status != failure->result.status)
        return false;
    /* A program's messages may hold addresses that change between runs, so they are not
     * compared. */
    return is_program(&plan->solver->info) || same_text(again.why, failure->result.why);
}

static const char *timeout_words(int64_t timeout_ns) {
    return intern_format(" --timeout %.9g", (double)timeout_ns / SECOND);
}

static const char *solve_again(const check_result *check, const char *path) {
    const check_failure *failure = &check->failure;
    solve_limits limits = check_limits(&check->plan, failure->conditions);
    text_buffer command = {0};
    text_add(&command, "%s%s",
             solve_command_for(check->plan.solver, path, &failure->failing_maze.maze),
             option_words("order", failure->conditions.order));
    /* A program that is not shown its start and goal is given them only where --ends puts them. */
    if (!takes_endpoints(check->plan.solver))
        text_add(&command, "%s", option_words("ends", ends_rule_names[check->plan.rules.ends]));
    if (failure->result.status == STATUS_STACK_OVERFLOW && limits.stack_bytes)
        text_add(&command, " --stack %s", show_byte_option((double)limits.stack_bytes));
    if (failure->result.status == STATUS_OUT_OF_MEMORY)
        text_add(&command, " --memory %s", show_byte_option((double)limits.memory_bytes));
    text_add(&command, "%s", timeout_words(limits.timeout_ns));
    return text_finish(&command);
}

static const char *check_again(const check_plan *plan) {
    const check_plan usual = plan_for_solver(&(check_plan){0}, plan->solver);
    text_buffer command = {0};
    text_add(&command, "%s%s%s%s", command_for(&plan->solver->info, "check"),
             rule_options(&plan->rules), plan->strict ? " --strict" : "",
             plan->skips_sanitizers ? " --no-sanitizers" : "");
    if (plan->seed != DEFAULT_CHECK_SEED)
        text_add(&command, " --seed %" PRIu64, plan->seed);
    if (plan->seeded_mazes != usual.seeded_mazes)
        text_add(&command, " --mazes %zu", plan->seeded_mazes);
    if (plan->timeout_ns != usual.timeout_ns)
        text_add(&command, "%s", timeout_words(plan->timeout_ns));
    return text_finish(&command);
}

const char *repeat_command(const check_row *row) {
    if (!row->check.failed)
        return NULL;
    const check_failure *failure = &row->check.failure;
    bool has_scattered_goals =
        failure->goal_rule == GOAL_ANY && failure->failing_maze.maze.goal_count > 1;
    bool loses_goals = has_scattered_goals && !marks_ends(format_named_by(row->maze_file));
    if (row->solve_shows_it && !loses_goals)
        return solve_again(&row->check, row->maze_file);
    return check_again(&row->check.plan);
}
