/* Drawing charts with gnuplot. */
#ifndef BENCH_REPORT_GNUPLOT_H
#define BENCH_REPORT_GNUPLOT_H

#include "bench/report/chart.h"

/* Writes each chart's data and script into `folder`, and draws it there as PNG and SVG. Without
 * gnuplot it draws none and sets `missing`; that is no failure. */
bool draw_charts(const char *folder, chart *charts, size_t count, bool *missing, mb_error *error);

#endif
