/* mazebench report */
#include "bench/report/report.h"

#include "cli/measuring.h"

/* These make something other than the run's own report. */
static const char *const choosing_options[] = {"solver", "maze", "chart", "slide", "title"};

static bool check_out(const arguments *args, mb_error *error) {
    for (size_t i = 0; i < COUNT_OF(choosing_options); i++)
        if (option_text(args, choosing_options[i]) && !option_text(args, "out"))
            return REFUSE(error, "--%s needs --out DIR, so that the run's own report stays whole",
                          choosing_options[i]);
    return true;
}

static exit_code run_report(const arguments *args, mb_error *error) {
    report_options options = {.out = option_text(args, "out"),
                              .charts = option_list(args, "chart", true),
                              .slide = option_text(args, "slide") != NULL,
                              .title = option_text(args, "title")};
    run_record results = {0};
    selection wanted = {.solvers = option_list(args, "solver", true),
                        .mazes =
                            option_list(args, "maze", false)}; /* a file's name may hold a comma */
    bool ok = check_out(args, error) && get_brief(args, &options.brief, error) &&
              load_record(args->operands.items[0], &wanted, &results, error) &&
              report_run(&results, &options, error);
    record_free(&results);
    strings_free(&options.charts);
    strings_free(&wanted.solvers);
    strings_free(&wanted.mazes);
    return ok ? EXIT_DONE : EXIT_TROUBLE;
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
