/* A report is all that is made from a run's files: the text on the terminal, the charts and the
 * page. */
#ifndef BENCH_REPORT_REPORT_H
#define BENCH_REPORT_REPORT_H

#include "bench/report/content.h"

typedef struct {
    bool brief;      /* print the answer alone */
    bool no_charts;  /* make no charts and no page */
    const char *out; /* a new or empty folder for the files; NULL for the run's own */
    strings charts;  /* the names of the charts to draw; empty for all */
    bool slide;
    const char *title; /* or NULL */
} report_options;

/* Makes charts/, report.html and a sweep's summary.md, and then prints. If gnuplot is missing or
 * fails, earlier charts and their page are left whole. If there are no earlier charts, the page is
 * still made, and says which charts it lacks. A gnuplot that fails is an error, but a missing
 * gnuplot is not. */
void report_run(const run_record *results, const report_options *options);

/* Does the same for several sweeps on the same charts. `options->out` must be set. */
void report_side_by_side(const record_list *records, const report_options *options);

/* verdicts.c: returns a command that times the row's solver on that row's generated maze alone. If
 * `baseline` is not NULL, the command names that solver first. */
const char *command_for_maze(const run_record *record, const sweep_row *row, const char *baseline);

#endif
