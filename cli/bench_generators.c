/* mazebench bench-generators */
#include "bench/runs/generators/generators.h"
#include "cli/measuring.h"

#include <mazebench/generate.h>

static bool settle(const arguments *typed, const run_record *earlier, arguments *settings,
                   mb_error *error) {
    (void)earlier, (void)error;
    add_missing(settings, typed);
    if (!option_text(typed, "maze"))
        for (size_t i = 0; mb_generator_at(i); i++)
            add_option(settings, "maze", mb_generator_at(i)->name);
    return true;
}

static exit_code measure(run_request request, mb_error *error) {
    generator_plan plan = {.sizes = get_sizes(request.settings),
                           .seed = value_of(request.settings, "seed").whole,
                           .mazes = value_of(request.settings, "mazes").whole};
    request.kind = RUN_GENERATORS;
    request.work = run_generators;
    request.plan = &plan;
    exit_code code = EXIT_TROUBLE;
    if (get_families(request.settings, &plan.families, error))
        code = run_and_report(&request, error);
    strings_free(&plan.families);
    return code;
}

static exit_code run_bench_generators(const arguments *args, mb_error *error) {
    return settle_and_measure(settle, measure, args, error);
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
