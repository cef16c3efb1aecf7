/* `mazebench report` makes a run's report again from the files in its folder, or draws several
 * sweeps side by side. */
#include "bench/report/report.h"

#include "cli/measuring.h"

/* These options make something other than the run's own report. */
static const char *const choosing_options[] = {"solver", "maze", "chart", "slide", "title"};

static exit_code run_report(const arguments *args) {
    for (size_t i = 0; i < COUNT_OF(choosing_options); i++)
        if (option_text(args, choosing_options[i]) && !option_text(args, "out"))
            THROW("--%s needs --out DIR, so that the run's own report stays whole",
                  choosing_options[i]);
    if (args->operands.count > 1 && !option_text(args, "out"))
        THROW("several runs need --out DIR, a new folder for the charts that they share");
    report_options options = {.brief = get_brief(args),
                              .out = option_text(args, "out"),
                              .charts = option_list(args, "chart", true),
                              .slide = option_text(args, "slide") != NULL,
                              .title = option_text(args, "title")};
    /* --maze is not split at commas, because a file's name may contain a comma. */
    selection wanted = {.solvers = option_list(args, "solver", true),
                        .mazes = option_list(args, "maze", false)};
    record_list records = {0};
    FOR_EACH (folder, &args->operands)
        APPEND(&records, load_record(*folder, &wanted));
    if (records.count == 1)
        report_run(records.items[0], &options);
    else
        report_side_by_side(&records, &options);
    return EXIT_DONE;
}

static const option_spec options[] = {
    {.heading = "A selection, in a folder of its own"},
    {"solver", "NAME", .help = "show only this solver; may be repeated"},
    {"maze", "NAME", .help = "show only this family or file; may be repeated"},
    {"chart", "NAME", .help = "draw only this chart, such as headline; may be repeated"},
    {"slide", .help = "draw the charts 16:9, with large type"},
    {"title", "TEXT", .help = "the heading of the page and of its first chart"},
    {"out", "DIR",
     .help = "a new or empty folder; needed by each option above, and by several runs"},
    {.heading = "On the screen"},
    SCREEN_OPTIONS,
    JOBS_OPTION,
    {0}};

const command report_command = {
    .name = "report",
    .operands = "DIR [DIR2 [DIR3 [DIR4]]]",
    .operand_count = 1,
    .optional_operands = MOST_CHART_RUNS - 1,
    .summary = "Redraw a run's charts and report, or draw several sweeps side by side.",
    .options = options,
    .examples = "  mazebench report results/latest\n"
                "  mazebench report results/latest --chart headline --slide --out slides\n"
                "  mazebench report results/latest --solver stack,recursive --maze kruskal -o two\n"
                "  mazebench report results/reference results/latest --out side-by-side\n",
    .run = run_report};
