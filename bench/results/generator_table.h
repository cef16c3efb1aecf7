/* The result file of bench-generators. docs/columns.md says what its columns mean. */
#ifndef BENCH_RESULTS_GENERATOR_TABLE_H
#define BENCH_RESULTS_GENERATOR_TABLE_H

#include "bench/results/table.h"

// clang-format off
#define GENERATOR_COLUMNS(X, T) \
    X(T, text, maze) X(T, whole, rows) X(T, whole, cols) X(T, status, status) X(T, whole, mazes) \
    X(T, whole, time_ns) X(T, whole, time_min_ns) X(T, whole, time_max_ns) X(T, decimal, cell_ns) \
    X(T, decimal, draw_ns) X(T, decimal, cell_draws) X(T, whole, peak_rss_bytes) \
    X(T, decimal, text_tile_ns) X(T, decimal, dead_end_share)
// clang-format on
ROW_STRUCT(generator_row, GENERATOR_COLUMNS);

extern const table_format generator_format;

#endif
