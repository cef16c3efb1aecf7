/* The data of one chart: panels, each holding some series of points.
 *
 * gnuplot cannot read quoted CSV safely, so it gets a file of numbers and quoted strings made from
 * the CSV. scripts/charts/NAME.gp says how that is drawn. */
#ifndef BENCH_REPORT_CHART_H
#define BENCH_REPORT_CHART_H

#include "bench/results/table.h"
#include "bench/support/statistics.h"

typedef struct {
    const char *panel, *series; /* interned */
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

typedef struct {
    const char *name, *caption;
    const char *baseline; /* the solver that ratios are taken against, or NULL */
    ARRAY_OF(chart_point) points;
    ARRAY_OF(chart_rule) rules;
    strings text_names, texts;
    const char *heading; /* in place of the script's own, or NULL */
    bool slide;          /* 16:9, with large type */
    bool drawn;
} chart;

/* Panels and series are drawn in the order of their first points, and each curve in order of x. */
void chart_add_point(chart *figure, chart_point added);
void chart_add_rule(chart *figure, chart_rule added);

/* Gives the script two variables: NAME for the SVG, and png_NAME. */
void chart_add_text(chart *figure, const char *name, const char *text);

void chart_free(chart *figure);

/* chart_data.c */
void chart_write_data(const chart *figure, FILE *stream);

#endif
