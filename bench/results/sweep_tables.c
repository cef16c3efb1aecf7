/* The columns of a sweep's result files, in the order in which the files have them. */
#include "bench/results/sweep_tables.h"
#include "bench/support/units.h"

#include <math.h>

/* Describes a column whose field is in the row's `metrics`. */
#define METRIC(field_kind, field, ...)                                                             \
    {.name = #field,                                                                               \
     .kind = KIND_##field_kind,                                                                    \
     .offset = offsetof(sweep_row, metrics.field),                                                 \
     __VA_ARGS__},

// clang-format off
#define RUNS_COLUMNS(X, T) \
    X(T, text, maze) \
    X(T, whole, rows) \
    X(T, whole, cols) \
    X(T, text, seed) \
    X(T, text, solver) \
    X(T, status, status) \
    METRIC(whole, length) \
    METRIC(whole, steps) \
    METRIC(whole, max_depth) \
    METRIC(whole, stack_bytes) \
    METRIC(whole, heap_bytes) \
    METRIC(whole, allocations) \
    METRIC(whole, peak_rss_bytes) \
    METRIC(whole, page_faults) \
    METRIC(whole, repeats) \
    METRIC(whole, time_ns) \
    METRIC(whole, time_min_ns) \
    METRIC(whole, time_max_ns) \
    METRIC(whole, cpu_ns) \
    METRIC(whole, cold_ns) \
    METRIC(whole, calibration_ns) \
    METRIC(whole, shortest_length) \
    METRIC(whole, touched_bytes, .optional = true) \
    METRIC(whole, writes_maze, .optional = true) \
    METRIC(whole, uses_threads, .optional = true) \
    METRIC(whole, instructions, .optional = true) \
    METRIC(whole, data_reads, .optional = true) \
    METRIC(whole, data_writes, .optional = true) \
    METRIC(whole, sim_l1_misses, .optional = true) \
    METRIC(whole, sim_ll_misses, .optional = true) \
    METRIC(whole, sim_branch_misses, .optional = true) \
    METRIC(whole, whole_process, .optional = true)

#define SUMMARY_COLUMNS(X, T) \
    X(T, text, maze) \
    X(T, whole, rows) \
    X(T, whole, cols) \
    X(T, text, solver) \
    X(T, status, status) \
    METRIC(whole, mazes) \
    METRIC(whole, time_ns) \
    METRIC(whole, time_low_ns) \
    METRIC(whole, time_high_ns) \
    METRIC(decimal, ratio) \
    METRIC(decimal, ratio_low) \
    METRIC(decimal, ratio_high) \
    METRIC(whole, length) \
    METRIC(whole, steps) \
    METRIC(whole, max_depth) \
    METRIC(whole, stack_bytes) \
    METRIC(whole, heap_bytes) \
    METRIC(whole, allocations) \
    METRIC(whole, peak_rss_bytes) \
    METRIC(whole, page_faults) \
    METRIC(whole, cpu_ns) \
    METRIC(whole, cold_ns) \
    METRIC(whole, calibration_ns) \
    METRIC(whole, setup_ns) \
    METRIC(decimal, step_ns) \
    METRIC(decimal, length_ratio) \
    METRIC(decimal, noise) \
    METRIC(whole, rounds) \
    X(T, text, source) \
    METRIC(whole, layouts, .optional = true) \
    METRIC(decimal, disturbed, .optional = true) \
    METRIC(whole, touched_bytes, .optional = true) \
    METRIC(whole, writes_maze, .optional = true) \
    METRIC(whole, uses_threads, .optional = true) \
    METRIC(whole, remembers, .optional = true) \
    METRIC(decimal, cold_ratio, .optional = true) \
    METRIC(decimal, cold_ratio_low, .optional = true) \
    METRIC(decimal, cold_ratio_high, .optional = true) \
    METRIC(whole, instructions, .optional = true) \
    METRIC(whole, data_reads, .optional = true) \
    METRIC(whole, data_writes, .optional = true) \
    METRIC(whole, sim_l1_misses, .optional = true) \
    METRIC(whole, sim_ll_misses, .optional = true) \
    METRIC(whole, sim_branch_misses, .optional = true) \
    METRIC(whole, whole_process, .optional = true) \
    X(T, text, twin, .optional = true) \
    METRIC(decimal, twin_ratio, .optional = true) \
    METRIC(decimal, twin_ratio_low, .optional = true) \
    METRIC(decimal, twin_ratio_high, .optional = true) \
    METRIC(decimal, twin_cold_ratio, .optional = true) \
    METRIC(decimal, twin_cold_ratio_low, .optional = true) \
    METRIC(decimal, twin_cold_ratio_high, .optional = true) \
    METRIC(decimal, total_ratio, .optional = true) \
    METRIC(decimal, ratio_min, .optional = true) \
    METRIC(decimal, ratio_max, .optional = true) \
    METRIC(whole, warm_mazes, .optional = true) \
    METRIC(whole, cold_mazes, .optional = true)
// clang-format on

LIST_COLUMNS(runs_columns, sweep_row, RUNS_COLUMNS)
LIST_COLUMNS(summary_columns, sweep_row, SUMMARY_COLUMNS)
LIST_COLUMNS(fit_columns, fit_row, FIT_COLUMNS)
LIST_COLUMNS(sample_columns, sample_row, SAMPLE_COLUMNS)

static void clear_sweep_row(void *row) {
    const char *empty = intern("");
    *(sweep_row *)row =
        (sweep_row){.seed = empty, .source = empty, .twin = empty, .metrics = no_metrics()};
}

#define SWEEP_TABLE(name, list)                                                                    \
    {                                                                                              \
        .file = (name), .row_size = sizeof(sweep_row), .columns = (list),                          \
        .clear_other_fields = clear_sweep_row                                                      \
    }

const table_format runs_format = SWEEP_TABLE("runs.csv", runs_columns);
const table_format summary_format = SWEEP_TABLE("summary.csv", summary_columns);
const table_format baseline_format = SWEEP_TABLE("baseline.csv", summary_columns);
const table_format fits_format = TABLE_OF("fits.csv", fit_row, fit_columns);
const table_format samples_format = {.file = "samples.csv",
                                     .row_size = sizeof(sample_row),
                                     .columns = sample_columns,
                                     .holds_samples = true};
const table_format cold_samples_format = {.file = "cold_samples.csv",
                                          .row_size = sizeof(sample_row),
                                          .columns = sample_columns,
                                          .holds_samples = true};

const char *name_row(const sweep_row *row) {
    return intern_format("%s on %s, size %s%s%s", row->solver, row->maze,
                         show_size(row->rows, row->cols), *row->seed ? ", seed " : "", row->seed);
}

time_spread no_spread(void) {
    return (time_spread){.total = NAN, .least = NAN, .most = NAN};
}

void add_to_spread(time_spread *spread, double own_ns, double baseline_ns) {
    double ratio = own_ns / baseline_ns;
    if (!isfinite(ratio))
        return;
    spread->own_ns += own_ns;
    spread->baseline_ns += baseline_ns;
    spread->total = spread->own_ns / spread->baseline_ns;
    spread->least = fmin(spread->least, ratio);
    spread->most = fmax(spread->most, ratio);
}

const sweep_row *find_summary(const table *summary, const char *maze, double rows, double cols,
                              const char *solver) {
    const sweep_row wanted = {.maze = maze, .rows = rows, .cols = cols};
    FOR_ROWS (sweep_row, row, summary)
        if (SAME_WORKLOAD(row, &wanted) && same_text(row->solver, solver))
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
