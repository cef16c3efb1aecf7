/* The result files of a sweep. docs/columns.md says what their columns mean. */
#ifndef BENCH_RESULTS_SWEEP_TABLES_H
#define BENCH_RESULTS_SWEEP_TABLES_H

#include "bench/measure/metrics.h"
#include "bench/results/table.h"

/* A row of runs.csv, which is about one maze, or of summary.csv, which is about all the mazes of a
 * workload. The lists in sweep_tables.c say which columns each file has. */
typedef struct {
    text_field maze;
    whole_field rows, cols;
    text_field seed; /* only in runs.csv */
    text_field solver;
    status_field status;
    text_field source; /* only in summary.csv */
    text_field twin;   /* only in summary.csv: the solver that twin_ratio compares with, or "" */
    metrics metrics;
} sweep_row;

// clang-format off
#define FIT_COLUMNS(X, T) \
    X(T, text, maze) X(T, text, solver) X(T, text, metric) X(T, decimal, exponent) \
    X(T, decimal, exponent_low) X(T, decimal, exponent_high) X(T, whole, sizes) \
    X(T, whole, least_tiles, .optional = true) X(T, whole, most_tiles, .optional = true)

#define SAMPLE_COLUMNS(X, T) \
    X(T, text, maze) X(T, whole, rows) X(T, whole, cols) X(T, text, seed) X(T, text, solver) \
    X(T, whole, round) X(T, whole, layout) X(T, whole, time_ns) X(T, whole, cpu_ns) \
    X(T, whole, batch)
// clang-format on
ROW_STRUCT(fit_row, FIT_COLUMNS);
ROW_STRUCT(sample_row, SAMPLE_COLUMNS);

extern const table_format runs_format, summary_format, baseline_format, fits_format, samples_format,
    cold_samples_format;

/* Returns whether the row is of one of the user's files, and not of a generated maze. */
static inline bool is_file(const sweep_row *summary) {
    return same_text(summary->source, "file");
}

/* Returns a description of the row, such as "bfs on prim, size 64, seed 3". */
const char *name_row(const sweep_row *row);

static inline double tiles_of(const sweep_row *row) {
    return row->rows * row->cols;
}

/* A solver's time divided by the baseline's, from each maze's own times, with no outlier dropped.
 */
typedef struct {
    double total;       /* the ratio of the times summed over all mazes */
    double least, most; /* the lowest and highest ratio on a single maze */
    double own_ns, baseline_ns;
} time_spread;

time_spread no_spread(void);
/* Adds the two times of one maze to the spread. Does nothing if either is NaN. */
void add_to_spread(time_spread *spread, double own_ns, double baseline_ns);

/* These two functions return the matching row, or NULL if there is none. */
const sweep_row *find_summary(const table *summary, const char *maze, double rows, double cols,
                              const char *solver);
const fit_row *find_fit(const table *fits, const char *maze, const char *solver,
                        const char *metric_name);

#endif
