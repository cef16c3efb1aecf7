/* Changes in time between two runs that were not interleaved.
 *
 * Each size is timed at a moment of its own, and all its mazes share the machine's state at that
 * moment. So no one size can show that noise. It shows in how the sizes of a family disagree, and a
 * family with a single size borrows it from the others. */
#include "bench/gate/compare.h"

#include <math.h>
#include <stdlib.h>

#define NORMAL_95 1.96

/* All three are half-widths of 95% intervals, as logarithms. */
#define LEAST_RUN_NOISE 0.03  /* what a whole run shares, and the calibration loop does not feel */
#define LEAST_SIZE_NOISE 0.04 /* what the mazes of one size share */
#define DRIFT_DOUBT 0.25      /* a share of the drift that was taken out */

/* A family and solver: one value for each size, all as logarithms. */
typedef struct {
    const sweep_row *row;
    numbers ratios;
    double sampling_squares; /* the sum of each size's own half-width, squared */
    double drift_sum;
} series_change;

static double log_drift(row_pair rows) {
    double drift = log(rows.after->metrics.calibration_ns / rows.before->metrics.calibration_ns);
    return isfinite(drift) ? drift : 0;
}

static double median_log_drift(pair_list pairs) {
    numbers drifts = {0};
    for (size_t i = 0; i < pairs.count; i++)
        APPEND(&drifts, log_drift(pairs.items[i]));
    return take_median(&drifts);
}

/* Half the width of a run's own interval, for a size with too few mazes to give one. */
static double own_uncertainty(const run_record *results, const sweep_row *row) {
    const sweep_row *summary = find_summary(table_in(results, &summary_format), row->maze,
                                            row->rows, row->cols, row->solver);
    if (summary && summary->metrics.mazes == 1 && !isnan(summary->metrics.time_low_ns))
        return log(summary->metrics.time_high_ns / summary->metrics.time_low_ns) / 2;
    return fmax(log(row->metrics.time_max_ns / row->metrics.time_min_ns) / 2, 0);
}

static void add_size(const run_record *before, const run_record *after, pair_list size,
                     series_change *series) {
    numbers ratios = {0};
    for (size_t i = 0; i < size.count; i++) {
        row_pair rows = size.items[i];
        double slowdown = rows.after->metrics.time_ns / rows.before->metrics.time_ns;
        APPEND(&ratios, log(slowdown) - log_drift(rows));
    }
    estimate ratio = median_interval(ratios.items, ratios.count, 1);
    free(ratios.items);
    double half_width = (ratio.high - ratio.low) / 2;
    if (isnan(half_width))
        half_width = hypot(own_uncertainty(before, size.items->before),
                           own_uncertainty(after, size.items->after));
    APPEND(&series->ratios, ratio.value);
    series->sampling_squares += half_width * half_width;
    series->drift_sum += median_log_drift(size);
}

/* How far one size's ratio strays by chance. A real change can differ by size too, so this goes by
 * the median difference of neighbouring sizes, which a few real ones do not move. */
static double size_noise(const series_change *all, size_t count) {
    const double half_width_per_median = NORMAL_95 / (0.6745 * M_SQRT2); /* for normal noise */
    numbers differences = {0};
    for (const series_change *series = all; series < all + count; series++)
        for (size_t i = 1; i < series->ratios.count; i++)
            APPEND(&differences, fabs(series->ratios.items[i] - series->ratios.items[i - 1]));
    return fmax(LEAST_SIZE_NOISE, half_width_per_median * take_median(&differences));
}

static estimate pool_sizes(const series_change *series, double noise_per_size) {
    double sizes = (double)series->ratios.count;
    estimate mean = mean_interval(series->ratios.items, series->ratios.count);
    /* Three views of one noise, so the widest stands, and Student's allowance would count twice. */
    double own_scatter = (mean.high - mean.value) * NORMAL_95 / student(series->ratios.count - 1);
    double expected = fmax(sqrt(series->sampling_squares) / sizes, noise_per_size / sqrt(sizes));
    double shared = hypot(LEAST_RUN_NOISE, DRIFT_DOUBT * series->drift_sum / sizes);
    double half_width = hypot(fmax(own_scatter, expected), shared);
    return ratio_from_log(mean.value, half_width);
}

static change_verdict judge_time(estimate ratio, double threshold) {
    if (ratio.low > 1 + threshold)
        return CHANGE_PAST_THRESHOLD;
    if (ratio.low > 1)
        return CHANGE_RISE;
    return ratio.high < 1 ? CHANGE_FALL : CHANGE_NONE;
}

void compare_times(const run_record *before, const run_record *after, pair_list pairs,
                   gate_rules rules, comparison *result) {
    result->drift = exp(median_log_drift(pairs));
    series_change *all = zeroed(pairs.count, sizeof *all);
    size_t count = 0;
    for (; pairs.count > 0; count++) {
        pair_list series = take_series(&pairs);
        all[count].row = series.items->after;
        while (series.count > 0)
            add_size(before, after, take_size(&series), &all[count]);
    }
    double noise_per_size = size_noise(all, count);
    for (const series_change *series = all; series < all + count; series++) {
        estimate ratio = pool_sizes(series, noise_per_size);
        result->changes[result->change_count++] =
            (figure_change){.maze = series->row->maze,
                            .solver = series->row->solver,
                            .sizes = series->ratios.count,
                            .ratio = ratio,
                            .verdict = judge_time(ratio, rules.threshold)};
        free(series->ratios.items);
    }
    free(all);
}
