/* Drawing a report's charts with gnuplot, and putting their files in the report's folder. */
#ifndef BENCH_REPORT_CHARTS_DRAWING_H
#define BENCH_REPORT_CHARTS_DRAWING_H

#include "bench/report/charts/chart.h"

/* Each chart is drawn in three forms. */
typedef enum {
    FORM_PNG, /* its script is the one that the user gets */
    FORM_SVG,
    FORM_PHONE, /* an SVG in one column, which only the page holds */
    FORM_COUNT
} chart_form;

/* gnuplot.c */

/* Draws the charts in a new scratch folder, and returns that folder. A chart that fails does not
 * stop the others, and leaves NAME.log there. */
const char *draw_charts(const chart_list *charts, const char *report_folder);

/* Returns the name of a picture's file. A name that starts with a dot stays in the scratch
 * folder. */
const char *picture_name(const chart *figure, chart_form form);

/* folder.c manages the folder charts/ of a report. */

/* Returns whether charts/ holds an earlier picture of a chart that could not be drawn this time. */
bool would_lose_a_picture(const char *report_folder, const chart_list *charts);

/* Copies the files from the scratch folder into charts/. A script or data file there that was
 * edited is first given a new name, and a sentence that says so is added to `notices`. With
 * `keep_old`, only missing files and logs are written. */
void install_charts(const char *scratch, const char *report_folder, bool keep_old,
                    strings *notices);

#endif
