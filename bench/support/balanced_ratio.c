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
    /* The extremes of a few mazes are real, and trimming them would narrow the interval falsely.
     * On one maze they can only be the machine's noise, so trimming starts sooner. */
    LEAST_MAZES_TO_TRIM = 16,
    LEAST_ROUNDS_TO_TRIM = 8
};

typedef struct {
    const paired_ratio *items;
    size_t count;
} pair_list;

static trimmed_mean trim(pair_list pairs, size_t least_to_trim) {
    numbers logs = {0};
    FOR_EACH (pair, &pairs)
        if (pair->ratio > 0)
            APPEND(&logs, log(pair->ratio));
    return take_trimmed_mean(&logs, logs.count < least_to_trim ? 0 : logs.count / TRIMMED_PART);
}

/* The winsorised logarithms of one round or one batch. Units are independent of each other. */
typedef struct {
    double sum, pairs;
} unit;

typedef ARRAY_OF(unit) unit_list;

/* The caller frees the items. A unit that has no pairs is left zero. */
static unit_list sum_by_unit(pair_list pairs, trimmed_mean kept, bool by_round) {
    unit_list units = {0};
    FOR_EACH (pair, &pairs) {
        size_t place = by_round ? pair->round : pair->batch;
        while (units.count <= place)
            APPEND(&units, (unit){0});
        if (pair->ratio > 0) {
            units.items[place].sum += fmin(fmax(log(pair->ratio), kept.least), kept.most);
            units.items[place].pairs++;
        }
    }
    return units;
}

/* The units that ran in the same code layouts. */
typedef struct {
    double units, pairs;
    double variance; /* of the sum of all its logarithms */
    double degrees;  /* of freedom, in that variance */
} stratum;

/* Compares each unit of a stratum with the stratum's mean. Units may differ in size, so this is
 * Bell and McCaffrey's variance for clusters, which for equal units is the usual one. Unequal units
 * count as fewer equal ones, by Kish's rule. */
static stratum examine_stratum(const unit_list *units, size_t first, size_t period) {
    stratum found = {0};
    double sum = 0;
    double squared_sizes = 0;
    for (size_t i = first; i < units->count; i += period) {
        found.units += units->items[i].pairs > 0;
        found.pairs += units->items[i].pairs;
        sum += units->items[i].sum;
        squared_sizes += pow(units->items[i].pairs, 2);
    }
    for (size_t i = first; i < units->count; i += period) {
        double share = units->items[i].pairs / found.pairs;
        double residual = units->items[i].sum - share * sum;
        found.variance += pow(residual, 2) / (1 - share);
    }
    found.degrees = pow(found.pairs, 2) / squared_sizes - 1;
    return found;
}

/* Returns half the width of the interval, as a logarithm. Units that are `period` apart form a
 * stratum. Returns NaN unless there are enough units, and every stratum has the same number of
 * them, at least 2. */
static double half_width(const unit_list *units, size_t period, double kept_share) {
    stratum all = examine_stratum(units, 0, period);
    double units_in_each = all.units;
    for (size_t first = 1; first < period; first++) {
        stratum next = examine_stratum(units, first, period);
        if (next.units != units_in_each)
            return NAN;
        all.units += next.units;
        all.pairs += next.pairs;
        all.variance += next.variance;
        all.degrees += next.degrees;
    }
    if (units_in_each < 2 || all.units < (double)LEAST_FOR_INTERVAL)
        return NAN;
    double standard_error = sqrt(all.variance) / all.pairs / kept_share;
    return critical_value((size_t)ceil(all.degrees * kept_share), USUAL_TAIL) * standard_error;
}

static double half_width_over(pair_list pairs, trimmed_mean kept, bool by_round, size_t period) {
    unit_list units = sum_by_unit(pairs, kept, by_round);
    double half = half_width(&units, period, kept.kept_share);
    if (isnan(half))
        half = half_width(&units, 1, kept.kept_share);
    free(units.items);
    return half;
}

estimate balanced_ratio(const paired_ratio *pairs, size_t count, size_t period) {
    const pair_list all = {.items = pairs, .count = count};
    bool is_lone_batch = true;
    FOR_EACH (pair, &all)
        is_lone_batch &= pair->batch == pairs[0].batch;
    trimmed_mean kept = trim(all, is_lone_batch ? LEAST_ROUNDS_TO_TRIM : LEAST_MAZES_TO_TRIM);
    double half = half_width_over(all, kept, is_lone_batch, period);
    /* A change in the machine that lasts for a round moves every batch alike. */
    if (!is_lone_batch && !isnan(half))
        half = fmax(half, half_width_over(all, kept, true, 1));
    return ratio_from_log(kept.mean, half);
}

double half_width_of(estimate ratio) {
    return log(ratio.high / ratio.value);
}

estimate ratio_from_log(double log_ratio, double half_width) {
    return (estimate){.value = exp(log_ratio),
                      .low = exp(log_ratio - half_width),
                      .high = exp(log_ratio + half_width)};
}

estimate with_added_error(estimate ratio, double share) {
    double half = hypot(half_width_of(ratio), log1p(share));
    return ratio_from_log(log(ratio.value), half);
}
