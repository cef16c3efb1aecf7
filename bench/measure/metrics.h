/* The table of metrics: every figure that a solve, a row of runs.csv or a row of summary.csv has.
 *
 * To add one, put a row at the end, and set the field in the pass that the row names (passes.c).
 * Then add it at the end of the column lists in results/sweep_tables.c. docs/columns.md says what
 * each metric means. */
#ifndef BENCH_MEASURE_METRICS_H
#define BENCH_MEASURE_METRICS_H

#include "bench/support/statistics.h"
#include <stdbool.h>
#include <stddef.h>

/* The ways to run a solver. Each has instruments that would disturb the others. */
typedef enum {
    PASS_ANSWER = 1,    /* plain code, and no instrument */
    PASS_COLD = 2,      /* plain code, once, on a fresh heap and stack */
    PASS_COUNT = 4,     /* traced code where there is any, with the heap counted */
    PASS_TIMED = 8,     /* plain code: a warm-up, then under the clock */
    PASS_CALLGRIND = 16 /* plain code: a warm-up, then on Callgrind's simulated processor */
} pass_kind;

/* How summary.csv gets a figure from the rows of runs.csv. */
typedef enum {
    SUMMARY_NONE,     /* The metric is not in summary.csv. */
    SUMMARY_MEDIAN,   /* over the mazes */
    SUMMARY_GREATEST, /* over the mazes */
    SUMMARY_COMPUTED  /* by the sweep, from its samples */
} summary_rule;

typedef struct {
    const char *name;
    size_t offset;   /* in `metrics` */
    unsigned passes; /* the passes that measure it; the parts from two passes are added up */
    summary_rule summary;
    bool fitted; /* whether fits.csv gives its growth with size */
} metric;

// clang-format off
#define METRICS(X) \
    X(length,          .passes = PASS_COLD,  .summary = SUMMARY_MEDIAN) \
    X(shortest_length, .passes = PASS_COLD,  .summary = SUMMARY_NONE) \
    X(time_ns,         .passes = PASS_TIMED, .summary = SUMMARY_COMPUTED, .fitted = true) \
    X(steps,           .passes = PASS_COUNT, .summary = SUMMARY_MEDIAN, .fitted = true) \
    X(max_depth,       .passes = PASS_COUNT, .summary = SUMMARY_MEDIAN, .fitted = true) \
    X(stack_bytes,     .passes = PASS_COLD,  .summary = SUMMARY_MEDIAN, .fitted = true) \
    X(heap_bytes,      .passes = PASS_COUNT, .summary = SUMMARY_MEDIAN, .fitted = true) \
    X(allocations,     .passes = PASS_COUNT, .summary = SUMMARY_MEDIAN) \
    X(peak_rss_bytes,  .passes = PASS_COLD,  .summary = SUMMARY_MEDIAN) \
    X(page_faults,     .passes = PASS_COLD,  .summary = SUMMARY_MEDIAN) \
    X(cold_ns,         .passes = PASS_COLD,  .summary = SUMMARY_MEDIAN) \
    X(cpu_ns,          .passes = PASS_COLD | PASS_TIMED, .summary = SUMMARY_MEDIAN) \
    X(calibration_ns,  .passes = PASS_TIMED, .summary = SUMMARY_MEDIAN) \
    X(repeats,         .summary = SUMMARY_NONE) \
    X(time_min_ns,     .summary = SUMMARY_NONE) \
    X(time_max_ns,     .summary = SUMMARY_NONE) \
    X(mazes,           COMPUTED) \
    X(rounds,          COMPUTED) \
    X(time_low_ns,     COMPUTED) \
    X(time_high_ns,    COMPUTED) \
    X(setup_ns,        COMPUTED) \
    X(ratio,           COMPUTED) \
    X(ratio_low,       COMPUTED) \
    X(ratio_high,      COMPUTED) \
    X(step_ns,         COMPUTED) \
    X(length_ratio,    COMPUTED) \
    X(noise,           COMPUTED) \
    X(layouts,         COMPUTED) \
    X(disturbed,       COMPUTED) \
    X(touched_bytes,   .passes = PASS_COLD | PASS_COUNT, .summary = SUMMARY_MEDIAN) \
    X(writes_maze,     .passes = PASS_COLD,  .summary = SUMMARY_GREATEST) \
    X(uses_threads,    .passes = PASS_COLD,  .summary = SUMMARY_GREATEST) \
    X(remembers,       COMPUTED) \
    X(cold_ratio,      COMPUTED) \
    X(cold_ratio_low,  COMPUTED) \
    X(cold_ratio_high, COMPUTED) \
    X(instructions,      .passes = PASS_CALLGRIND, .summary = SUMMARY_MEDIAN) \
    X(data_reads,        .passes = PASS_CALLGRIND, .summary = SUMMARY_MEDIAN) \
    X(data_writes,       .passes = PASS_CALLGRIND, .summary = SUMMARY_MEDIAN) \
    X(sim_l1_misses,     .passes = PASS_CALLGRIND, .summary = SUMMARY_MEDIAN) \
    X(sim_ll_misses,     .passes = PASS_CALLGRIND, .summary = SUMMARY_MEDIAN) \
    X(sim_branch_misses, .passes = PASS_CALLGRIND, .summary = SUMMARY_MEDIAN) \
    X(whole_process,   .passes = PASS_COLD,  .summary = SUMMARY_GREATEST) \
    X(twin_ratio,           COMPUTED) \
    X(twin_ratio_low,       COMPUTED) \
    X(twin_ratio_high,      COMPUTED) \
    X(twin_cold_ratio,      COMPUTED) \
    X(twin_cold_ratio_low,  COMPUTED) \
    X(twin_cold_ratio_high, COMPUTED) \
    X(total_ratio, COMPUTED) \
    X(ratio_min,   COMPUTED) \
    X(ratio_max,   COMPUTED) \
    X(warm_mazes, COMPUTED) \
    X(cold_mazes, COMPUTED)
// clang-format on

/* A figure that was not measured is NaN. */
typedef struct {
#define METRIC_FIELD(name, ...) double name;
    METRICS(METRIC_FIELD)
} metrics;

/* These return a row of the table, or NULL for an index past the end or an unknown name. */
const metric *metric_at(size_t index);
const metric *metric_find(const char *name);

double metric_get(const metrics *figures, const metric *which);
void metric_set(metrics *figures, const metric *which, double value);

/* These get and set a metric together with its bounds. For example, ratio has ratio_low and
 * ratio_high, and time_ns has time_low_ns and time_high_ns. */
estimate estimate_in(const metrics *figures, const char *name);
void set_estimate(metrics *figures, const char *name, estimate found);

/* Returns metrics that are all NaN. */
metrics no_metrics(void);

/* Combines what the cold pass and the counting pass measured on the same maze. */
metrics join_passes(const metrics *cold, const metrics *counted);

#endif
