/* This file writes each chart's script and data, and runs gnuplot on them. */
#include "bench/report/chart.h"

#include "bench/support/embedded.h"
#include "bench/support/interrupt.h"
#include "bench/support/jobs.h"
#include "bench/support/safe_file.h"
#include "bench/support/tool.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GNUPLOT_BYTES 100e6 /* the memory to allow for one gnuplot */

extern const embedded_file chart_scripts[];

/* The charts' own scripts load these scripts. */
static const char *const shared_scripts[] = {"style", "axes", "panels", "bar_panels"};

static const char *const picture_endings[] = {"png", "svg", "phone.svg"};

typedef struct {
    const chart_list *charts;
    const char *report_folder;
} drawing_jobs;

static const char *path_of(const chart *figure, const char *ending) {
    return intern_format("%s/%s.%s", figure->folder, figure->name, ending);
}

static void write_script(const char *folder, const char *name) {
    const char *file = intern_format("%s.gp", name);
    const char *path = intern_format("%s/%s", folder, file);
    save_text(path, embedded_text(chart_scripts, file));
    append_checksum(path);
}

static void write_data(const chart *figure) {
    const char *path = path_of(figure, "data");
    safe_file file = safe_file_replace(path);
    chart_write_data(figure, file.stream);
    safe_file_close(&file, MB_OK);
    append_checksum(path);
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
    return ends_with(path_of(figure, "png"), "IEND") &&
           ends_with(path_of(figure, "svg"), "</svg>") &&
           ends_with(path_of(figure, "phone.svg"), "</svg>");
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
    const char *words[] = {"gnuplot", "--default-settings", intern_format("%s.gp", figure->name)};
    tool_result gnuplot = run_tool_in(figure->folder, &STRINGS_IN(words));
    figure->drawn = gnuplot.succeeded && are_pictures_whole(figure);
    if (figure->drawn || gnuplot.start_error == ENOENT)
        return;
    figure->failure = describe_failure(figure, &gnuplot, jobs->report_folder);
    for (size_t i = 0; i < COUNT_OF(picture_endings); i++)
        unlink(path_of(figure, picture_endings[i]));
    if (gnuplot.started && !interrupting_signal())
        save_text(path_of(figure, "log"), gnuplot.output);
}

const char *draw_charts(const chart_list *charts, const char *report_folder) {
    char *pattern = check_alloc(strdup(intern_format("%s/charts-XXXXXX", scratch_folder())));
    bool is_made = mkdtemp(pattern) != NULL;
    const char *folder = intern(pattern);
    free(pattern);
    if (!is_made)
        THROW("cannot make %s: %m", folder);
    for (size_t i = 0; i < COUNT_OF(shared_scripts); i++)
        write_script(folder, shared_scripts[i]);
    FOR_EACH (figure, charts) {
        (*figure)->folder = folder;
        write_script(folder, (*figure)->name);
        write_data(*figure);
    }
    /* Each script chooses its own terminal, and gnuplot fails if GNUTERM names a terminal that it
     * lacks. */
    unsetenv("GNUTERM");
    drawing_jobs jobs = {.charts = charts, .report_folder = report_folder};
    run_in_parallel(draw_chart, &jobs, charts->count, GNUPLOT_BYTES);
    return folder;
}
