/* Drawing charts with gnuplot. */
#ifndef BENCH_REPORT_GNUPLOT_H
#define BENCH_REPORT_GNUPLOT_H

#include "bench/report/chart.h"

typedef enum {
    CHART_DRAWN,
    CHART_NO_GNUPLOT,
    CHART_FAILED /* `error` says why */
} chart_outcome;

/* Writes the chart's data and scripts into `folder`. */
bool write_chart_inputs(const char *folder, const chart *figure, mb_error *error);

/* Draws it from those, as PNG, SVG and an SVG for phones. A job may call this. */
chart_outcome draw_chart(const char *folder, const chart *figure, mb_error *error);

#endif
