/* mazebench bench-generators */
#include "bench/runs/generators/generators.h"
#include "cli/measuring.h"

#include <mazebench/generate.h>

static bool settle(const arguments *typed, arguments *settings, mb_error *error) {
    add_missing(settings, typed);
    if (!option_text(typed, "maze"))
        for (size_t i = 0; mb_generator_at(i); i++)
            add_option(settings, "maze", mb_generator_at(i)->name);
    return complete_settings(typed, settings, error);
}

static bool get_plan(const arguments *settings, generator_plan *plan, mb_error *error) {
    plan->sizes = get_sizes(settings);
    plan->seed = value_of(settings, "seed").whole;
    plan->mazes = value_of(settings, "mazes").whole;
    return get_families(settings, &plan->families, error);
}

static exit_code run_bench_generators(const arguments *args, mb_error *error) {
    arguments settings = {0};
    generator_plan plan = {0};
    const run_request request = {
        .kind = RUN_GENERATORS, .work = run_generators, .plan = &plan, .typed = args, .settings = &settings};
    run_record results = {0};
    exit_code code = EXIT_TROUBLE;
    if (settle(args, &settings, error) && get_plan(&settings, &plan, error))
        code = run_and_report(&request, &results, error);
    record_free(&results);
    strings_free(&plan.families);
    arguments_free(&settings);
    return code;
}

static const option_spec options[] = {
    {.heading = "What to measure"},
    {"maze", "FAMILY", .help = "may be repeated (default: every generator)"},
    {"sizes", "LIST", SIZE, .most_items = MAX_SIZES, .by_default = "401,1001,4001,12649",
     .help = "each N or ROWSxCOLS"},
    {"seed", "N", SEED, .by_default = "1", .help = "the first seed"},
    {"mazes", "N", WHOLE(1, 1000), .by_default = "5",
     .help = "mazes per size; no new one after 10 seconds"},
    JOBS_OPTION,
 FOLDER_OPTIONS,
    {0}};

const command bench_generators_command = {
    .name = "bench-generators",
    .operands = "",
    .summary = "Measure the time and memory of the generators.",
    .options = options,
    .examples = "  mazebench bench-generators --maze prim --maze wilson --sizes 1001,4001\n",
    .run = run_bench_generators};
