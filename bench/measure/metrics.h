/* The table of metrics: every figure that a solve, a row of runs.csv or a row of summary.csv has.
 *
 * To add one, put a row at the end, and set the field in the pass that the row names (passes.c).
 * It then reaches both files as their last column. docs/columns.md says what each means. */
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
    SUMMARY_NONE,     /* it is not in summary.csv */
    SUMMARY_MEDIAN,   /* over the mazes */
    SUMMARY_GREATEST, /* over the mazes */
    SUMMARY_COMPUTED  /* by the sweep, from its samples */
} summary_rule;

typedef struct {
    const char *name;
    size_t offset;   /* in `metrics` */
    unsigned passes; /* those that read it; where two do, each reads a part and the parts add up */
    summary_rule summary;
    bool summary_only; /* it is not in runs.csv */
    bool decimal;      /* it need not be a whole number */
    bool fitted;       /* fits.csv has its growth with size */
    bool optional;     /* older runs lack it */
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
    X(ratio,           COMPUTED, .decimal = true) \
    X(ratio_low,       COMPUTED, .decimal = true) \
    X(ratio_high,      COMPUTED, .decimal = true) \
    X(step_ns,         COMPUTED, .decimal = true) \
    X(length_ratio,    COMPUTED, .decimal = true) \
    X(noise,           COMPUTED, .decimal = true) \
    X(layouts,         COMPUTED, .optional = true) \
    X(disturbed,       COMPUTED, .optional = true, .decimal = true) \
    X(touched_bytes,   .passes = PASS_COLD | PASS_COUNT, .summary = SUMMARY_MEDIAN, .optional = true) \
    X(writes_maze,     .passes = PASS_COLD,  .summary = SUMMARY_GREATEST, .optional = true) \
    X(uses_threads,    .passes = PASS_COLD,  .summary = SUMMARY_GREATEST, .optional = true) \
    X(remembers,       COMPUTED, .optional = true) \
    X(cold_ratio,      COMPUTED, .optional = true, .decimal = true) \
    X(cold_ratio_low,  COMPUTED, .optional = true, .decimal = true) \
    X(cold_ratio_high, COMPUTED, .optional = true, .decimal = true) \
    X(instructions,      .passes = PASS_CALLGRIND, .summary = SUMMARY_MEDIAN, .optional = true) \
    X(data_reads,        .passes = PASS_CALLGRIND, .summary = SUMMARY_MEDIAN, .optional = true) \
    X(data_writes,       .passes = PASS_CALLGRIND, .summary = SUMMARY_MEDIAN, .optional = true) \
    X(sim_l1_misses,     .passes = PASS_CALLGRIND, .summary = SUMMARY_MEDIAN, .optional = true) \
    X(sim_ll_misses,     .passes = PASS_CALLGRIND, .summary = SUMMARY_MEDIAN, .optional = true) \
    X(sim_branch_misses, .passes = PASS_CALLGRIND, .summary = SUMMARY_MEDIAN, .optional = true) \
    X(whole_process,   .passes = PASS_COLD,  .summary = SUMMARY_GREATEST, .optional = true) \
    X(twin_ratio,           COMPUTED, .optional = true, .decimal = true) \
    X(twin_ratio_low,       COMPUTED, .optional = true, .decimal = true) \
    X(twin_ratio_high,      COMPUTED, .optional = true, .decimal = true) \
    X(twin_cold_ratio,      COMPUTED, .optional = true, .decimal = true) \
    X(twin_cold_ratio_low,  COMPUTED, .optional = true, .decimal = true) \
    X(twin_cold_ratio_high, COMPUTED, .optional = true, .decimal = true) \
    X(total_ratio, COMPUTED, .optional = true, .decimal = true) \
    X(ratio_min,   COMPUTED, .optional = true, .decimal = true) \
    X(ratio_max,   COMPUTED, .optional = true, .decimal = true)
// clang-format on

/* A figure that was not measured is NaN. */
typedef struct {
#define METRIC_FIELD(name, ...) double name;
    METRICS(METRIC_FIELD)
} metrics;

/* The rows of the table; NULL past the last, or if there is none of that name. */
const metric *metric_at(size_t index);
const metric *metric_find(const char *name);

double metric_get(const metrics *figures, const metric *which);
void metric_set(metrics *figures, const metric *which, double value);

/* A metric with the bounds that it has: ratio with ratio_low and ratio_high, and time_ns with
 * time_low_ns and time_high_ns. */
estimate estimate_in(const metrics *figures, const char *name);
void set_estimate(metrics *figures, const char *name, estimate found);

/* All NaN. */
metrics no_metrics(void);

/* What some passes read of one solve, put together. `cold` and `counted` are the two passes'. */
metrics join_passes(const metrics *cold, const metrics *counted);

#endif
