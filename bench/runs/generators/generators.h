/* The run behind `mazebench bench-generators`: time and peak memory of each family. */
#ifndef BENCH_RUNS_GENERATORS_GENERATORS_H
#define BENCH_RUNS_GENERATORS_GENERATORS_H

#include "bench/measure/mazes.h"
#include "bench/runs/kind.h"

typedef struct {
    strings families;
    size_list sizes;
    uint64_t seed;
    size_t mazes;
} generator_plan;

// clang-format off
#define GENERATOR_COLUMNS(X, T) \
    X(T, text, maze) X(T, whole, rows) X(T, whole, cols) X(T, status, status) X(T, whole, mazes) \
    X(T, whole, time_ns) X(T, whole, time_min_ns) X(T, whole, time_max_ns) X(T, decimal, cell_ns) \
    X(T, decimal, draw_ns) X(T, decimal, cell_draws) X(T, whole, peak_rss_bytes) \
    X(T, decimal, text_tile_ns) X(T, decimal, dead_end_share)
// clang-format on
ROW_STRUCT(generator_row, GENERATOR_COLUMNS);

extern const table_format generator_format;
extern const run_kind generators_kind;

void digest_generators(const run_folder *results, digest *out);

#endif
