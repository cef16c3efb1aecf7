/* mazebench bench-generators */
#include "bench/runs/generators/generators.h"
#include "cli/measuring.h"
#include "cli/values.h"

enum {
    MOST_MAZES = 1000
};

static exit_code run_bench_generators(const arguments *args, mb_error *error) {
    arguments settings = {0};
    add_missing(&settings, args);
    add_generator_defaults(&settings);
    generator_plan plan = {0};
    const run_request request = {
        .kind = &generators_kind, .plan = &plan, .typed = args, .settings = &settings};
    run_folder results = {0};
    exit_code code = EXIT_TROUBLE;
    if (get_families(&settings, &plan.families, error) &&
        get_sizes(&settings, &plan.sizes, error) && get_seed(&settings, &plan.seed, error) &&
        get_count(&settings, "mazes", MOST_MAZES, &plan.mazes, error))
        code = run_and_report(&request, &results, error);
    run_free(&results);
    strings_free(&plan.families);
    arguments_free(&settings);
    return code;
}

static const option_spec options[] = {
    {"maze", "FAMILY", "may be repeated (default: every generator)"},
    {"sizes", "LIST", "default: 401,1001,4001,12649"},
    {"seed", "N", "the first seed (default: 1)"},
    {"mazes", "N", "mazes per size (default: 5; no new one after 10 seconds)"},
    FOLDER_OPTIONS,
    {0}};

const command bench_generators_command = {
    .name = "bench-generators",
    .operands = "",
    .summary = "Measure the time and memory of the generators.",
    .options = options,
    .examples = "  mazebench bench-generators --maze prim --maze wilson --sizes 1001,4001\n",
    .run = run_bench_generators};
