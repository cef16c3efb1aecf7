#include "bench/results/sweep_tables.h"
#include "bench/support/units.h"

#include <math.h>
#include <string.h>

/* The columns of format version 1, in their order. Later metrics follow them. */
static const char first_runs_header[] =
    "maze,rows,cols,seed,solver,status,length,steps,max_depth,stack_bytes,heap_bytes,allocations,"
    "peak_rss_bytes,page_faults,repeats,time_ns,time_min_ns,time_max_ns,cpu_ns,cold_ns,"
    "calibration_ns,shortest_length";
static const char first_summary_header[] =
    "maze,rows,cols,solver,status,mazes,time_ns,time_low_ns,time_high_ns,ratio,ratio_low,"
    "ratio_high,length,steps,max_depth,stack_bytes,heap_bytes,allocations,peak_rss_bytes,"
    "page_faults,cpu_ns,cold_ns,calibration_ns,setup_ns,step_ns,length_ratio,noise,rounds,source";

// clang-format off
#define KEY_COLUMNS(X, T) \
    X(T, text, maze) X(T, whole, rows) X(T, whole, cols) X(T, text, seed, .omitted = true) \
    X(T, text, solver) X(T, status, status) X(T, text, source, .omitted = true)
// clang-format on
LIST_COLUMNS(key_columns, sweep_row, KEY_COLUMNS)
LIST_COLUMNS(fit_columns, fit_row, FIT_COLUMNS)
LIST_COLUMNS(sample_columns, sample_row, SAMPLE_COLUMNS)

static column metric_column(const metric *which, bool in_summary) {
    bool in_file = in_summary ? which->summary != SUMMARY_NONE : !which->summary_only;
    return (column){.name = which->name,
                    .kind = which->decimal ? KIND_decimal : KIND_whole,
                    .offset = offsetof(sweep_row, metrics) + which->offset,
                    .optional = which->optional,
                    .omitted = !in_file};
}

static column twin_column(bool in_summary) {
    return (column){.name = "twin",
                    .kind = KIND_text,
                    .offset = offsetof(sweep_row, twin),
                    .optional = true,
                    .omitted = !in_summary};
}

/* Brings the header's columns to the front. The others keep their order. */
static void lead_with(const char *header, column *columns, size_t count) {
    for (size_t place = 0; *header; place++) {
        size_t length = strcspn(header, ",");
        size_t found = place;
        while (found + 1 < count && (strlen(columns[found].name) != length ||
                                     strncmp(columns[found].name, header, length) != 0))
            found++;
        column moved = columns[found];
        moved.omitted = false;
        memmove(&columns[place + 1], &columns[place], (found - place) * sizeof moved);
        columns[place] = moved;
        header += length + (header[length] == ',');
    }
}

static column_list sweep_columns(bool in_summary) {
    PERMANENT_ARRAY_OF(column) all = {0};
    FOR_EACH (key, key_columns())
        APPEND(&all, *key);
    for (size_t i = 0; metric_at(i); i++) {
        if (same_text(metric_at(i)->name, "twin_ratio"))
            APPEND(&all, twin_column(in_summary));
        APPEND(&all, metric_column(metric_at(i), in_summary));
    }
    lead_with(in_summary ? first_summary_header : first_runs_header, all.items, all.count);
    return (column_list){.items = all.items, .count = all.count};
}

static const column_list *runs_columns(void) {
    static column_list made;
    if (!made.items)
        made = sweep_columns(false);
    return &made;
}

static const column_list *summary_columns(void) {
    static column_list made;
    if (!made.items)
        made = sweep_columns(true);
    return &made;
}

const table_format runs_format = TABLE_OF("runs.csv", sweep_row, runs_columns);
const table_format summary_format = TABLE_OF("summary.csv", sweep_row, summary_columns);
const table_format baseline_format = TABLE_OF("baseline.csv", sweep_row, summary_columns);
const table_format fits_format = TABLE_OF("fits.csv", fit_row, fit_columns);
const table_format samples_format = {.file = "samples.csv",
                                     .row_size = sizeof(sample_row),
                                     .columns = sample_columns,
                                     .is_raw = true};
const table_format cold_samples_format = {.file = "cold_samples.csv",
                                          .row_size = sizeof(sample_row),
                                          .columns = sample_columns,
                                          .is_raw = true};

const char *name_row(const sweep_row *row) {
    return intern_format("%s on %s, size %s%s%s", row->solver, row->maze,
                         show_size(row->rows, row->cols), *row->seed ? ", seed " : "", row->seed);
}

time_spread no_spread(void) {
    return (time_spread){.total = NAN, .least = NAN, .most = NAN};
}

void add_to_spread(time_spread *spread, const sweep_row *run, const sweep_row *baseline) {
    if (!baseline)
        return;
    double ratio = run->metrics.time_ns / baseline->metrics.time_ns;
    if (!isfinite(ratio))
        return;
    spread->own_ns += run->metrics.time_ns;
    spread->baseline_ns += baseline->metrics.time_ns;
    spread->total = spread->own_ns / spread->baseline_ns;
    spread->least = fmin(spread->least, ratio);
    spread->most = fmax(spread->most, ratio);
}

const sweep_row *find_summary(const table *summary, const char *maze, double rows, double cols,
                              const char *solver) {
    const sweep_row wanted = {.maze = maze, .rows = rows, .cols = cols};
    FOR_ROWS (sweep_row, row, summary)
        if (SAME_POINT(row, &wanted) && same_text(row->solver, solver))
            return row;
    return NULL;
}

const fit_row *find_fit(const table *fits, const char *maze, const char *solver,
                        const char *metric_name) {
    FOR_ROWS (fit_row, row, fits)
        if (same_text(row->maze, maze) && same_text(row->solver, solver) &&
            same_text(row->metric, metric_name))
            return row;
    return NULL;
}
