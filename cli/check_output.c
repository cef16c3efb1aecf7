/* This file prints the results of `check`, as text for one solver, as a table, or as JSON. */
#include "cli/check_output.h"

#include "bench/report/text_table.h"
#include "bench/support/clock.h"
#include "bench/support/terminal.h"
#include "bench/support/units.h"
#include "cli/drawing.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

enum {
    LEAST_SIDE_TO_OUTGROW = 9 /* hardly any solver has arrays too small for a lesser side */
};

static const char *status_of(const check_result *check) {
    if (check->plan.solver->load_error)
        return "not_loaded";
    if (check->failed)
        return status_name(check->failure.result.status);
    return status_name(check->plan.solver->info.unverified ? STATUS_UNVERIFIED : STATUS_OK);
}

static const char *cause_of(const check_result *check) {
    const check_failure *failure = &check->failure;
    solve_limits limits = check_limits(&check->plan, failure->conditions);
    switch (failure->result.status) {
    case STATUS_TIMEOUT:
        return intern_format("it hangs: no answer in %g s", (double)limits.timeout_ns / SECOND);
    case STATUS_STACK_OVERFLOW:
        if (limits.stack_bytes == 0 || failure->conditions.stage == STAGE_SANITIZED)
            return failure->result.why;
        return intern_format(
            "it overflows a stack of %s%s%s", show_byte_option((double)limits.stack_bytes),
            failure->result.why ? "; " : "", failure->result.why ? failure->result.why : "");
    case STATUS_OUT_OF_MEMORY:
        if (failure->result.declined)
            return "it answers MB_OUT_OF_MEMORY; if the maze is too large for it, give --max-size";
        return failure->result.why ? failure->result.why : "it runs out of memory";
    default:
        return failure->result.why ? failure->result.why : "it ends without returning";
    }
}

/* Returns the other conditions that the failure needed, in words to follow its cause, or "". */
static const char *circumstances(const check_result *check) {
    const check_failure *failure = &check->failure;
    if (failure->only_after_others && is_program(&check->plan.solver->info))
        return " (not when it was run again; does it depend on chance, or on the machine's load?)";
    if (failure->only_after_others)
        return " (only after other mazes, not on this one alone; does it keep state between "
               "solves?)";
    if (failure->result.repeat > 0)
        return " (only the second time; does it keep state between solves?)";
    return "";
}

/* A solver with arrays of a fixed size is right to fail beyond them, if the user says so. Returns
 * NULL where size is not a likely cause. */
static const char *size_advice(const check_failure *failure) {
    bool stayed_big = longest_side(size_of(&failure->failing_maze.maze)) >= LEAST_SIDE_TO_OUTGROW;
    if (failure->conditions.kind != CASE_LARGE &&
        (failure->conditions.kind != CASE_FIXED || !stayed_big))
        return NULL;
    return intern_format(
        "It first failed on a maze of %ux%u. If it is meant only for smaller ones, "
        "say so with --max-size.",
        failure->found_on.rows, failure->found_on.cols);
}

static const char *why_of(const check_result *check) {
    if (!check->failed)
        return check->plan.solver->load_error;
    const char *advice = size_advice(&check->failure);
    return intern_format(
        "%s%s%s%s%s", check->failure.conditions.stage == STAGE_TRACED ? "in solve_traced, " : "",
        cause_of(check), circumstances(check), advice ? ". " : "", advice ? advice : "");
}

static const char *rule_of(const check_failure *failure) {
    size_t goal_count = failure->failing_maze.maze.goal_count;
    if (failure->goal_rule != GOAL_ANY)
        return goal_rule_names[failure->goal_rule];
    if (goal_count == 1)
        return goal_rule_names[GOAL_TILE];
    return goal_count == 0 ? "no goal" : "several goals";
}

static void print_rule(const check_result *check) {
    static const char *const meanings[GOAL_RULE_COUNT] = {
        [GOAL_ANY] = "",
        [GOAL_TILE] = " (one tile is the goal)",
        [GOAL_LAST_ROW] = " (every open tile of the last row is a goal)",
        [GOAL_BORDER] = " (every open tile of the border but the start is a goal)"};
    const check_plan *plan = &check->plan;
    const char *options = rule_options(&plan->rules);
    if (!is_flood_fill(plan->solver->info.answer))
        printf("Goal rule: %s%s.\n", rule_of(&check->failure), meanings[check->failure.goal_rule]);
    if (hides_ends(&plan->rules))
        printf("The input does not show the ends, so they are where S and G are below%s.\n",
               plan->rules.ends == ENDS_ANY ? ", as in any generated maze; --ends moves them" : "");
    if (*options)
        printf("The maze obeys%s.\n", options);
    else /* where only a yes is checked, --solvable would leave nothing to check */
        printf("If your assignment has no such maze, say so with --goal, --ends, --min-size, "
               "--max-size, --square%s.\n",
               plan->solver->info.answer == ANSWER_YES_NO ? " or --walled"
                                                          : ", --walled or --solvable");
}

