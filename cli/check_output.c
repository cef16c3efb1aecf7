#include "cli/check_output.h"

#include "bench/measure/lineup.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"
#include "cli/drawing.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

static const char *status_of(const check_result *check) {
    if (check->solver->flaw)
        return "not_loaded";
    if (check->failed)
        return status_name(check->failure.status);
    return status_name(check->solver->unverified ? STATUS_UNVERIFIED : STATUS_OK);
}

static const char *cause_of(const check_result *check) {
    const check_failure *failure = &check->failure;
    solve_limits limits = check_limits(check->plan, failure->stage);
    switch (failure->status) {
    case STATUS_TIMEOUT:
        return intern_format("it hangs: no answer in %g s", (double)limits.timeout_ns / SECOND);
    case STATUS_STACK_OVERFLOW:
        if (limits.stack_bytes == 0)
            return failure->why;
        return intern_format("it overflows a stack of %s%s%s",
                             show_byte_option((double)limits.stack_bytes), failure->why ? "; " : "",
                             failure->why ? failure->why : "");
    case STATUS_OUT_OF_MEMORY:
        return "it runs out of memory";
    default:
        return failure->why ? failure->why : "it ends without returning";
    }
}

/* What else it took, to follow the cause; "" for nothing. */
static const char *circumstances(const check_result *check) {
    const check_failure *failure = &check->failure;
    if (failure->only_after_others && !check->solver->warms_up)
        return " (not when it was run again; does it depend on chance, or on the machine's load?)";
    if (failure->only_after_others)
        return " (only after other mazes, not on this one alone; does it keep state between "
               "solves?)";
    if (failure->on_second_solve)
        return " (only the second time; does it keep state between solves?)";
    return "";
}

static const char *why_of(const check_result *check) {
    if (!check->failed)
        return check->solver->flaw;
    return intern_format("%s%s%s", check->failure.stage == STAGE_TRACED ? "in solve_traced, " : "",
                         cause_of(check), circumstances(check));
}

static const char *rule_of(const check_failure *failure) {
    size_t goal_count = failure->culprit.maze.goal_count;
    if (failure->goal_rule != GOAL_ANY)
        return goal_rule_name(failure->goal_rule);
    if (goal_count == 1)
        return goal_rule_name(GOAL_TILE);
    return goal_count == 0 ? "no goal" : "several goals";
}

static void print_rule(const check_result *check) {
    static const char *const meanings[GOAL_RULE_COUNT] = {
        [GOAL_ANY] = "",
        [GOAL_TILE] = " (one tile is the goal)",
        [GOAL_LAST_ROW] = " (every open tile of the last row is a goal)",
        [GOAL_BORDER] = " (every open tile of the border but the start is a goal)"};
    const char *options = rule_options(&check->plan->rules);
    const mb_maze *maze = &check->failure.culprit.maze;
    printf("Goal rule: %s%s.\n", rule_of(&check->failure), meanings[check->failure.goal_rule]);
    if (has_fixed_openings(&check->plan->rules))
        printf("The input does not show them, so the start is 0,1 and the goal is %u,%u, as in any "
               "generated maze.\n",
               mb_row_of(maze, usual_goal(maze)), mb_col_of(maze, usual_goal(maze)));
    if (*options)
        printf("The maze keeps to%s.\n", options);
    else
        puts("If your assignment has no such maze, say so with --goal, --min-size, --square, "
             "--walled or --solvable.");
}

static void print_path(const char *title, const mb_maze *maze, const mb_path *path) {
    printf("\n%s: ", title);
    for (size_t i = 0; path->moves && i < path->length; i++)
        putchar(mb_offset(maze, path->moves[i]) ? path->moves[i] : '?');
    puts(path->length ? "" : "(no moves)");
    draw_path(maze, path);
}

static void print_exchange(const check_result *check) {
    puts("\nIts input:");
    write_input(stdout, check->plan->rules.form, &check->failure.culprit.maze);
    if (check->failure.last_words && *check->failure.last_words)
        printf("\nThe end of its standard error:\n%s", check->failure.last_words);
}

static bool print_failure(const verdict *one, mb_error *error) {
    const check_failure *failure = &one->check.failure;
    const mb_maze *maze = &failure->culprit.maze;
    printf("%s%s fails on this %ux%u maze%s%s%s.\n", one->check.solver->label,
           failure->stage == STAGE_TRACED ? "'s solve_traced" : "", maze->rows, maze->cols,
           maze->tiles[maze->start] == MB_GOAL ? ", whose start is a goal" : "",
           failure->on_second_solve ? ", the second time that it solves it" : "",
           failure->stage == STAGE_SANITIZED ? ", in its sanitized build" : "");
    printf("%s: %s%s\n", status_of(&one->check), cause_of(&one->check), circumstances(&one->check));
    print_rule(&one->check);
    if (one->check.plan->rules.form)
        print_exchange(&one->check);
    if (failure->answer.found && is_path(one->check.solver->answer))
        print_path("Its path", maze, &failure->answer.path);
    mb_solution right;
    if (mb_solve(mb_solver_find("bfs"), maze, NULL, NULL, &right, error) != MB_OK)
        return false;
    print_path(right.found ? "A right path" : "The right answer is no path", maze, &right.path);
    mb_solution_free(&right);
    printf("\nThe maze is saved as %s. To see this again:\n  %s\n", one->saved.path,
           one->saved.command);
    return true;
}

