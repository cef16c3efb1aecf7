/* The typical ratio of paired samples, as a trimmed mean of logarithms. The standard error is Tukey
 * and McLaughlin's: the standard error of the winsorised values, divided by the share that was
 * kept. Trimming removes the pairs in which the machine changed its speed between the two samples.
 */
#include "bench/support/statistics.h"

#include "bench/support/support.h"

#include <math.h>
#include <stdlib.h>

enum {
    TRIMMED_PART = 5, /* a fifth at each end */
    LEAST_TO_TRIM = 16
};

static trimmed_mean trim(sample_grid ratios) {
    numbers logs = {0};
    for (size_t i = 0; i < ratios.rounds * ratios.mazes; i++)
        if (ratios.values[i] > 0)
            APPEND(&logs, log(ratios.values[i]));
    return take_trimmed_mean(&logs, logs.count < LEAST_TO_TRIM ? 0 : logs.count / TRIMMED_PART);
}

typedef struct {
    double sum, count;
} tally;

static void add_to_tally(tally *total, double value) {
    total->sum += value;
    total->count++;
}

static double mean_of(tally total) {
    return total.sum / total.count;
}

/* Returns a tally of the winsorised logarithms for each unit, which is a round or a batch. The
 * caller frees the array. */
static tally *tally_units(sample_grid ratios, trimmed_mean kept, bool by_round) {
    tally *units = alloc_zeroed(by_round ? ratios.rounds : ratios.batches, sizeof *units);
    for (size_t round = 0; round < ratios.rounds; round++)
        for (size_t maze = 0; maze < ratios.mazes; maze++) {
            double ratio = ratios.values[round * ratios.mazes + maze];
            if (ratio > 0)
                add_to_tally(&units[by_round ? round : maze % ratios.batches],
                             fmin(fmax(log(ratio), kept.least), kept.most));
        }
    return units;
}

/* Returns half the width of the interval, as a logarithm. Units that are `period` apart form a
 * stratum, and each unit is compared with the others of its stratum. Returns NaN unless there are
 * enough units, and every stratum has the same number of them, at least 2. */
static double half_width(const tally *units, size_t count, size_t period, double kept_share) {
    tally *strata = alloc_zeroed(period, sizeof *strata);
    for (size_t i = 0; i < count; i++)
        if (units[i].count > 0)
            add_to_tally(&strata[i % period], mean_of(units[i]));
    double squares = 0;
    for (size_t i = 0; i < count; i++)
        if (units[i].count > 0)
            squares += pow(mean_of(units[i]) - mean_of(strata[i % period]), 2);
    bool is_balanced = strata[0].count >= 2;
    for (size_t i = 0; i < period; i++)
        is_balanced &= strata[i].count == strata[0].count;
    double measured = strata[0].count * (double)period;
    free(strata);
    if (!is_balanced || measured < (double)LEAST_FOR_INTERVAL)
        return NAN;
    double degrees = measured - (double)period;
    double standard_error = sqrt(squares / degrees / measured) / kept_share;
    return critical_value((size_t)ceil(degrees * kept_share), USUAL_TAIL) * standard_error;
}

static double half_width_over(sample_grid ratios, trimmed_mean kept, bool by_round, size_t period) {
    size_t count = by_round ? ratios.rounds : ratios.batches;
    tally *units = tally_units(ratios, kept, by_round);
    double half = half_width(units, count, period, kept.kept_share);
    if (isnan(half))
        half = half_width(units, count, 1, kept.kept_share);
    free(units);
    return half;
}

estimate balanced_ratio(sample_grid ratios, size_t period) {
    trimmed_mean kept = trim(ratios);
    bool is_lone_maze = ratios.mazes == 1;
    double half = half_width_over(ratios, kept, is_lone_maze, period);
    /* A change in the machine that lasts for a round moves every batch alike. */
    if (!is_lone_maze && !isnan(half))
        half = fmax(half, half_width_over(ratios, kept, true, 1));
    return ratio_from_log(kept.mean, half);
}

estimate ratio_from_log(double log_ratio, double half_width) {
    return (estimate){.value = exp(log_ratio),
                      .low = exp(log_ratio - half_width),
                      .high = exp(log_ratio + half_width)};
}

estimate with_added_error(estimate ratio, double share) {
    double half = hypot(log(ratio.high / ratio.value), log1p(share));
    return ratio_from_log(log(ratio.value), half);
}
