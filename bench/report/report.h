/* Everything that is made from a run's files: the text on the terminal, the charts and the page. */
#ifndef BENCH_REPORT_REPORT_H
#define BENCH_REPORT_REPORT_H

#include "bench/report/content.h"

typedef struct {
    bool brief;      /* print the answer alone */
    bool no_charts;  /* print, but make no charts and no page */
    const char *out; /* a new or empty folder for them; NULL for the run's own */
    strings charts;  /* the names of those to draw; empty for all */
    bool slide;
    const char *title; /* or NULL */
} report_options;

/* Makes charts/ and report.html, and then prints. If gnuplot is missing or fails, earlier charts
 * and their page are left whole; where there are none, the page is made all the same and says which
 * charts it lacks. Only a gnuplot that fails is an error. */
void report_run(const run_record *results, const report_options *options);

/* verdicts.c: a command that times the row's solver on its generated maze alone, after `baseline`
 * if that is not NULL. */
const char *command_for_maze(const run_record *record, const sweep_row *row, const char *baseline);

#endif
