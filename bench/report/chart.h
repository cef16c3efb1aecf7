/* The data of one chart: panels, each holding some series of points.
 *
 * gnuplot cannot read quoted CSV safely, so it gets a file of numbers and quoted strings made from
 * the CSV. scripts/charts/NAME.gp says how that is drawn. */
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
    double part;       /* of a bar, so much of `y` is drawn darker */
} chart_point;

/* A dashed line across a panel at `y`, or up it at `x` where that is above 0. */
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
    const char *failure; /* why it was not, unless gnuplot is only missing; or NULL */
} chart;

typedef PERMANENT_ARRAY_OF(chart *) chart_list;

/* chart_data.c */
void chart_write_data(const chart *figure, FILE *stream);

/* gnuplot_text.c: users' text in a script, where it must stay text. Each is interned. */

/* In single quotes gnuplot runs and expands nothing. A quote of the text's own becomes a
 * typographic one, because gnuplot's scanners do not all agree on a doubled quote. */
const char *gnuplot_quoted(const char *text);

/* Where no font has a character, gnuplot's PNG terminal draws a box that covers the whole chart. So
 * a PNG gives all but Latin, Greek and Cyrillic by code point. The SVG keeps the text as it is. */
const char *text_for_png(const char *text);

/* gnuplot.c: draws the charts in a new scratch folder, each as PNG, SVG and an SVG for phones, and
 * returns that folder. A chart that fails does not stop the others, and leaves NAME.log there. */
const char *draw_charts(const chart_list *charts, const char *report_folder);

/* chart_folder.c: the folder charts/ of a report. */

/* Adds the last line to a script or data file, by which a later report can tell if it was edited.
 */
void append_checksum(const char *path);

/* Whether charts/ holds a picture of a chart that has not been drawn again. */
bool would_lose_a_picture(const char *report_folder, const chart_list *charts);

/* Copies the files from the scratch folder into charts/. A script or data file there that was
 * edited is first given a new name, and a sentence that says so is added to `notices`. With
 * `keep_old`, only missing files and logs are written. */
void install_charts(const char *scratch, const char *report_folder, bool keep_old,
                    strings *notices);

#endif
