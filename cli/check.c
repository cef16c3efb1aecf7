/* mazebench check */
#include "bench/support/clock.h"
#include "bench/support/safe_file.h"
#include "cli/check_output.h"
#include "cli/programs.h"
#include "cli/solvers.h"
#include "cli/values.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MOST_MAZES = 100000000,
    LARGEST_MIN_SIZE = 100
};

typedef struct {
    check_plan plan;
    lineup solvers;
    const char *output; /* a file for one solver, a folder for several; may be NULL */
    bool json;
} check_request;

static bool get_goal_rule(const arguments *args, goal_rule *rule, mb_error *error) {
    const char *name = option_text(args, "goal");
    if (!name)
        return true;
    for (*rule = GOAL_TILE; *rule < GOAL_RULE_COUNT; ++*rule)
        if (strcmp(name, goal_rule_name(*rule)) == 0)
            return true;
    return REFUSE(error, "--goal '%s': choose from tile, last-row, border", name);
}

static bool get_plan(const arguments *args, check_plan *plan, mb_error *error) {
    *plan = (check_plan){.rules = {.square = option_text(args, "square"),
                                   .walled = option_text(args, "walled"),
                                   .solvable = option_text(args, "solvable")},
                         .seed = DEFAULT_CHECK_SEED};
    return get_goal_rule(args, &plan->rules.goal, error) &&
           get_count(args, "min-size", LARGEST_MIN_SIZE, &plan->rules.min_size, error) &&
           get_seed(args, &plan->seed, error) &&
           get_count(args, "mazes", MOST_MAZES, &plan->seeded_mazes, error) &&
           get_seconds(args, "timeout", &plan->timeout_ns, error);
}

static const char *failure_path(const check_request *request, const bench_solver *solver) {
    if (request->output && request->solvers.count == 1)
        return request->output;
    return unused_failure_path(request->output, solver->label);
}

static bool prepare_output(const check_request *request, mb_error *error) {
    if (!request->output)
        return true;
    if (request->solvers.count > 1 && mkdir(request->output, 0777) != 0 && errno != EEXIST)
        return REFUSE(error, "cannot make the folder %s: %m", request->output);
    return can_write(failure_path(request, request->solvers.items), error);
}

/* Among several, one that does not compile gets a row like the rest. */
static bool read_request(const arguments *args, check_request *request, mb_error *error) {
    *request =
        (check_request){.output = option_text(args, "output"), .json = option_text(args, "json")};
    if (!get_plan(args, &request->plan, error) ||
        !get_lineup_with_flaws(args, &request->solvers, error))
        return false;
    const bench_solver *first = request->solvers.items;
    if (request->solvers.count == 0)
        return REFUSE(
            error,
            "check needs one solver or more: --plugin FILE, --program COMMAND or --solver NAME");
    if (request->solvers.count == 1 && first->flaw)
        return REFUSE(error, "--plugin %s: %s", first->file, first->flaw);
    return prepare_output(request, error);
}

static bool judge(const check_request *request, const bench_solver *solver, verdict *one,
                  mb_error *error) {
    one->plan = plan_for_solver(&request->plan, solver);
    one->check = (check_result){.plan = &one->plan, .solver = solver};
    if (solver->flaw)
        return true;
    if (!run_check(&one->plan, solver, &one->check, error))
        return false;
    if (solver->source.compiler && !one->check.sanitized)
        fprintf(stderr,
                "mazebench: warning: %s was checked without sanitizers, as a build with them "
                "cannot be made or started here\n",
                solver->file);
    return !one->check.failed ||
           save_evidence(&one->check, failure_path(request, solver), &one->saved, error);
}

static bool judge_all(const check_request *request, verdict *all, mb_error *error) {
    size_t count = request->solvers.count;
    for (size_t i = 0; i < count; i++)
        if (!judge(request, &request->solvers.items[i], &all[i], error) ||
            (request->json && !print_verdict_json(&all[i], error)))
            return false;
    if (request->json)
        return true;
    if (count == 1)
        return print_verdict(all, error);
    print_verdict_table(all, count);
    return true;
}

static exit_code exit_code_of(const verdict *all, size_t count, mb_error *error) {
    exit_code code = EXIT_DONE;
    for (size_t i = 0; i < count; i++) {
        const bench_solver *solver = all[i].check.solver;
        if (solver->flaw)
            return TROUBLE(error, "--plugin %s: %s", solver->file, solver->flaw);
        if (all[i].check.failed)
            code = EXIT_NEGATIVE;
    }
    return code;
}

static exit_code run_check_command(const arguments *args, mb_error *error) {
    check_request request;
    if (!read_request(args, &request, error))
        return EXIT_TROUBLE;
    size_t count = request.solvers.count;
    verdict *all = zeroed(count, sizeof *all);
    exit_code code = EXIT_TROUBLE;
    if (judge_all(&request, all, error))
        code = exit_code_of(all, count, error);
    for (size_t i = 0; i < count; i++)
        check_result_free(&all[i].check);
    free(all);
    return code;
}

static const option_spec options[] = {
    OWN_SOLVER_OPTIONS,
    PROGRAM_OPTIONS,
    {"solver", "NAME", "a built-in solver to check; may be repeated"},
    {"goal", "RULE",
     "tile, last-row or border (default: all, and none or several; for a program, tile)"},
    {"min-size", "N", "only mazes with at least N rows and N columns"},
    {"square", NULL, "only square mazes"},
    {"walled", NULL, "only mazes whose border is closed but for the start and the goals"},
    {"solvable", NULL, "only mazes that have a path"},
    {"seed", "N", "picks the seeded mazes (default: 1)"},
    {"mazes", "N", "how many seeded mazes (default: 100000; for a program, 200)"},
    {"timeout", "SECONDS", "a solve that takes longer is a hang (default: 1; for a program, 3)"},
    {"json", NULL, "print one JSON object for each solver"},
    {"output", "FILE",
     "for a failing maze (default: NAME-failure.txt); a folder for several solvers"},
    {0}};

const command check_command = {
    .name = "check",
    .operands = "",
    .summary = "Hunt for a maze on which a solver fails.",
    .options = options,
    .examples = "  mazebench check --plugin mine.c\n"
                "  mazebench check --plugin mine.c --goal last-row --min-size 3 --walled\n"
                "  mazebench check --plugin one.c --plugin other.cpp --json\n"
                "  mazebench check --program 'python3 mine.py' --shortest\n",
    .run = run_check_command};