static void print_path(const char *title, const mb_maze *maze, const mb_path *path) {
    printf("\n%s", title);
    if (!is_small_enough_to_draw(maze)) {
        puts(" (too large to draw)");
        return;
    }
    for (size_t i = 0; path->moves && i < path->length; i++)
        putchar(mb_offset(maze, path->moves[i]) ? path->moves[i] : '?');
    putchar('\n');
    draw_path(maze, path);
}

static void print_answers(const check_result *check) {
    const bench_solver *solver = check->plan.solver;
    const mb_maze *maze = &check->failure.failing_maze.maze;
    const reading *given = &check->failure.result;
    if (given->solution.found && !given->is_stated)
        print_path(given->solution.path.length ? "Its path: " : "Its path has no moves:", maze,
                   &given->solution.path);
    reading right = right_answer(solver, maze);
    const char *title =
        right.solution.path.length ? "A right path: " : "The right path has no moves:";
    if (is_flood_fill(solver->info.answer))
        title = intern_format("The right answer is %zu:", right.stated_number);
    else if (!right.solution.found)
        title = "The right answer is no path:";
    print_path(title, maze, &right.solution.path);
    mb_solution_free(&right.solution);
}

static void print_input_and_output(const check_result *check) {
    const reading *result = &check->failure.result;
    if (result->filtered_input) {
        printf("\nIts input, from the filter:\n%s", result->filtered_input);
    } else if (is_small_enough_to_draw(&check->failure.failing_maze.maze)) {
        puts("\nIts input:");
        write_input(stdout, check->plan.rules.form, &check->failure.failing_maze.maze);
    }
    if (result->last_output && *result->last_output)
        printf("\nThe end of its output:\n%s", result->last_output);
    if (result->last_error_lines && *result->last_error_lines)
        printf("\nThe end of its standard error:\n%s", result->last_error_lines);
}

/* A program that fails on its first maze more often uses another input or output format than has a
 * bug. */
static bool failed_at_once(const check_result *check) {
    return check->failed && check->plan.rules.form && mazes_tried(check) == 1;
}

static const char format_advice[] =
    "\nA failure on the very first maze often means that the formats differ. These options adapt "
    "them:\n"
    "  what it reads    --input, --symbols, --header, --input-filter, or {} for a file's name\n"
    "  what it prints   --answer, --match, --no-path, --base 1\n"
    "  which mazes      --ends, --min-size, --max-size, --square\n";

static void print_failure(const check_row *row) {
    const check_result *check = &row->check;
    const check_failure *failure = &check->failure;
    const mb_maze *maze = &failure->failing_maze.maze;
    printf("%s%s fails on this %ux%u maze%s%s%s.\n", check->plan.solver->info.label,
           failure->conditions.stage == STAGE_TRACED ? "'s solve_traced" : "", maze->rows,
           maze->cols,
           maze->tiles[maze->start] == MB_GOAL && !is_flood_fill(check->plan.solver->info.answer)
               ? ", whose start is a goal"
               : "",
           failure->result.repeat > 0 ? ", the second time that it solves it" : "",
           failure->conditions.stage == STAGE_SANITIZED ? ", in its sanitized build" : "");
    printf("%s: %s%s\n", status_of(check), cause_of(check), circumstances(check));
    if (size_advice(failure))
        puts(size_advice(failure));
    print_rule(check);
    if (check->plan.rules.form)
        print_input_and_output(check);
    print_answers(check);
    printf("%s\nThe maze is saved as %s. To see this again:\n  %s\n",
           failed_at_once(check) ? format_advice : "", on_one_line(row->maze_file),
           on_one_line(repeat_command(row)));
}

static bool has_passed(const check_result *check) {
    return !check->failed && !check->plan.solver->load_error;
}

static const char *verb_of_pass(const check_result *check) {
    return check->plan.solver->info.unverified ? "finishes" : "passes";
}

/* Returns words to follow the largest side if --max-size allows no larger side, and otherwise
 * "". */
