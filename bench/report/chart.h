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
    bool ringed;       /* the time is mostly set-up */
    bool earlier;      /* from the run that this one repeats: drawn dashed */
    const char *note;  /* for the key under this panel, or NULL */
} chart_point;

typedef struct {
    const char *panel; /* NULL: every panel */
    const char *label;
    double y;
} chart_rule;

typedef struct {
    const char *name, *caption;
    const char *baseline; /* the solver that ratios are taken against, or NULL */
    chart_point *points;
    size_t point_count;
    chart_rule *rules;
    size_t rule_count;
    const char *heading; /* in place of the script's own, or NULL */
    bool slide;          /* 16:9, with large type */
    bool drawn;
} chart;

/* Points of a series go in order of x. */
void chart_add_point(chart *figure, chart_point added);
void chart_add_rule(chart *figure, chart_rule added);
void chart_write_data(const chart *figure, FILE *stream);
void chart_free(chart *figure);

#endif
