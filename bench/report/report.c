/* This file gathers a run's content, writes its charts and page, and prints it. */
#include "bench/report/report.h"

#include "bench/report/charts/drawing.h"
#include "bench/report/content.h"
#include "bench/report/editable.h"
#include "bench/results/record.h"
#include "bench/support/interrupt.h"
#include "bench/support/safe_file.h"
#include "bench/support/terminal.h"

#include <unistd.h>

static const char *origin_of(const solver_info *solver) {
    text_buffer origin = {0};
    text_add(&origin, "%s", solver->command.file);
    if (solver->hash)
        text_add(&origin, " (SHA-256 %.12s)", solver->hash);
    if (solver->compiler && solver->build_flags[BUILD_DEFAULT])
        text_add(&origin, ", built by %s with %s", solver->compiler,
                 solver->build_flags[BUILD_DEFAULT]);
    return text_finish(&origin);
}

/* Lists where each solver came from, since two builds of one solver may differ in nothing else. */
static void say_origins(const solver_info_list *solvers, section *sure) {
    text_table *listing = add_text_table(sure, NULL, "ll");
    TEXT_TABLE_ROW(listing, "solver", "where it came from");
    FOR_EACH (solver, solvers)
        if (solver->command.file && *solver->command.file)
            TEXT_TABLE_ROW(listing, solver->label, origin_of(solver));
}

static void fill_content(const run_record *results, report_content *contents) {
    static content_fn *const content_adders[RUN_KIND_COUNT] = {
        [RUN_SWEEP] = add_sweep_content,
        [RUN_STRESS] = add_stress_content,
        [RUN_GENERATORS] = add_generator_content,
        [RUN_STYLES] = add_styles_content,
        [RUN_LANGUAGES] = add_languages_content};
    contents->title = "mazebench report";
    if (!results->environment.complete)
        strings_add(&contents->warnings,
                    "This run was cut short. It holds only the sizes that were finished.");
    if (!results->environment.optimised)
        strings_add(&contents->warnings, "The build is unoptimised or sanitized, so its times and "
                                         "stack sizes are not typical.");
    content_adders[results->kind](results, contents);
    add_claims_content(results, contents);
    add_race_content(results, contents);
    say_origins(&results->environment.solvers, section_for(contents, HOW_SURE));
    drop_empty_text_tables(&contents->full);
    FOR_EACH (part, &contents->sections)
        drop_empty_text_tables(*part);
}

/* Returns the charts that were asked for, set up to be drawn. */
static chart_list choose_charts(const report_content *contents, const report_options *options) {
    chart_list all = charts_of(contents);
    chart_list chosen = {0};
    strings known = {0};
    FOR_EACH (each, &all) {
        chart *figure = *each;
        strings_add(&known, figure->name);
        figure->slide = options->slide;
        if (options->charts.count == 0 || strings_has(&options->charts, figure->name))
            APPEND(&chosen, figure);
    }
    if (options->title && chosen.count > 0)
        chosen.items[0]->heading = options->title;
    FOR_EACH (name, &options->charts)
        if (!strings_has(&known, *name))
            THROW("--chart '%s': these results give %s", *name,
                  known.count > 0 ? strings_join(&known, ", ") : "no chart");
    return chosen;
}

/* Adds a warning for the charts that were not drawn. Returns why the first failed, or NULL. */
static const char *warn_of_missing_charts(const chart_list *charts, strings *warnings) {
    const char *first_failure = NULL;
    strings failed = {0};
    FOR_EACH (each, charts) {
        const chart *figure = *each;
        if (!first_failure)
            first_failure = figure->failure;
        if (figure->failure)
            strings_add(&failed, figure->name);
        else if (!figure->drawn)
            strings_find_or_add(warnings,
                                "No chart was drawn, because gnuplot is not installed. Install "
                                "it (on Debian: apt-get install gnuplot-nox), then run "
                                "`mazebench report` on this folder.");
    }
    if (failed.count > 0)
        SAY(warnings, "These charts were not drawn: %s. `mazebench report` tries again.",
            strings_join(&failed, ", "));
    return first_failure;
}

typedef struct {
    report_content *contents;
    bool brief, no_charts;
    chart_list charts;
    const char *chart_failure; /* or NULL */
    strings notices;           /* about the folder's files; printed, but not put in the page */
} report_output;

static void write_summary(const report_content *contents, strings *notices) {
    if (contents->summary.fields.count == 0)
        return;
    const char *path = intern_format("%s/summary.md", contents->folder);
    const char *text = with_checksum(path, text_table_as_markdown(&contents->summary));
    keep_if_edited(path, text, notices);
    safe_file file = safe_file_replace(path);
    fputs(text, file.stream);
    safe_file_close(&file, MB_OK);
}

static bool holds_file(const char *folder, const char *name) {
    return access(intern_format("%s/%s", folder, name), F_OK) == 0;
}

static void write_files(void *context) {
    report_output *files = context;
    if (files->no_charts) {
        write_summary(files->contents, &files->notices);
        return;
    }
    const char *folder = files->contents->folder;
    const char *scratch = draw_charts(&files->charts, folder);
    files->chart_failure = warn_of_missing_charts(&files->charts, &files->contents->warnings);
    bool keep_old = would_lose_a_picture(folder, &files->charts);
    if (keep_old)
        SAY(&files->notices, "the earlier charts in %s are left as they were", folder);
    if (files->charts.count > 0)
        install_charts(scratch, folder, keep_old, &files->notices);
    if (!keep_old || !holds_file(folder, "summary.md"))
        write_summary(files->contents, &files->notices);
    if (!keep_old || !holds_file(folder, "report.html"))
        write_page(files->contents);
}

static void print_notices_and_report(void *context) {
    const report_output *files = context;
    FOR_EACH (notice, &files->notices)
        fprintf(stderr, "mazebench: %s\n", on_one_line(*notice));
    print_report(files->contents, files->brief);
}

/* Writes the files and then prints, so that a reader who closes the pipe does not lose the files.
 * The report is printed even if the files cannot be written. */
static void publish(report_content *contents, const report_options *options) {
    if (options->title)
        contents->title = options->title;
    report_output files = {.contents = contents,
                           .brief = options->brief,
                           .no_charts = options->no_charts,
                           .charts = choose_charts(contents, options)};
    if (options->out)
        claim_named_folder(options->out);
    catch_interrupts();
    if (!try_call(write_files, &files))
        rethrow_after(print_notices_and_report, &files);
    print_notices_and_report(&files);
    if (!options->no_charts)
        printf("The full report: %s/report.html\n", on_one_line(contents->folder));
    fflush(stdout);
    if (files.chart_failure)
        THROW("%s", files.chart_failure);
}

void report_run(const run_record *results, const report_options *options) {
    report_content contents = {.environment = &results->environment,
                               .folder = options->out ? options->out : results->folder};
    fill_content(results, &contents);
    publish(&contents, options);
}

void report_side_by_side(const record_list *records, const report_options *options) {
    report_content contents = {.folder = options->out};
    add_side_by_side_content(records, &contents);
    publish(&contents, options);
}
