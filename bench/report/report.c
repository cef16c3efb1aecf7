#include "bench/report/report.h"

#include "bench/report/digest.h"
#include "bench/results/record.h"
#include "bench/support/interrupt.h"
#include "bench/support/jobs.h"

#include <stdlib.h>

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

static bool check_chart_names(const chart_list *charts, const strings *wanted, mb_error *error) {
    strings known = {0};
    FOR_EACH (figure, charts)
        strings_add(&known, (*figure)->name);
    bool ok = true;
    for (size_t i = 0; ok && i < wanted->count; i++)
        if (!strings_has(&known, wanted->items[i]))
            ok = REFUSE(error, "--chart '%s': these results give %s", wanted->items[i],
                        known.count > 0 ? strings_join(&known, ", ") : "no chart");
    strings_free(&known);
    return ok;
}

static void warn_of_missing_charts(digest *contents, bool has_gnuplot, const strings *failed) {
    if (!has_gnuplot)
        strings_add(&contents->warnings,
                    "There are no charts, because gnuplot is not installed. Install it (on Debian: "
                    "apt-get install gnuplot-nox), then run `mazebench report` on this folder.");
    if (failed->count > 0)
        SAY(&contents->warnings, "These charts were not drawn: %s. `mazebench report` tries again.",
            strings_join(failed, ", "));
}

typedef struct {
    const char *folder;
    chart *figure;
    chart_outcome outcome;
    mb_error error;
} drawing;

/* One that fails does not stop the others. */
static bool draw(void *drawings, size_t index, mb_error *unused) {
    (void)unused;
    drawing *job = (drawing *)drawings + index;
    if (job->outcome != CHART_FAILED)
        job->outcome = draw_chart(job->folder, job->figure, &job->error);
    job->figure->drawn = job->outcome == CHART_DRAWN;
    return true;
}

/* `error` is about the first that fails. */
static bool draw_charts(const char *folder, const chart_list *charts, digest *contents,
                        const report_options *options, mb_error *error) {
    ARRAY_OF(drawing) drawings = {0};
    FOR_EACH (figure, charts) {
        drawing next = {.folder = folder, .figure = *figure};
        if (options->charts.count > 0 && !strings_has(&options->charts, next.figure->name))
            continue;
        next.figure->slide = options->slide;
        next.figure->heading = drawings.count == 0 ? options->title : NULL;
        if (!write_chart_inputs(folder, next.figure, &next.error))
            next.outcome = CHART_FAILED;
        APPEND(&drawings, next);
    }
    run_side_by_side(draw, drawings.items, drawings.count, GNUPLOT_BYTES, error);
    strings failed = {0};
    bool has_gnuplot = true;
    FOR_EACH (job, &drawings) {
        has_gnuplot &= job->outcome != CHART_NO_GNUPLOT;
        if (job->outcome == CHART_FAILED && failed.count == 0)
            *error = job->error;
        if (job->outcome == CHART_FAILED)
            strings_add(&failed, job->figure->name);
    }
    warn_of_missing_charts(contents, has_gnuplot, &failed);
    bool ok = failed.count == 0;
    strings_free(&failed);
    free(drawings.items);
    return ok;
}

/* The files come first, so that a reader who has closed the pipe does not lose them. */
static bool publish(const run_record *results, digest *contents, const chart_list *charts,
                    const report_options *options, mb_error *error) {
    if (options->out && !claim_named_folder(options->out, error))
        return false;
    const char *folder = options->out ? options->out : results->folder;
    catch_interrupts();
    bool drawn = draw_charts(intern_format("%s/charts", folder), charts, contents, options, error);
    bool written = write_page(folder, contents, &results->environment, error);
    print_digest(contents, options->brief);
    if (written)
        printf("The full report: %s/report.html\n", folder);
    fflush(stdout);
    return drawn && written;
}

bool report_run(const run_record *results, const report_options *options, mb_error *error) {
    digest contents = {0};
    fill_digest(results, &contents);
    if (options->title)
        contents.title = options->title;
    chart_list charts = charts_of(&contents);
    bool ok = true;
    if (options->no_charts)
        print_digest(&contents, options->brief);
    else
        ok = check_chart_names(&charts, &options->charts, error) &&
             publish(results, &contents, &charts, options, error);
    free((void *)charts.items);
    digest_free(&contents);
    return ok;
}
