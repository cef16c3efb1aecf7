/* The result files of a stress run. docs/stress.md says what their columns mean. */
#ifndef BENCH_RESULTS_STRESS_TABLES_H
#define BENCH_RESULTS_STRESS_TABLES_H

#include "bench/measure/limit/limit.h"
#include "bench/results/table.h"

#include <math.h>

// clang-format off
#define LIMIT_COLUMNS(X, T) \
    X(T, text, solver) X(T, text, build) X(T, whole, stack_limit_bytes) X(T, whole, max_depth) \
    X(T, decimal, bytes_per_level) X(T, status, status) \
    X(T, whole, depth_limit, .optional = true) X(T, text, probe, .optional = true) \
    X(T, whole, longest_probe, .optional = true) X(T, whole, uses_threads, .optional = true) \
    X(T, whole, whole_process, .optional = true) X(T, whole, max_depth_high, .optional = true) \
    X(T, text, cause, .optional = true) X(T, whole, solves_mazes, .optional = true)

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
    X(T, text, verdict) X(T, text, witness) X(T, whole, witness_rows) X(T, whole, witness_cols) \
    X(T, text, probe, .optional = true) X(T, decimal, cost_per_tile, .optional = true) \
    X(T, whole, shapes_tried, .optional = true) X(T, text, failure, .optional = true) \
    X(T, text, borderless_failure, .optional = true) X(T, text, build, .optional = true) \
    X(T, whole, mazes_tried, .optional = true) X(T, whole, required_rows, .optional = true) \
    X(T, whole, required_cols, .optional = true) X(T, whole, required_is_safe, .optional = true) \
    X(T, text, overflow_file, .optional = true) X(T, whole, overflow_side, .optional = true)
// clang-format on
ROW_STRUCT(limit_row, LIMIT_COLUMNS);
ROW_STRUCT(overflow_row, OVERFLOW_COLUMNS);
ROW_STRUCT(safety_row, SAFETY_COLUMNS);

/* Three tables hold overflow_rows: the growing sizes, the sizes tried near each limit, and the
 * user's files. */
extern const table_format limits_format, overflow_format, edges_format, files_format, safety_format;

/* Each type of row holds its limit in two columns. A stack of 0 bytes means an unlimited stack. */
#define LIMIT_IN(row) limit_from_columns((row)->stack_limit_bytes, (row)->depth_limit)
recursion_limit limit_from_columns(double stack_limit_bytes, double depth_limit);
double stack_limit_column(recursion_limit limit);
double depth_limit_column(recursion_limit limit);

static inline double maze_tiles(const overflow_row *row) {
    return row->rows * row->cols;
}

static inline bool all_finished(const overflow_row *row) {
    return row->finished == row->mazes;
}

/* Returns the most that any of the row's mazes needed, in the unit of its limit, or NaN if that is
 * unknown. */
static inline double need_of(const overflow_row *row) {
    return need_under(LIMIT_IN(row), row->stack_bytes, row->max_depth_max);
}

/* Returns what is left of the limit, which is negative if the limit was passed. No column may be
 * negative, so the figure is stored in two columns. */
static inline double margin_of(const overflow_row *row) {
    return row->margin - row->shortfall;
}

/* Stores a margin in the two columns that margin_of reads. */
static inline void set_margin(overflow_row *row, double margin) {
    row->margin = margin < 0 ? 0 : margin;
    row->shortfall = margin >= 0 ? 0 : -margin;
}

static inline bool has_verdict(const safety_row *row, const char *verdict) {
    return same_text(row->verdict, verdict);
}

/* Returns whether the row calls every maze of that side safe. */
static inline bool is_safe_at(const safety_row *row, double side) {
    return has_verdict(row, VERDICT_NO_RECURSION) || side <= row->safe_side;
}

/* Returns whether the size from --require-safe is safe. `required_side` is that size's longer side.
 * A size that is not square can be safe although a square of its longer side is not. */
static inline bool meets_requirement(const safety_row *row, double required_side) {
    return is_safe_at(row, required_side) || row->required_is_safe > 0;
}

#endif
