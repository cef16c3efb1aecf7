/* mazebench check */
#include "bench/support/safe_file.h"
#include "cli/check_output.h"
#include "cli/programs.h"
#include "cli/solvers.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
    check_plan plan;
    lineup solvers;
    const char *output; /* a file for one solver, a folder for several; may be NULL */
    bool json;
} check_request;

static const char *const goal_rules[] = {
    [GOAL_TILE] = "tile", [GOAL_LAST_ROW] = "last-row", [GOAL_BORDER] = "border"};

static check_plan get_plan(const arguments *args) {
    return (check_plan){.rules = {.goal = value_of(args, "goal").choice,
                                  .min_size = value_of(args, "min-size").whole,
                                  .square = option_text(args, "square"),
                                  .walled = option_text(args, "walled"),
                                  .solvable = option_text(args, "solvable")},
                        .seed = value_of(args, "seed").whole,
                        .seeded_mazes = value_of(args, "mazes").whole,
                        .timeout_ns = value_of(args, "timeout").nanoseconds};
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
    *request = (check_request){.plan = get_plan(args),
                               .output = option_text(args, "output"),
                               .json = option_text(args, "json")};
    if (!get_lineup_with_flaws(args, FOR_CHECKING, &request->solvers, error))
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
    {"solver", "NAME", .help = "a built-in solver to check; may be repeated"},
    PROGRAM_OPTIONS,
    {.heading = "Which mazes"},
    {"goal", "RULE", ONE_OF(goal_rules), .help = "only one kind of goal, as tile is for a program"},
    {"min-size", "N", WHOLE(1, 100), .help = "only mazes with at least N rows and N columns"},
    {"square", .help = "only square mazes"},
    {"walled", .help = "only mazes whose border is closed but for the start and the goals"},
    {"solvable", .help = "only mazes that have a path"},
    {.heading = "Samples and limits"},
    {"seed", "N", SEED, .by_default = "1", .help = "picks the seeded mazes"},
    {"mazes", "N", WHOLE(1, 100000000),
     .help = "how many seeded mazes (default: 100000; for a program, 200)"},
    {"timeout", "SECONDS", SECONDS,
     .help = "a solve that takes longer is a hang (default: 1; for a program, 3)"},
    {.heading = "Output"},
    {"json", .help = "print one JSON object for each solver"},
    {"output", "FILE",
     .help = "for a failing maze (default: NAME-failure.txt); a folder for several solvers"},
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
