/* A chart holds panels, and each panel holds some series of points.
 *
 * gnuplot cannot read quoted CSV safely, so it gets a file of numbers and quoted strings made from
 * the CSV. scripts/charts/NAME.gp says how that file is drawn. */
#ifndef BENCH_REPORT_CHART_H
#define BENCH_REPORT_CHART_H

#include "bench/results/table.h"
#include "bench/support/statistics.h"

typedef struct {
    const char *panel, *series;
    double x;
    estimate y;
    run_status status; /* a failure is drawn as a mark above the panel */
    bool ringed;       /* the time is mostly set-up; in the headline, the usual stack overflows */
    bool earlier;      /* from the run that this one repeats: drawn dashed */
    const char *note;  /* for the key under this panel, or NULL */
    double part;       /* for a bar, how much of `y` is drawn darker */
} chart_point;

/* A chart_rule is a dashed line. It is vertical at `x` if `x` is above 0, and otherwise horizontal
 * at `y`. */
typedef struct {
    const char *panel; /* NULL: every panel */
    const char *label;
    double y;
    double x;
} chart_rule;

/* Panels and series are drawn in the order of their first points, and each curve in order of x. */
typedef struct {
    const char *name, *caption;
    const char *baseline; /* the solver that ratios are taken against, or NULL */
    PERMANENT_ARRAY_OF(chart_point) points;
    PERMANENT_ARRAY_OF(chart_rule) rules;
    strings text_names, texts;
    const char *heading; /* in place of the script's own, or NULL */
    bool slide;          /* 16:9, with large type */
    const char *folder;  /* the scratch folder in which it is drawn */
    bool drawn;
    const char *failure; /* why it was not drawn; NULL if it was, or if gnuplot is missing */
} chart;

typedef PERMANENT_ARRAY_OF(chart *) chart_list;

/* chart_data.c */
void chart_write_data(const chart *figure, FILE *stream);

/* gnuplot_text.c prepares users' text for a script, where it must stay text. Each function returns
 * an interned string. */

/* Returns the text in single quotes, inside which gnuplot runs and expands nothing. A quote within
 * the text becomes a typographic quote, because gnuplot's scanners do not all agree on a doubled
 * quote. */
const char *gnuplot_quoted(const char *text);

/* Returns the text with every character but Latin, Greek and Cyrillic replaced by its code point.
 * If no font has a character, gnuplot's PNG terminal draws a box that covers the whole chart. An
 * SVG needs no such care. */
const char *text_for_png(const char *text);

/* gnuplot.c: draws the charts in a new scratch folder, each as PNG, SVG and an SVG for phones, and
 * returns that folder. A chart that fails does not stop the others, and leaves NAME.log there. */
const char *draw_charts(const chart_list *charts, const char *report_folder);

/* chart_folder.c manages the folder charts/ of a report. */

/* Appends a checksum line to a script or data file, so that a later report can tell whether the
 * file was edited. */
void append_checksum(const char *path);

/* Returns whether charts/ holds an earlier picture of a chart that could not be drawn this time. */
bool would_lose_a_picture(const char *report_folder, const chart_list *charts);

/* Copies the files from the scratch folder into charts/. A script or data file there that was
 * edited is first given a new name, and a sentence that says so is added to `notices`. With
 * `keep_old`, only missing files and logs are written. */
void install_charts(const char *scratch, const char *report_folder, bool keep_old,
                    strings *notices);

#endif
