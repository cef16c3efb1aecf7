/* This file writes each chart's script and data, and runs gnuplot on them. */
#include "bench/report/charts/script.h"

#include "bench/report/editable.h"
#include "bench/support/interrupt.h"
#include "bench/support/jobs.h"
#include "bench/support/safe_file.h"
#include "bench/support/tool.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GNUPLOT_BYTES 100e6 /* the memory to allow for one gnuplot */

typedef struct {
    const chart_list *charts;
    const char *report_folder;
} drawing_jobs;

const char *picture_name(const chart *figure, chart_form form) {
    if (form == FORM_PHONE)
        return intern_format(".%s.phone.svg", figure->name);
    return intern_format("%s.%s", figure->name, form == FORM_PNG ? "png" : "svg");
}

/* The user gets one script. The others differ from it only in their terminal and their sizes. */
static const char *script_name(const chart *figure, chart_form form) {
    if (form == FORM_PNG)
        return intern_format("%s.gp", figure->name);
    return intern_format(".%s.gp", picture_name(figure, form));
}

static const char *path_of(const chart *figure, const char *file) {
    return intern_format("%s/%s", figure->folder, file);
}

static void save_scripts(const chart *figure) {
    const char *data = NULL; /* it is the same for every form */
    for (chart_form form = FORM_PNG; form < FORM_COUNT; form++) {
        const char *path = path_of(figure, script_name(figure, form));
        save_text(path, with_checksum(path, write_script(figure, form, &data)));
    }
    const char *path = path_of(figure, intern_format("%s.data", figure->name));
    save_text(path, with_checksum(path, data));
}

/* Returns whether `ending` is among a file's last bytes. gnuplot does not notice a full disk, so
 * this is how we know that a picture is complete. */
static bool ends_with(const char *path, const char *ending) {
    char tail[16];
    FILE *stream = fopen(path, "re");
    if (!stream)
        return false;
    bool found = fseek(stream, -(long)sizeof tail, SEEK_END) == 0 &&
                 fread(tail, sizeof tail, 1, stream) == 1 &&
                 memmem(tail, sizeof tail, ending, strlen(ending));
    fclose(stream);
    return found;
}

static bool are_pictures_whole(const chart *figure) {
    for (chart_form form = FORM_PNG; form < FORM_COUNT; form++) {
        const char *ending = form == FORM_PNG ? "IEND" : "</svg>";
        if (!ends_with(path_of(figure, picture_name(figure, form)), ending))
            return false;
    }
    return true;
}

static const char *describe_failure(const chart *figure, const tool_result *gnuplot,
                                    const char *report_folder) {
    if (!gnuplot->started)
        return gnuplot->output;
    if (interrupting_signal())
        return "interrupted while drawing the charts";
    const char *crash = describe_crash("gnuplot", gnuplot->status);
    if (crash)
        return crash;
    if (!gnuplot->succeeded)
        return intern_format("gnuplot could not draw a chart; its message is in %s/charts/%s.log",
                             report_folder, figure->name);
    return intern_format("the chart %s was cut short; is the disk of %s full?", figure->name,
                         figure->folder);
}

/* Draws one chart. gnuplot runs in the scratch folder, so it never sees a path that the user
 * chose. */
static void draw_chart(void *context, size_t index) {
    const drawing_jobs *jobs = context;
    chart *figure = jobs->charts->items[index];
    const char *start_afresh = "unset output; reset";
    const char *words[] = {"gnuplot", "--default-settings", script_name(figure, FORM_PNG),
                           "-e",      start_afresh,         script_name(figure, FORM_SVG),
                           "-e",      start_afresh,         script_name(figure, FORM_PHONE)};
    tool_result gnuplot = run_tool_in(figure->folder, &STRINGS_IN(words));
    figure->drawn = gnuplot.succeeded && are_pictures_whole(figure);
    if (figure->drawn || gnuplot.start_error == ENOENT)
        return;
    figure->failure = describe_failure(figure, &gnuplot, jobs->report_folder);
    for (chart_form form = FORM_PNG; form < FORM_COUNT; form++)
        unlink(path_of(figure, picture_name(figure, form)));
    if (gnuplot.started && !interrupting_signal())
        save_text(path_of(figure, intern_format("%s.log", figure->name)), gnuplot.output);
}

const char *draw_charts(const chart_list *charts, const char *report_folder) {
    char *pattern = check_alloc(strdup(intern_format("%s/charts-XXXXXX", scratch_folder())));
    bool is_made = mkdtemp(pattern) != NULL;
    const char *folder = intern(pattern);
    free(pattern);
    if (!is_made)
        THROW("cannot make %s: %m", folder);
    FOR_EACH (figure, charts) {
        (*figure)->folder = folder;
        save_scripts(*figure);
    }
    /* Each script chooses its own terminal, and gnuplot fails if GNUTERM names a terminal that it
     * lacks. */
    unsetenv("GNUTERM");
    drawing_jobs jobs = {.charts = charts, .report_folder = report_folder};
    run_in_parallel(draw_chart, &jobs, charts->count, GNUPLOT_BYTES);
    return folder;
}