static const char *bound_on_side(const check_result *check) {
    maze_size larger = {check->largest_side + 1, check->largest_side + 1};
    maze_size allowed = size_within_rules(&check->plan, larger);
    return longest_side(allowed) <= check->largest_side ? ", as --max-size asks" : "";
}

/* `bench` has no rule for goals. The exit of a generated maze is its only goal under any of them.
 */
static const char *suggested_bench(const check_plan *plan) {
    maze_rules rules = plan->rules;
    rules.goal = GOAL_ANY;
    return intern_format("%s%s", command_for(&plan->solver->info, "bench"), rule_options(&rules));
}

static const char *suggested_stress(const check_plan *plan) {
    const bench_solver *solver = plan->solver;
    /* Unless a plug-in is named, `stress` measures the built-in solvers beside it. */
    const char *name =
        solver->info.command.given_name ? solver->info.command.given_name : solver->own_name;
    bool is_plugin = !is_program(&solver->info) && !is_built_in(&solver->info);
    return intern_format("%s%s%s", command_for(&solver->info, "stress"),
                         option_words("solver", is_plugin ? name : NULL),
                         rule_options(&plan->rules));
}

static bool passed_but_met_a_limit(const check_result *check) {
    return has_passed(check) && mazes_past_limits(check) > 0;
}

static void print_stress_command(const check_result *check) {
    if (passed_but_met_a_limit(check))
        puts("Meeting a limit is no failure, but a smaller maze may meet it too. To find the "
             "limit:");
    else
        puts("To find the largest maze that it survives:");
    printf("  %s\n", on_one_line(suggested_stress(&check->plan)));
}

static void print_limit(const char *what_it_does, limit_tally tally) {
    if (tally.mazes > 0)
        printf("It %s on %zu of the large mazes, from side %u among those tried.\n", what_it_does,
               tally.mazes, tally.least_side);
}

/* Describes the large mazes on which a solver that passed gave no answer. */
static void print_limits(const check_result *check) {
    if (check->declined > 0)
        printf("It answered MB_OUT_OF_MEMORY to %zu of the large mazes, which is no failure.\n",
               check->declined);
    print_limit("overflows its stack", check->overflows);
    print_limit(intern_format("gives no answer in %g s", (double)check->plan.timeout_ns / SECOND),
                check->timeouts);
    print_limit("runs out of memory", check->out_of_memory);
    if (check->left_out > 0)
        printf("After a time-out, mazes of the same family and at least that size were left out: "
               "%zu in all.\n",
               check->left_out);
}

static const char *sanitizers_verdict(const check_result *check) {
    if (check->sanitized)
        return " The sanitizers found nothing.";
    return check->plan.solver->info.compiler ? " It was checked without the sanitizers." : "";
}

static void print_mazes_passed(const check_result *check) {
    size_t large = check->tried[CASE_LARGE] - check->declined - mazes_past_limits(check);
    if (check->tried[CASE_SMALL] == 1)
        printf("the one case on grids up to 3x3, ");
    else if (check->tried[CASE_SMALL] > 0)
        printf("all %s cases on grids up to 3x3, ", show_count((double)check->tried[CASE_SMALL]));
    printf("%zu fixed mazes, %s seeded mazes, and %zu", check->tried[CASE_FIXED],
           show_count((double)check->tried[CASE_SEEDED]), large);
    if (large < check->tried[CASE_LARGE])
        printf(" of %zu", check->tried[CASE_LARGE] + check->left_out);
    bool are_cut_down = check->largest_side <= ORDINARY_SIDE && *bound_on_side(check);
    fputs(are_cut_down ? " of the largest size." : " large ones.", stdout);
}

static void print_pass(const check_result *check) {
    const bench_solver *solver = check->plan.solver;
    const char *options = rule_options(&check->plan.rules);
    printf("%s %s%s%s: ", solver->info.label, verb_of_pass(check), *options ? " under" : "",
           options);
    print_mazes_passed(check);
    if (solver->info.unverified)
        fputs(" No answer was verified.", stdout);
    else if (solver->info.unchecked)
        printf(" But %s.", solver->info.unchecked);
    else if ((solver->info.flags & MB_SHORTEST) && !is_flood_fill(solver->info.answer))
        printf(" Every %s is a shortest one.", is_path(solver->info.answer) ? "path" : "length");
    puts(sanitizers_verdict(check));
    printf("The largest side that it %s was %u%s.\n",
           solver->info.unverified ? "finished" : "passed", check->largest_side,
           bound_on_side(check));
    print_limits(check);
    print_stress_command(check);
    printf("To time it:\n  %s\n", on_one_line(suggested_bench(&check->plan)));
}

