/* `mazebench bench-generators` measures the time and memory of the maze generators. */
#include "bench/runs/generators/generators.h"
#include "cli/measuring.h"

#include <mazebench/generate.h>

static exit_code run_bench_generators(const arguments *args) {
    generator_plan plan = {.request = begin_request(RUN_GENERATORS, args)};
    arguments *settings = &plan.request.settings;
    if (!option_text(args, "maze"))
        for (size_t i = 0; mb_generator_at(i); i++)
            add_option(settings, "maze", mb_generator_at(i)->name);
    complete_request(&plan.request);
    plan.families = get_families(settings);
    plan.sizes = get_sizes(settings);
    plan.mazes = value_of(settings, "mazes").whole;
    return run_and_report(&plan.request, run_generators, &plan);
}

static const option_spec options[] = {
    {.heading = "What to measure"},
    {"maze", "FAMILY", .help = "may be repeated (default: every generator)"},
    {"sizes", "LIST", SIZE, .most_items = MAX_SIZES, .by_default = "401,1001,4001,12649",
     .help = "each N or ROWSxCOLS"},
    {"seed", "N", SEED, .by_default = "1", .help = "the first seed"},
    {"mazes", "N", WHOLE(1, 1000), .by_default = "5",
     .help = "mazes per size; no more are started after 10 seconds"},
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
