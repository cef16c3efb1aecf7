/* mazebench bench */
#include "cli/bench_plan.h"
#include "cli/compare.h"
#include "cli/input.h"
#include "cli/measuring.h"

/* The earlier summary goes into the new folder, so that its charts need nothing outside it. */
static bool keep_baseline(const run *earlier, run *results, mb_error *error) {
    FOR_ROWS (summary_row, row, &earlier->summary)
        table_add(&results->baseline, row);
    return table_save(&results->baseline, results->folder, error);
}

static exit_code confirm(const run *earlier, const run *results, exit_code so_far,
                         mb_error *error) {
    comparison changes;
    exit_code code = EXIT_TROUBLE;
    if (compare_runs(earlier, results, &changes, error))
        code = print_answer_changes(&changes) ? so_far : EXIT_NEGATIVE;
    comparison_free(&changes);
    return code;
}

static exit_code measure(const arguments *typed, const arguments *settings, const run *earlier,
                         mb_error *error) {
    sweep_plan plan;
    run results = {0};
    exit_code code = EXIT_TROUBLE;
    if (make_plan(settings, &plan, error) &&
        begin_run(typed, settings, &plan.solvers, &results, error)) {
        bool measured = (!earlier || keep_baseline(earlier, &results, error)) &&
                        run_sweep(&plan, &results, error);
        code = end_run(typed, &results, measured, error);
    }
    if (earlier && code != EXIT_TROUBLE)
        code = confirm(earlier, &results, code, error);
    run_free(&results);
    plan_free(&plan);
    return code;
}

static exit_code run_bench(const arguments *args, mb_error *error) {
    const char *from = option_text(args, "from");
    run earlier = {0};
    arguments settings = {0};
    exit_code code = EXIT_TROUBLE;
    if ((!from || run_load(&earlier, from, error)) &&
        settle_options(args, from ? &earlier : NULL, &settings, error))
        code = measure(args, &settings, from ? &earlier : NULL, error);
    arguments_free(&settings);
    run_free(&earlier);
    return code;
}

static const option_spec options[] = {
    {"preset", "NAME", "quick, default or full: fills in what you leave out"},
    {"maze", "FAMILY", "a family to generate; may be repeated"},
    {"sizes", "LIST", "such as 32,64,100x200"},
    {"loops", "LIST", "add backtracker at side 64 with these values of loops"},
    {"file", "FILE", "a maze of your own; may be repeated"},
    READING_OPTIONS,
    {"solver", "NAME", "may be repeated; ratios are over the first"},
    {"plugin", "FILE.so", "add a solver of your own; may be repeated"},
    {"order", "URDL", "the order in which every solver tries neighbours"},
    {"seed", "N", "the first seed (default: 1)"},
    {"mazes", "N", "mazes a size (default: 2^18 tiles' worth, at least 6)"},
    {"budget", "SECONDS", "time to spend on the rounds of each size"},
    {"rounds", "N", "exactly this many rounds, whatever the budget"},
    {"stack", "BYTES", "default: enough for any recursion to finish"},
    {"memory", "BYTES", "the most that a solver may allocate"},
    {"timeout", "SECONDS", "for one solve (default: 1, and more past side 2048)"},
    {"from", "DIR", "repeat that run, and confirm its answers"},
    FOLDER_OPTIONS,
    {0}};

const command bench_command = {
    "bench",
    "",
    0,
    "Measure solvers on mazes of growing size.",
    options,
    "  mazebench bench --preset quick\n"
    "  mazebench bench --maze prim --sizes 128,512 --solver stack --solver recursive\n"
    "  mazebench bench --file maze.txt --plugin mine.so\n",
    run_bench};
