/* `mazebench worst`: its options, and what it prints of the maze that it finds. */
#include "bench/runs/worst/worst.h"

#include "bench/support/clock.h"
#include "bench/support/safe_file.h"
#include "bench/support/terminal.h"
#include "bench/support/units.h"
#include "cli/drawing.h"
#include "cli/input.h"
#include "cli/rules.h"
#include "cli/saved_maze.h"
#include "cli/solvers.h"

#include <inttypes.h>
#include <mazebench/io.h>

#define MOST_TILES (2048.0 * 2048.0)

static const char *const costs[] = {"max_depth", "steps", "stack_bytes", "heap_bytes"};

static exit_code report_failure(const worst_plan *plan, const worst_result *result,
                                const char *path) {
    const reading *failure = &result->failure;
    path = path ? path : unused_failure_path(NULL, plan->solver->info.label);
    save_maze(path, &result->failing_maze, format_named_by(path));
    printf("%s fails on a maze of size %s, which ends the search.\n%s%s%s\n",
           plan->solver->info.label, show_size(plan->size.rows, plan->size.cols),
           status_name(failure->status), failure->why ? ": " : "",
           failure->why ? failure->why : "");
    printf("\nThe maze is saved as %s. To see this again:\n  %s --timeout %g\n", on_one_line(path),
           on_one_line(solve_command_for(plan->solver, path, &result->failing_maze)),
           (double)plan->timeout_ns / SECOND);
    return is_fault(failure->status) ? EXIT_NEGATIVE : EXIT_LIMIT;
}

static void print_figures(const worst_plan *plan, const worst_result *result) {
    bool is_seeded = family_named(result->family).seeded;
    const char *seed = is_seeded ? intern_format(", seed %" PRIu64, result->family_seed) : "";
    printf("%s of %s, on mazes of size %s %s a path\n", plan->cost->name, plan->solver->info.label,
           show_size(plan->size.rows, plan->size.cols),
           plan->unsolvable ? "with or without" : "with");
    printf("  worst found       %11s  in %s tries from seed %" PRIu64 "\n",
           show_count(result->worst.cost), show_count((double)result->tries), plan->seed);
    printf("  best of families  %11s  %s%s, of %zu families\n", show_count(result->family_cost),
           result->family, seed, result->families);
    if (*rule_options(&plan->rules))
        printf("Every maze obeys%s.\n", rule_options(&plan->rules));
    if (result->worst.cost == result->family_cost)
        printf("The search found nothing harder than %s.\n", result->family);
    puts(
        "This is the worst found, not a proven worst: more --tries or another --seed may beat it.");
    if (plan->solver->info.unverified)
        puts("The solver's answers were not checked.");
    if (result->keeps_state)
        puts("The solver keeps state between solves, so each try ran in a new process, which is "
             "slow.");
}

static exit_code report_worst(const worst_plan *plan, const worst_result *result,
                              const char *path) {
    if (path)
        save_maze(path, &result->worst.maze, format_named_by(path));
    print_figures(plan, result);
    if (path) {
        printf("\nThe maze is saved as %s. To see it solved:\n  %s\n", on_one_line(path),
               on_one_line(solve_command_for(plan->solver, path, &result->worst.maze)));
    } else if (is_small_enough_to_draw(&result->worst.maze)) {
        putchar('\n');
        check_status(mb_maze_write(stdout, &result->worst.maze, MB_FORMAT_TEXT, &last_error));
    } else {
        puts("To keep the maze, run this again with -o FILE.");
    }
    return EXIT_DONE;
}

static void check_rules_and_size(const arguments *args, const worst_plan *plan) {
    if (plan->unsolvable && plan->rules.solvable)
        THROW("--solvable forbids the mazes that --unsolvable allows; give one");
    if (option_text(args, "size"))
        check_size_obeys(&plan->rules, "size", plan->size);
}

static exit_code run_worst_command(const arguments *args) {
    worst_plan plan = {.size = value_of(args, "size").size,
                       .rules = get_rules(args),
                       .seed = value_of(args, "seed").whole,
                       .tries = value_of(args, "tries").whole,
                       .unsolvable = option_text(args, "unsolvable") != NULL,
                       .timeout_ns = value_of(args, "timeout").nanoseconds};
    const char *path = option_text(args, "output");
    if (tiles_in(plan.size) > MOST_TILES)
        THROW("--size '%s': worst takes at most 2048x2048 tiles", option_text(args, "size"));
    check_rules_and_size(args, &plan);
    if (path) {
        readable_format_named_by(path);
        check_writable(path);
    }
    solver_list solvers = get_solvers(args, FOR_SOLVING, NULL);
    if (solvers.count != 1)
        THROW("worst takes one solver: --solver NAME or --plugin FILE");
    plan.solver = solvers.items;
    if (option_text(args, "size") && !takes_size(plan.solver, plan.size))
        THROW("--size '%s' is larger than --max-size", option_text(args, "size"));
    plan.size = size_under_rules(&plan.rules, within_max_size(plan.solver, plan.size));
    if (!takes_size(plan.solver, plan.size))
        THROW("no maze obeys the rules%s within --max-size", rule_options(&plan.rules));
    plan.cost = find_cost(option_text(args, "metric"), plan.solver);
    worst_result result = find_worst(&plan);
    exit_code code = result.failing_maze.tiles ? report_failure(&plan, &result, path)
                                               : report_worst(&plan, &result, path);
    worst_result_free(&result);
    return code;
}

static const option_spec options[] = {
    {.heading = "The search"},
    {"solver", "NAME", .help = "a built-in solver"},
    {"size", "N", SIZE, .by_default = "21", .help = "or ROWSxCOLS"},
    {"metric", "NAME", ONE_OF(costs), .help = "the cost to maximise, max_depth unless given"},
    {"unsolvable", .help = "allow mazes that have no path"},
    {"tries", "N", WHOLE(1, 1000000000),
     .help = "mazes to try (default: about ten seconds' worth)"},
    {"seed", "N", SEED, .by_default = "1", .help = "the same seed and tries give the same maze"},
    {"timeout", "SECONDS", SECONDS, .by_default = "5",
     .help = "a solve that takes longer ends the search"},
    OWN_SOLVER_OPTIONS,
    RULE_OPTIONS,
    {.heading = "Output"},
    {"output", "FILE", .help = "where the maze goes, as text or .png"},
    {0}};

const command worst_command = {
    .name = "worst",
    .operands = "",
    .summary = "Search for the maze that is hardest for a solver.",
    .options = options,
    .examples = "  mazebench worst --solver recursive\n"
                "  mazebench worst --solver astar --metric steps --size 31 -o hard.txt\n",
    .run = run_worst_command};
