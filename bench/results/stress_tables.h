/* The result files of a stress run. docs/stress.md says what their columns mean. */
#ifndef BENCH_RESULTS_STRESS_TABLES_H
#define BENCH_RESULTS_STRESS_TABLES_H

#include "bench/results/table.h"

#include <math.h>

// clang-format off
#define LIMIT_COLUMNS(X, T) \
    X(T, text, solver) X(T, text, build) X(T, whole, stack_limit_bytes) X(T, whole, max_depth) \
    X(T, decimal, bytes_per_level) X(T, status, status) \
    X(T, whole, depth_limit, .optional = true) X(T, text, probe, .optional = true) \
    X(T, whole, longest_probe, .optional = true) X(T, whole, uses_threads, .optional = true) \
    X(T, whole, whole_process, .optional = true) X(T, whole, max_depth_high, .optional = true) \
    X(T, text, cause, .optional = true)

#define OVERFLOW_COLUMNS(X, T) \
    X(T, text, maze) X(T, whole, rows) X(T, whole, cols) X(T, text, solver) \
    X(T, whole, stack_limit_bytes) X(T, whole, mazes) X(T, whole, finished) \
    X(T, whole, overflowed) X(T, whole, timed_out) X(T, whole, out_of_memory) X(T, whole, faulty) \
    X(T, text, overflow_seed) X(T, whole, max_depth) X(T, whole, max_depth_min) \
    X(T, whole, max_depth_max) \
    X(T, whole, depth_limit, .optional = true) X(T, whole, overflow_tiles, .optional = true) \
    X(T, whole, stack_bytes, .optional = true) X(T, whole, margin, .optional = true) \
    X(T, whole, shortfall, .optional = true) X(T, whole, uses_threads, .optional = true)

#define SAFETY_COLUMNS(X, T) \
    X(T, text, solver) X(T, whole, stack_limit_bytes) X(T, whole, depth_limit) \
    X(T, whole, allowance_bytes) X(T, whole, derived_side) X(T, whole, safe_side) \
    X(T, text, verdict) X(T, text, witness) X(T, whole, witness_rows) X(T, whole, witness_cols)
// clang-format on
ROW_STRUCT(limit_row, LIMIT_COLUMNS);
ROW_STRUCT(overflow_row, OVERFLOW_COLUMNS);
ROW_STRUCT(safety_row, SAFETY_COLUMNS);

/* Three tables have overflow_rows: the ladder of sizes, the sizes tried near each limit, and the
 * user's files. */
extern const table_format limits_format, overflow_format, edges_format, files_format, safety_format;

/* A run's limits are all in bytes of stack, or all in calls. These serve any of the three rows. */
#define IN_CALLS(row) (!isnan((row)->depth_limit))
#define LIMIT_OF(row) (IN_CALLS(row) ? (row)->depth_limit : (row)->stack_limit_bytes)

static inline double maze_tiles(const overflow_row *row) {
    return row->rows * row->cols;
}

static inline bool all_finished(const overflow_row *row) {
    return row->finished == row->mazes;
}

/* The most that one of the row's mazes needed, in the unit of its limit. NaN if unknown. */
static inline double need_of(const overflow_row *row) {
    return IN_CALLS(row) ? row->max_depth_max : row->stack_bytes;
}

/* What is left of the limit, negative if it is passed. No column is negative, so it takes two. */
static inline double margin_of(const overflow_row *row) {
    return row->margin - row->shortfall;
}

static inline void set_margin(overflow_row *row, double margin) {
    row->margin = margin < 0 ? 0 : margin;
    row->shortfall = margin >= 0 ? 0 : -margin;
}

/* The row of the build that solved the mazes; NULL if there is none. */
const limit_row *find_default_limit(const table *limits, const char *solver, double limit);

#endif
