/* mazebench stress */
#include "bench/runs/stress/stress.h"

#include "cli/measuring.h"
#include "cli/solvers.h"
#include "cli/values.h"

#include <stdlib.h>

enum {
    MOST_MAZES = 10000
};

static int ascending(const void *one, const void *other) {
    size_t a = *(const size_t *)one;
    size_t b = *(const size_t *)other;
    return (a > b) - (a < b);
}

static bool get_stacks(const arguments *settings, stress_plan *plan, mb_error *error) {
    strings given = option_list(settings, "stack", true);
    bool ok =
        given.count <= MAX_STACKS || REFUSE(error, "--stack: give at most %d sizes", MAX_STACKS);
    size_t sizes[MAX_STACKS];
    for (size_t i = 0; ok && i < given.count; i++)
        ok = parse_stack(given.items[i], &sizes[i], error);
    if (ok)
        qsort(sizes, given.count, sizeof *sizes, ascending);
    for (size_t i = 0; ok && i < given.count; i++)
        if (i == 0 || sizes[i] != sizes[i - 1])
            plan->stacks[plan->stack_count++] = sizes[i];
    strings_free(&given);
    return ok;
}

static exit_code run_stress_command(const arguments *args, mb_error *error) {
    arguments settings = {0};
    add_missing(&settings, args);
    add_stress_defaults(&settings);
    stress_plan plan = {0};
    const run_request request = {.kind = &stress_kind,
                                 .plan = &plan,
                                 .typed = args,
                                 .settings = &settings,
                                 .solvers = &plan.solvers};
    run results = {0};
    exit_code code = EXIT_TROUBLE;
    if (get_stacks(&settings, &plan, error) && get_families(&settings, &plan.families, error) &&
        get_sizes(&settings, &plan.sizes, error) && get_seed(&settings, &plan.seed, error) &&
        get_count(&settings, "mazes", MOST_MAZES, &plan.mazes, error) &&
        get_seconds(&settings, "timeout", &plan.timeout_ns, error) &&
        get_lineup(&settings, &plan.solvers, error))
        code = run_and_report(&request, &results, error);
    run_free(&results);
    strings_free(&plan.families);
    arguments_free(&settings);
    return code;
}

static const option_spec options[] = {
    {"stack", "LIST", "stack sizes (default: 64K,128K,1M,8M,64M)"},
    {"maze", "FAMILY", "may be repeated (default: backtracker and serpentine)"},
    {"sizes", "LIST", "default: 13 sides from 32 to 2048"},
    {"solver", "NAME", "default: recursive, relax, stack and relax-stack"},
    OWN_SOLVER_OPTIONS,
    {"seed", "N", "the first seed (default: 1)"},
    {"mazes", "N", "seeds a size (default: 20)"},
    {"timeout", "SECONDS", "for one solve (default: 1, and more past side 2048)"},
    FOLDER_OPTIONS,
    {0}};

const command stress_command = {
    .name = "stress",
    .operands = "",
    .summary = "Find the exact depth at which recursion overflows.",
    .options = options,
    .examples = "  mazebench stress\n"
                "  mazebench stress --stack 64K,1M --maze prim --sizes 128,512\n",
    .run = run_stress_command};
