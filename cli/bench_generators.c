/* mazebench bench-generators */
#include "bench/runs/generators/generators.h"
#include "cli/measuring.h"

#include <mazebench/generate.h>

enum {
    MOST_MAZES = 1000
};

static exit_code run_bench_generators(const arguments *args, mb_error *error) {
    arguments settings = {0};
    add_missing(&settings, args);
    for (size_t i = 0; !option_text(args, "maze") && mb_generator_at(i); i++)
        add_option(&settings, "maze", mb_generator_at(i)->name);
    add_defaults(&settings,
                 (const char *[]){"sizes", "401,1001,4001,12649", "seed", "1", "mazes", "5", NULL});
    generator_plan plan = {0};
    run results = {0};
    exit_code code = EXIT_TROUBLE;
    if (get_families(&settings, &plan.families, error) &&
        get_sizes(&settings, &plan.sizes, error) && get_seed(&settings, &plan.seed, error) &&
        get_count(&settings, "mazes", MOST_MAZES, &plan.mazes, error) &&
        begin_run(args, &settings, NULL, &results, error))
        code = end_run(args, &results, run_generator_bench(&plan, &results, error), error);
    run_free(&results);
    strings_free(&plan.families);
    arguments_free(&settings);
    return code;
}

static const option_spec options[] = {
    {"maze", "FAMILY", "may be repeated (default: every generator)"},
    {"sizes", "LIST", "default: 401,1001,4001,12649"},
    {"seed", "N", "the first seed (default: 1)"},
    {"mazes", "N", "mazes a size (default: 5; no new one after 10 seconds)"},
    FOLDER_OPTIONS,
    {0}};

const command bench_generators_command = {
    "bench-generators",
    "",
    0,
    "Measure the time and memory of the generators.",
    options,
    "  mazebench bench-generators --maze prim --maze wilson --sizes 1001,4001\n",
    run_bench_generators};
