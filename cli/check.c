/* mazebench check */
#include "bench/runs/check/check.h"

#include "bench/support/clock.h"
#include "bench/support/safe_file.h"
#include "bench/support/units.h"
#include "cli/drawing.h"
#include "cli/solvers.h"
#include "cli/values.h"

#include <mazebench/io.h>
#include <unistd.h>

enum {
    MOST_MAZES = 100000000
};

static const char *unused_name(const char *solver) {
    const char *path = intern_format("%s-failure.txt", solver);
    for (int copy = 2; access(path, F_OK) == 0; copy++)
        path = intern_format("%s-failure-%d.txt", solver, copy);
    return path;
}

/* Markers cannot show a start that is a goal, nor that there is no goal. */
static const char *goal_option(const mb_maze *maze) {
    if (maze->tiles[maze->start] == MB_GOAL)
        return " --goal S --start S";
    return maze->goal_count == 0 ? " --goal G" : "";
}

static bool save_culprit(const arguments *args, const check_result *failure, mb_error *error) {
    const trial *attempt = &failure->attempt;
    const mb_maze *maze = &failure->culprit.maze;
    const char *path = option_text(args, "output"), *plugin = option_text(args, "plugin");
    path = path ? path : unused_name(attempt->solver->name);
    safe_file file;
    if (!safe_file_open(&file, path, error) ||
        !safe_file_close(&file, mb_maze_write(file.stream, maze, MB_FORMAT_TEXT, error) == MB_OK,
                         error))
        return false;
    printf("\nThe maze is saved as %s. To see this again:\n  mazebench solve %s %s %s%s%s%s "
           "--timeout %g\n",
           path, shell_word(path), plugin ? "--plugin" : "--solver",
           shell_word(plugin ? plugin : attempt->solver->name), goal_option(maze),
           attempt->order ? " --order " : "", attempt->order ? attempt->order : "",
           (double)attempt->limits.timeout_ns / SECOND);
    return true;
}

static const char *what_went_wrong(const trial *attempt, const trial_result *result) {
    switch (last_reading(result)->status) {
    case STATUS_TIMEOUT:
        return intern_format("it hangs: no answer in %g s",
                             (double)attempt->limits.timeout_ns / SECOND);
    case STATUS_STACK_OVERFLOW:
        return intern_format("it overflows a stack of %s",
                             show_byte_option((double)attempt->limits.stack_bytes));
    case STATUS_OUT_OF_MEMORY:
        return "it runs out of memory";
    default:
        return result->why ? result->why
                           : "it failed on this maze among others, but not on it alone; does it "
                             "keep state between solves?";
    }
}

static void show_path(const char *title, const mb_maze *maze, const mb_path *path) {
    printf("\n%s: ", title);
    for (size_t i = 0; path->moves && i < path->length; i++)
        putchar(mb_offset(maze, path->moves[i]) ? path->moves[i] : '?');
    puts(path->length ? "" : "(no moves)");
    draw_path(maze, path);
}

static bool show_failure(const check_result *failure, mb_error *error) {
    const trial *attempt = &failure->attempt;
    const mb_maze *maze = &failure->culprit.maze;
    trial_result result;
    mb_solution right;
    if (!run_trial(attempt, &result, error))
        return false;
    const reading *answer = last_reading(&result);
    printf("%s%s fails on this %ux%u maze%s%s.\n%s: %s\n", attempt->solver->name,
           attempt->pass == PASS_COUNT ? "'s solve_traced" : "", maze->rows, maze->cols,
           maze->tiles[maze->start] == MB_GOAL ? ", whose start is a goal" : "",
           answer->repeat > 0 ? ", the second time that it solves it" : "",
           is_finished(answer->status) ? "unsteady" : status_name(answer->status),
           what_went_wrong(attempt, &result));
    if (answer->solution.found)
        show_path("Its path", maze, &answer->solution.path);
    trial_result_free(&result);
    if (mb_solve(mb_solver_find("bfs"), maze, NULL, NULL, &right, error) != MB_OK)
        return false;
    show_path(right.found ? "A right path" : "The right answer is no path", maze, &right.path);
    mb_solution_free(&right);
    return true;
}

static exit_code run_check_command(const arguments *args, mb_error *error) {
    check_plan plan = {.seed = 1, .random_mazes = 100000, .timeout_ns = SECOND};
    lineup solvers = {0};
    const char *path = option_text(args, "output");
    if (!get_seed(args, &plan.seed, error) ||
        !get_count(args, "mazes", MOST_MAZES, &plan.random_mazes, error) ||
        !get_seconds(args, "timeout", &plan.timeout_ns, error) ||
        !get_lineup(args, &solvers, error) || (path && !can_write(path, error)))
        return EXIT_TROUBLE;
    if (solvers.count != 1)
        return TROUBLE(error, "check takes one solver: --plugin FILE.so or --solver NAME");
    plan.solver = solvers.items;
    check_result result;
    bool ok = run_check(&plan, &result, error);
    if (ok && result.failed)
        ok = show_failure(&result, error) && save_culprit(args, &result, error);
    else if (ok)
        printf("%s passes: all %s cases on grids up to 3x3, and %s seeded mazes.%s\n",
               plan.solver->name, show_count((double)result.small_mazes),
               show_count((double)result.random_mazes),
               plan.solver->flags & MB_SHORTEST ? " Every path is a shortest one." : "");
    mb_maze_free(&result.culprit.maze);
    if (!ok)
        return EXIT_TROUBLE;
    return result.failed ? EXIT_NEGATIVE : EXIT_DONE;
}

static const option_spec options[] = {
    OWN_SOLVER_OPTIONS,
    {"solver", "NAME", "a built-in solver to check instead"},
    {"seed", "N", "picks the seeded mazes (default: 1)"},
    {"mazes", "N", "how many seeded mazes (default: 100000)"},
    {"timeout", "SECONDS", "a solve that takes longer is a hang (default: 1)"},
    {"output", "FILE", "where a failing maze goes (default: NAME-failure.txt)"},
    {0}};

const command check_command = {.name = "check",
                               .operands = "",
                               .summary = "Hunt for a maze on which a solver fails.",
                               .options = options,
                               .examples = "  mazebench check --plugin mine.so\n",
                               .run = run_check_command};
