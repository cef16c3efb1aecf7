/* The result files that hold verdicts. docs/comparing.md says what their columns mean. */
#ifndef BENCH_RESULTS_VERDICT_TABLES_H
#define BENCH_RESULTS_VERDICT_TABLES_H

#include "bench/results/table.h"

// clang-format off
#define RACE_COLUMNS(X, T) \
    X(T, text, maze) X(T, text, solver) X(T, text, baseline) X(T, whole, sizes) \
    X(T, whole, rounds) X(T, decimal, threshold) X(T, decimal, ratio) X(T, decimal, ratio_low) \
    X(T, decimal, ratio_high) X(T, text, verdict) X(T, text, note) \
    X(T, whole, rows, .optional = true) X(T, whole, cols, .optional = true) \
    X(T, text, worst_seed, .optional = true) X(T, decimal, worst_ratio, .optional = true)
// clang-format on
ROW_STRUCT(race_row, RACE_COLUMNS);

extern const table_format race_format;

/* A claim is a count or a ratio, and leaves the other's columns empty. */
// clang-format off
#define CLAIM_COLUMNS(X, T) \
    X(T, text, claim) X(T, text, metric) X(T, text, verdict) \
    X(T, whole, earlier_count) X(T, whole, count) \
    X(T, decimal, earlier_ratio) X(T, decimal, earlier_ratio_low) X(T, decimal, earlier_ratio_high) \
    X(T, decimal, ratio) X(T, decimal, ratio_low) X(T, decimal, ratio_high) X(T, text, note)
// clang-format on
ROW_STRUCT(claim_row, CLAIM_COLUMNS);

extern const table_format claims_format;

#endif
