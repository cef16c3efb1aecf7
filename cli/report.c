/* `mazebench report` makes a run's report again from the files in its folder. */
#include "bench/report/report.h"

#include "cli/measuring.h"

/* These options make something other than the run's own report. */
static const char *const choosing_options[] = {"solver", "maze", "chart", "slide", "title"};

static exit_code run_report(const arguments *args) {
    for (size_t i = 0; i < COUNT_OF(choosing_options); i++)
        if (option_text(args, choosing_options[i]) && !option_text(args, "out"))
            THROW("--%s needs --out DIR, so that the run's own report stays whole",
                  choosing_options[i]);
    report_options options = {.brief = get_brief(args),
                              .out = option_text(args, "out"),
                              .charts = option_list(args, "chart", true),
                              .slide = option_text(args, "slide") != NULL,
                              .title = option_text(args, "title")};
    /* --maze is not split at commas, because a file's name may contain a comma. */
    selection wanted = {.solvers = option_list(args, "solver", true),
                        .mazes = option_list(args, "maze", false)};
    report_run(load_record(args->operands.items[0], &wanted), &options);
    return EXIT_DONE;
}

static const option_spec options[] = {
    {.heading = "A selection, in a folder of its own"},
    {"solver", "NAME", .help = "show only this solver; may be repeated"},
    {"maze", "NAME", .help = "show only this family or file; may be repeated"},
    {"chart", "NAME", .help = "draw only this chart, such as headline; may be repeated"},
    {"slide", .help = "draw the charts 16:9, with large type"},
    {"title", "TEXT", .help = "the heading of the page and of its first chart"},
    {"out", "DIR", .help = "a new or empty folder; each option above needs it"},
    {.heading = "On the screen"},
    SCREEN_OPTIONS,
    JOBS_OPTION,
    {0}};

const command report_command = {
    .name = "report",
    .operands = "DIR",
    .operand_count = 1,
    .summary = "Redraw a run's charts and report from its CSV files.",
    .options = options,
    .examples =
        "  mazebench report results/latest\n"
        "  mazebench report results/latest --chart headline --slide --out slides\n"
        "  mazebench report results/latest --solver stack,recursive --maze kruskal -o two\n",
    .run = run_report};
