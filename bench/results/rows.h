/* The columns of every result file. Each list makes both the row's struct and the file's header.
 * docs/columns.md says what they mean. A new column goes at the end of its list. */
#ifndef BENCH_RESULTS_ROWS_H
#define BENCH_RESULTS_ROWS_H

#include "bench/results/table.h"

// clang-format off
#define RUN_COLUMNS(X, T) \
    X(T, text, maze) X(T, whole, rows) X(T, whole, cols) X(T, text, seed) X(T, text, solver) \
    X(T, status, status) X(T, whole, length) COUNTER_COLUMNS(X, T) X(T, whole, repeats) \
    X(T, whole, time_ns) X(T, whole, time_min_ns) X(T, whole, time_max_ns) X(T, whole, cpu_ns) \
    X(T, whole, cold_ns) X(T, whole, calibration_ns) X(T, whole, shortest_length)

#define COUNTER_COLUMNS(X, T) \
    X(T, whole, steps) X(T, whole, max_depth) X(T, whole, stack_bytes) X(T, whole, heap_bytes) \
    X(T, whole, allocations) X(T, whole, peak_rss_bytes) X(T, whole, page_faults)

#define SUMMARY_COLUMNS(X, T) \
    X(T, text, maze) X(T, whole, rows) X(T, whole, cols) X(T, text, solver) X(T, status, status) \
    X(T, whole, mazes) X(T, whole, time_ns) X(T, whole, time_low_ns) X(T, whole, time_high_ns) \
    X(T, decimal, ratio) X(T, decimal, ratio_low) X(T, decimal, ratio_high) X(T, whole, length) \
    COUNTER_COLUMNS(X, T) X(T, whole, cpu_ns) X(T, whole, cold_ns) X(T, whole, calibration_ns) \
    X(T, whole, setup_ns) X(T, decimal, step_ns) X(T, decimal, length_ratio) X(T, decimal, noise) \
    X(T, whole, rounds) X(T, text, source)

#define FIT_COLUMNS(X, T) \
    X(T, text, maze) X(T, text, solver) X(T, text, metric) X(T, decimal, exponent) \
    X(T, decimal, exponent_low) X(T, decimal, exponent_high) X(T, whole, sizes)

#define LIMIT_COLUMNS(X, T) \
    X(T, text, solver) X(T, text, build) X(T, whole, stack_limit_bytes) X(T, whole, max_depth) \
    X(T, decimal, bytes_per_level) X(T, status, status)

#define OVERFLOW_COLUMNS(X, T) \
    X(T, text, maze) X(T, whole, rows) X(T, whole, cols) X(T, text, solver) \
    X(T, whole, stack_limit_bytes) X(T, whole, mazes) X(T, whole, finished) \
    X(T, whole, overflowed) X(T, whole, timed_out) X(T, whole, out_of_memory) X(T, whole, faulty) \
    X(T, text, overflow_seed) X(T, whole, max_depth) X(T, whole, max_depth_min) \
    X(T, whole, max_depth_max)

#define GENERATOR_COLUMNS(X, T) \
    X(T, text, maze) X(T, whole, rows) X(T, whole, cols) X(T, status, status) X(T, whole, mazes) \
    X(T, whole, time_ns) X(T, whole, time_min_ns) X(T, whole, time_max_ns) X(T, decimal, cell_ns) \
    X(T, decimal, draw_ns) X(T, decimal, cell_draws) X(T, whole, peak_rss_bytes) \
    X(T, decimal, text_tile_ns) X(T, decimal, dead_end_share)
// clang-format on

#define FIELD(type, kind, name) kind##_field name;

typedef struct {
    RUN_COLUMNS(FIELD, )
} run_row;
typedef struct {
    SUMMARY_COLUMNS(FIELD, )
} summary_row;
typedef struct {
    FIT_COLUMNS(FIELD, )
} fit_row;
typedef struct {
    LIMIT_COLUMNS(FIELD, )
} limit_row;
typedef struct {
    OVERFLOW_COLUMNS(FIELD, )
} overflow_row;
typedef struct {
    GENERATOR_COLUMNS(FIELD, )
} generator_row;

extern const table_format run_format, summary_format, baseline_format, fit_format, limit_format,
    overflow_format, generator_format;

/* Whether two rows are of one family and size. */
#define SAME_POINT(a, b)                                                                           \
    ((a)->maze == (b)->maze && (a)->rows == (b)->rows && (a)->cols == (b)->cols)

/* NULL if there is none. */
const summary_row *find_summary(const table *summary, const char *maze, double rows, double cols,
                                const char *solver);
const fit_row *find_fit(const table *fits, const char *maze, const char *solver,
                        const char *metric);
const limit_row *find_default_limit(const table *limits, const char *solver,
                                    double stack_limit_bytes);

#endif
