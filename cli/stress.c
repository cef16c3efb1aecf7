/* mazebench stress */
#include "bench/runs/stress/stress.h"

#include "cli/measuring.h"

enum {
    MOST_MAZES = 10000
};

static bool get_stacks(const arguments *settings, stress_plan *plan, mb_error *error) {
    strings given = option_list(settings, "stack", true);
    bool ok =
        given.count <= MAX_STACKS || REFUSE(error, "--stack: give at most %d sizes", MAX_STACKS);
    size_t sizes[MAX_STACKS];
    for (size_t i = 0; ok && i < given.count; i++)
        ok = parse_stack(given.items[i], &sizes[i], error);
    for (size_t last = 0, next; ok; plan->stacks[plan->stack_count++] = last = next) {
        next = SIZE_MAX;
        for (size_t i = 0; i < given.count; i++)
            next = sizes[i] > last && sizes[i] < next ? sizes[i] : next;
        if (next == SIZE_MAX)
            break;
    }
    strings_free(&given);
    return ok;
}

static exit_code run_stress_command(const arguments *args, mb_error *error) {
    arguments settings = {0};
    add_missing(&settings, args);
    add_defaults(&settings, (const char *[]){"stack", "64K,128K,1M,8M,64M", "maze", "backtracker",
                                             "maze", "serpentine", "sizes",
                                             "32,48,64,96,128,192,256,384,512,768,1024,1536,2048",
                                             "seed", "1", "mazes", "20", "solver",
                                             "recursive,relax,stack,relax-stack", NULL});
    stress_plan plan = {0};
    run results = {0};
    exit_code code = EXIT_TROUBLE;
    if (get_stacks(&settings, &plan, error) && get_families(&settings, &plan.families, error) &&
        get_sizes(&settings, &plan.sizes, error) && get_seed(&settings, &plan.seed, error) &&
        get_count(&settings, "mazes", MOST_MAZES, &plan.mazes, error) &&
        get_seconds(&settings, "timeout", &plan.timeout_ns, error) &&
        get_lineup(&settings, &plan.solvers, error) &&
        begin_run(args, &settings, &plan.solvers, &results, error))
        code = end_run(args, &results, run_stress(&plan, &results, error), error);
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
    {"plugin", "FILE.so", "add a solver of your own; may be repeated"},
    {"seed", "N", "the first seed (default: 1)"},
    {"mazes", "N", "seeds a size (default: 20)"},
    {"timeout", "SECONDS", "for one solve (default: 1, and more past side 2048)"},
    FOLDER_OPTIONS,
    {0}};

const command stress_command = {"stress",
                                "",
                                0,
                                "Find the exact depth at which recursion overflows.",
                                options,
                                "  mazebench stress\n"
                                "  mazebench stress --stack 64K,1M --maze prim --sizes 128,512\n",
                                run_stress_command};