static void print_pass(const check_result *check) {
    const char *options = rule_options(&check->plan->rules);
    printf("%s passes%s%s: ", check->solver->label, *options ? " under" : "", options);
    if (check->small_mazes > 0)
        printf("all %s cases on grids up to 3x3, and ", show_count((double)check->small_mazes));
    printf("%s seeded mazes.", show_count((double)check->seeded_mazes));
    if (check->solver->unverified)
        fputs(" It finished each, but no answer was verified.", stdout);
    else if (check->solver->unchecked)
        printf(" But %s.", check->solver->unchecked);
    else if (check->solver->flags & MB_SHORTEST)
        printf(" Every %s is a shortest one.",
               is_path(check->solver->answer) ? "path" : "length");
    puts(check->sanitized ? " The sanitizers found nothing." : "");
}

bool print_verdict(const verdict *one, mb_error *error) {
    if (one->check.failed)
        return print_failure(one, error);
    print_pass(&one->check);
    return true;
}

enum {
    COLUMNS = 7
};

typedef struct {
    const char *cells[COLUMNS];
} table_row;

static table_row row_of(const verdict *one) {
    const check_result *check = &one->check;
    const mb_maze *maze = &check->failure.culprit.maze;
    bool passes = !check->failed && !check->solver->flaw && !check->solver->unverified;
    return (table_row){{check->solver->label, check->solver->file ? check->solver->file : "-",
                        passes ? "passes" : status_of(check),
                        show_count((double)(check->small_mazes + check->seeded_mazes)),
                        check->failed ? intern_format("%ux%u", maze->rows, maze->cols) : "-",
                        check->failed ? rule_of(&check->failure) : "-",
                        check->failed ? one->saved.path : "-"}};
}

static void print_rows(const table_row *rows, size_t count) {
    int widths[COLUMNS] = {0}; /* the last is not padded */
    for (size_t row = 0; row < count; row++)
        for (size_t column = 0; column + 1 < COLUMNS; column++) {
            int width = (int)strlen(rows[row].cells[column]) + 2;
            if (width > widths[column])
                widths[column] = width;
        }
    for (size_t row = 0; row < count; row++) {
        for (size_t column = 0; column < COLUMNS; column++)
            printf("%-*s", widths[column], rows[row].cells[column]);
        putchar('\n');
    }
}

void print_verdict_table(const verdict *all, size_t count) {
    table_row rows[1 + MAX_SOLVERS] = {
        {{"solver", "file", "result", "mazes", "fails on", "goal rule", "saved as"}}};
    for (size_t i = 0; i < count; i++)
        rows[1 + i] = row_of(&all[i]);
    print_rows(rows, 1 + count);
    const char *options = rule_options(&all->check.plan->rules);
    if (*options)
        printf("\nEvery maze keeps to%s.\n", options);
    for (size_t i = 0; i < count; i++) {
        if (why_of(&all[i].check))
            printf("\n%s: %s\n", all[i].check.solver->label, why_of(&all[i].check));
        if (all[i].check.failed)
            printf("  %s\n", all[i].saved.command);
        else if (all[i].check.solver->unchecked)
            printf("\n%s: %s.\n", all[i].check.solver->label,
                   all[i].check.solver->unchecked);
    }
}

static json_t *side_or_null(const check_result *check, uint32_t side) {
    return check->failed ? json_integer(side) : json_null();
}

bool print_verdict_json(const verdict *one, mb_error *error) {
    const check_result *check = &one->check;
    const char *options = rule_options(&check->plan->rules);
    // clang-format off
    json_t *line = json_pack("{ss ss? ss? sb ss sI sb ss ss? ss? so so ss? ss? ss?}",
        "solver", check->solver->label,
        "file", check->solver->file,
        "sha256", check->solver->hash,
        "passed", !check->failed && !check->solver->flaw,
        "status", status_of(check),
        "mazes", (json_int_t)check->small_mazes + (json_int_t)check->seeded_mazes,
        "sanitized", check->sanitized,
        "rules", options + strspn(options, " "),
        "why", why_of(check),
        "goal_rule", check->failed ? rule_of(&check->failure) : NULL,
        "rows", side_or_null(check, check->failure.culprit.maze.rows),
        "cols", side_or_null(check, check->failure.culprit.maze.cols),
        "maze_file", one->saved.path,
        "command", one->saved.command,
        "unchecked", check->solver->unchecked);
    // clang-format on
    if (!line)
        return REFUSE(error, "a file's name is not UTF-8, so it cannot go into JSON; rename it");
    json_dumpf(line, stdout, 0);
    putchar('\n');
    fflush(stdout); /* the next solver may take a while */
    json_decref(line);
    return true;
}
