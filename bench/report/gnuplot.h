/* Drawing charts with gnuplot. */
#ifndef BENCH_REPORT_GNUPLOT_H
#define BENCH_REPORT_GNUPLOT_H

#include "bench/report/chart.h"

/* The build puts each .gp file of scripts/ into the program, so that it works from anywhere. */
typedef struct {
    const char *name;
    const unsigned char *text;
} embedded_script;

/* Ends with a NULL name. */
extern const embedded_script embedded_scripts[];

/* Writes each chart's data and script into `folder`, and draws it there as PNG and SVG. Without
 * gnuplot it draws none and sets `missing`; that is no failure. */
bool draw_charts(const char *folder, chart *charts, size_t count, bool *missing, mb_error *error);

#endif
