/* The result files of a stress run. docs/columns.md says what their columns mean. */
#ifndef BENCH_RUNS_STRESS_TABLES_H
#define BENCH_RUNS_STRESS_TABLES_H

#include "bench/results/table.h"

// clang-format off
#define LIMIT_COLUMNS(X, T) \
    X(T, text, solver) X(T, text, build) X(T, whole, stack_limit_bytes) X(T, whole, max_depth) \
    X(T, decimal, bytes_per_level) X(T, status, status)

#define OVERFLOW_COLUMNS(X, T) \
    X(T, text, maze) X(T, whole, rows) X(T, whole, cols) X(T, text, solver) \
    X(T, whole, stack_limit_bytes) X(T, whole, mazes) X(T, whole, finished) \
    X(T, whole, overflowed) X(T, whole, timed_out) X(T, whole, out_of_memory) X(T, whole, faulty) \
    X(T, text, overflow_seed) X(T, whole, max_depth) X(T, whole, max_depth_min) \
    X(T, whole, max_depth_max)
// clang-format on
ROW_STRUCT(limit_row, LIMIT_COLUMNS);
ROW_STRUCT(overflow_row, OVERFLOW_COLUMNS);

extern const table_format limits_format, overflow_format;

/* NULL if there is none. */
const limit_row *find_default_limit(const table *limits, const char *solver,
                                    double stack_limit_bytes);

#endif
