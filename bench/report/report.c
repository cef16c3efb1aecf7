#include "bench/report/report.h"

#include "bench/report/digest.h"
#include "bench/results/record.h"
#include "bench/support/interrupt.h"
#include "bench/support/jobs.h"

#define GNUPLOT_BYTES 100e6

static const char *origin_of(const bench_solver *solver) {
    text_buffer origin = {0};
    text_add(&origin, "%s", solver->file);
    if (solver->hash)
        text_add(&origin, " (SHA-256 %.12s)", solver->hash);
    if (solver->source.compiler && solver->source.flags[BUILD_DEFAULT])
        text_add(&origin, ", built by %s with %s", solver->source.compiler,
                 solver->source.flags[BUILD_DEFAULT]);
    return text_finish(&origin);
}

/* Two builds of one solver differ in nothing else. */
static void say_origins(const lineup *solvers, section *sure) {
    sheet *listing = add_sheet(sure, NULL, "ll");
    SHEET_ROW(listing, "solver", "where it came from");
    FOR_EACH (solver, solvers)
        if (solver->file && *solver->file)
            SHEET_ROW(listing, solver->label, origin_of(solver));
}

static void fill_digest(const run_record *results, digest *contents) {
    static digest_fn *const digests[RUN_KIND_COUNT] = {[RUN_SWEEP] = digest_sweep,
                                                       [RUN_STRESS] = digest_stress,
                                                       [RUN_GENERATORS] = digest_generators};
    contents->title = "mazebench report";
    if (!results->environment.complete)
        strings_add(&contents->warnings,
                    "This run was cut short. It holds only the sizes that were finished.");
    if (!results->environment.optimised)
        strings_add(&contents->warnings, "The build is unoptimised or sanitized, so its times and "
                                         "stack sizes are not typical.");
    digests[results->kind](results, contents);
    digest_claims(results, contents);
    digest_race(results, contents);
    say_origins(&results->environment.solvers, section_for(contents, HOW_SURE));
    drop_empty_sheets(&contents->full);
    FOR_EACH (part, &contents->sections)
        drop_empty_sheets(*part);
}

/* Those that were asked for, set up to be drawn. */
static chart_list choose_charts(const digest *contents, const report_options *options) {
    chart_list all = charts_of(contents);
    chart_list chosen = {0};
    strings known = {0};
    FOR_EACH (each, &all) {
        chart *figure = *each;
        strings_add(&known, figure->name);
        figure->folder = intern_format("%s/charts", contents->folder);
        figure->slide = options->slide;
        figure->heading = chosen.count == 0 ? options->title : NULL;
        if (options->charts.count == 0 || strings_has(&options->charts, figure->name))
            APPEND(&chosen, figure);
    }
    FOR_EACH (name, &options->charts)
        if (!strings_has(&known, *name))
            GIVE_UP("--chart '%s': these results give %s", *name,
                    known.count > 0 ? strings_join(&known, ", ") : "no chart");
    return chosen;
}

/* One that fails does not stop the others. */
static void try_step(void (*step)(void *figure), chart *figure) {
    if (!figure->failure && !attempt(step, figure))
        figure->failure = intern(trouble.message);
}

static void draw(void *charts, size_t index) {
    try_step(draw_chart, ((chart_list *)charts)->items[index]);
}

/* Returns why the first of them failed, or NULL. */
static const char *draw_charts(chart_list *charts, strings *warnings) {
    FOR_EACH (figure, charts)
        try_step(write_chart_inputs, *figure);
    run_side_by_side(draw, charts, charts->count, GNUPLOT_BYTES);
    const char *first_failure = NULL;
    strings failed = {0};
    FOR_EACH (each, charts) {
        const chart *figure = *each;
        first_failure = first_failure ? first_failure : figure->failure;
        if (figure->failure)
            strings_add(&failed, figure->name);
        else if (!figure->drawn)
            strings_place(
                warnings,
                "There are no charts, because gnuplot is not installed. Install it (on Debian: "
                "apt-get install gnuplot-nox), then run `mazebench report` on this folder.");
    }
    if (failed.count > 0)
        SAY(warnings, "These charts were not drawn: %s. `mazebench report` tries again.",
            strings_join(&failed, ", "));
    return first_failure;
}

/* The files come first, so that a reader who has closed the pipe does not lose them. */
static void publish(digest *contents, const report_options *options) {
    chart_list charts = choose_charts(contents, options);
    if (options->out)
        claim_named_folder(options->out);
    catch_interrupts();
    const char *failure = draw_charts(&charts, &contents->warnings);
    bool is_written = attempt(write_page, contents);
    print_digest(contents, options->brief);
    if (!is_written)
        give_up();
    printf("The full report: %s/report.html\n", contents->folder);
    fflush(stdout);
    if (failure)
        GIVE_UP("%s", failure);
}

void report_run(const run_record *results, const report_options *options) {
    digest contents = {.environment = &results->environment,
                       .folder = options->out ? options->out : results->folder};
    fill_digest(results, &contents);
    if (options->title)
        contents.title = options->title;
    if (options->no_charts)
        print_digest(&contents, options->brief);
    else
        publish(&contents, options);
}