void print_check(const check_row *row) {
    if (row->check.failed)
        print_failure(row);
    else
        print_pass(&row->check);
}

static void print_rows(const check_row *rows, size_t count) {
    text_table listing = {.alignment = "lllllll"};
    TEXT_TABLE_ROW(&listing, "solver", "file", "result", "mazes", "fails on", "goal rule",
                   "saved as");
    for (const check_row *row = rows; row < rows + count; row++) {
        const check_result *check = &row->check;
        const bench_solver *solver = check->plan.solver;
        const mb_maze *maze = &check->failure.failing_maze.maze;
        TEXT_TABLE_ROW(&listing, solver->info.label,
                       solver->info.command.file ? on_one_line(solver->info.command.file) : "-",
                       has_passed(check) ? verb_of_pass(check) : status_of(check),
                       show_count((double)mazes_tried(check)),
                       check->failed ? intern_format("%ux%u", maze->rows, maze->cols) : "-",
                       check->failed ? rule_of(&check->failure) : "-",
                       check->failed ? on_one_line(row->maze_file) : "-");
    }
    text_table_print(&listing, stdout);
}

void print_check_table(const check_row *rows, size_t count) {
    print_rows(rows, count);
    const char *options = rule_options(&rows->check.plan.rules);
    if (*options)
        printf("\nEvery maze obeys%s.\n", options);
    const check_result *least_reached = NULL;
    bool needs_advice = false;
    for (const check_row *row = rows; row < rows + count; row++) {
        const check_result *check = &row->check;
        const bench_solver *solver = check->plan.solver;
        if (why_of(check))
            printf("\n%s: %s\n", solver->info.label, why_of(check));
        else if (solver->info.unchecked)
            printf("\n%s: %s.\n", solver->info.label, solver->info.unchecked);
        if (check->failed)
            printf("  %s\n", on_one_line(repeat_command(row)));
        if (has_passed(check) && check->declined + mazes_past_limits(check) > 0) {
            printf("\n%s did not solve every large maze.\n", solver->info.label);
            print_limits(check);
        }
        if (passed_but_met_a_limit(check))
            print_stress_command(check);
        if (failed_at_once(check))
            print_input_and_output(check);
        needs_advice |= failed_at_once(check);
        if (has_passed(check) &&
            (!least_reached || check->largest_side < least_reached->largest_side))
            least_reached = check;
    }
    fputs(needs_advice ? format_advice : "", stdout);
    if (least_reached)
        printf("\nEach solver that passed was tested up to side %u%s.\n",
               least_reached->largest_side, bound_on_side(least_reached));
}

static json_t *side_or_null(const check_result *check, uint32_t side) {
    return check->failed ? json_integer(side) : json_null();
}

static json_t *least_side_or_null(limit_tally tally) {
    return tally.mazes > 0 ? json_integer(tally.least_side) : json_null();
}

void print_check_json(const check_row *row) {
    const check_result *check = &row->check;
    const char *options = rule_options(&check->plan.rules);
    // clang-format off
    json_t *line = json_pack("{ss ss? ss? sb ss sI sb ss ss? ss? so so ss? ss? ss? si so so so ss?}",
        "solver", check->plan.solver->info.label,
        "file", check->plan.solver->info.command.file,
        "sha256", check->plan.solver->info.hash,
        "passed", has_passed(check),
        "status", status_of(check),
        "mazes", (json_int_t)mazes_tried(check),
        "sanitized", check->sanitized,
        "rules", options + strspn(options, " "),
        "why", why_of(check),
        "goal_rule", check->failed ? rule_of(&check->failure) : NULL,
        "rows", side_or_null(check, check->failure.failing_maze.maze.rows),
        "cols", side_or_null(check, check->failure.failing_maze.maze.cols),
        "maze_file", row->maze_file,
        "command", repeat_command(row),
        "unchecked", check->plan.solver->info.unchecked,
        "largest_side", (int)check->largest_side,
        "overflow_side", least_side_or_null(check->overflows),
        "timeout_side", least_side_or_null(check->timeouts),
        "out_of_memory_side", least_side_or_null(check->out_of_memory),
        "stress_command", passed_but_met_a_limit(check) ? suggested_stress(&check->plan) : NULL);
    // clang-format on
    if (!line)
        THROW("a file's name is not UTF-8, so it cannot go into JSON; rename it");
    json_dumpf(line, stdout, 0);
    putchar('\n');
    fflush(stdout); /* the next solver may take a while */
    json_decref(line);
}
