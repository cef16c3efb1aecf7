/* The tables that `make styles` and `make languages` gather from their runs. Scripts write them,
 * and `report` reads them to draw their charts. */
#ifndef BENCH_RESULTS_STUDY_TABLES_H
#define BENCH_RESULTS_STUDY_TABLES_H

#include "bench/results/table.h"

// clang-format off
#define STYLE_COLUMNS(X, T) \
    X(T, text, pair) X(T, text, compiler) X(T, text, version) X(T, text, level) X(T, text, maze) \
    X(T, whole, side) X(T, decimal, ratio) X(T, decimal, ratio_low) X(T, decimal, ratio_high) \
    X(T, decimal, cold_ratio) X(T, decimal, cold_ratio_low) X(T, decimal, cold_ratio_high) \
    X(T, decimal, step_ratio)

#define LANGUAGE_COLUMNS(X, T) \
    X(T, text, language) X(T, text, version) X(T, whole, max_depth) X(T, whole, max_depth_high) \
    X(T, text, cause) X(T, whole, safe_side) \
    X(T, decimal, ratio) X(T, decimal, ratio_low) X(T, decimal, ratio_high) \
    X(T, whole, stack_time_ns) X(T, whole, stack_setup_ns)
// clang-format on
ROW_STRUCT(style_row, STYLE_COLUMNS);
ROW_STRUCT(language_row, LANGUAGE_COLUMNS);

extern const table_format styles_format, languages_format;

#endif
