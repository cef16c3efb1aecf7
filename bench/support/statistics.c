/* Medians, trimmed means, Student's intervals and fits, and the verdict on a ratio. */
#include "bench/support/statistics.h"

#include "bench/support/support.h"

#include <math.h>
#include <stdlib.h>

estimate without_interval(double value) {
    return (estimate){.value = value, .low = NAN, .high = NAN};
}

double take_median(numbers *list) {
    double result = median_of(list->items, list->count);
    free(list->items);
    *list = (numbers){0};
    return result;
}

int compare_numbers(double one, double other) {
    return (one > other) - (one < other);
}

static int ascending(const void *one, const void *other) {
    return compare_numbers(*(const double *)one, *(const double *)other);
}

void sort_numbers(double *values, size_t count) {
    qsort(values, count, sizeof *values, ascending);
}

/* Returns the greatest k for which the k-th least and the k-th greatest of n values enclose the
 * true median at least 95% of the time. The count of values below the median is binomial. */
static size_t interval_rank(size_t n) {
    double log_term = -(double)n * M_LN2;
    double tail = exp(log_term);
    size_t rank = 0;
    while (tail <= USUAL_TAIL) {
        log_term += log((double)(n - rank) / (double)(rank + 1));
        tail += exp(log_term);
        rank++;
    }
    return rank;
}

estimate median_interval(const double *values, size_t count, size_t step) {
    double *sorted = alloc_zeroed(count, sizeof *sorted);
    size_t n = 0;
    for (size_t i = 0; i < count; i++)
        if (!isnan(values[i * step]))
            sorted[n++] = values[i * step];
    sort_numbers(sorted, n);
    estimate result = without_interval(NAN);
    size_t rank = interval_rank(n);
    if (n > 0)
        result.value = (sorted[(n - 1) / 2] + sorted[n / 2]) / 2;
    if (rank > 0) {
        result.low = sorted[rank - 1];
        result.high = sorted[n - rank];
    }
    free(sorted);
    return result;
}

double median(const double *values, size_t count, size_t step) {
    return median_interval(values, count, step).value;
}

static estimate over_mazes(sample_grid samples, size_t *measured) {
    double *medians = alloc_zeroed(samples.mazes, sizeof *medians);
    *measured = 0;
    for (size_t maze = 0; maze < samples.mazes; maze++) {
        medians[maze] = median(samples.values + maze, samples.rounds, samples.mazes);
        if (!isnan(medians[maze]))
            (*measured)++;
    }
    estimate result = median_interval(medians, samples.mazes, 1);
    free(medians);
    return result;
}

static estimate over_processes(sample_grid samples) {
    size_t count = samples.rounds * samples.batches;
    double *medians = alloc_zeroed(count, sizeof *medians);
    for (size_t process = 0; process < count; process++) {
        size_t round = process / samples.batches;
        size_t batch = process % samples.batches;
        size_t batch_size = (samples.mazes - batch + samples.batches - 1) / samples.batches;
        const double *first = samples.values + round * samples.mazes + batch;
        medians[process] = median(first, batch_size, samples.batches);
    }
    estimate result = median_interval(medians, count, 1);
    free(medians);
    return result;
}

estimate two_way_estimate(sample_grid samples) {
    size_t mazes;
    estimate result = over_mazes(samples, &mazes);
    estimate processes = over_processes(samples);
    bool is_lone_maze = samples.mazes == 1;
    if (isnan(processes.low) || (mazes < LEAST_FOR_INTERVAL && !is_lone_maze))
        return without_interval(result.value);
    result.low = fmin(result.low, result.value * processes.low / processes.value);
    result.high = fmax(result.high, result.value * processes.high / processes.value);
    return result;
}

/* Returns the chance that Student's t is above `t`, from its finite series (Abramowitz and
 * Stegun, 26.7.3). */
static double upper_tail(double t, size_t degrees) {
    if (degrees == NORMAL_DEGREES)
        return erfc(t / M_SQRT2) / 2;
    double angle = atan(t / sqrt((double)degrees));
    bool is_odd = degrees % 2 == 1;
    double term = is_odd ? sin(angle) * cos(angle) : sin(angle);
    double shrinking = pow(cos(angle), 2);
    double sum = 0;
    for (size_t k = is_odd ? 3 : 2; k <= degrees; k += 2) {
        sum += term;
        term *= shrinking * (double)(k - 1) / (double)k;
    }
    double central = is_odd ? (angle + sum) / M_PI_2 : sum;
    return (1 - central) / 2;
}

/* The value is found by bisection. */
double critical_value(size_t degrees, double tail) {
    if (degrees == 0)
        return NAN;
    double quantile = 0;
    for (int power = 15; power > -30; power--)
        if (upper_tail(quantile + ldexp(1, power), degrees) > tail)
            quantile += ldexp(1, power);
    return quantile;
}

trimmed_mean take_trimmed_mean(numbers *list, size_t cut) {
    if (list->count == 0)
        return (trimmed_mean){.mean = NAN};
    sort_numbers(list->items, list->count);
    size_t kept = list->count - 2 * cut;
    trimmed_mean result = {.mean = mean_interval(list->items + cut, kept).value,
                           .least = list->items[cut],
                           .most = list->items[cut + kept - 1],
                           .kept_share = (double)kept / (double)list->count};
    free(list->items);
    return result;
}

double trim_to_deviations(double *values, size_t count) {
    numbers finite = {0};
    for (size_t i = 0; i < count; i++)
        if (isfinite(values[i]))
            APPEND(&finite, values[i]);
    size_t cut = (finite.count + 1) / 5;
    double kept = (double)(finite.count - 2 * cut);
    trimmed_mean middle = take_trimmed_mean(&finite, cut);
    double winsorised_mean = middle.kept_share * middle.mean +
                             (1 - middle.kept_share) * (middle.least + middle.most) / 2;
    for (size_t i = 0; i < count; i++) {
        double deviation = fmin(fmax(values[i], middle.least), middle.most) - winsorised_mean;
        values[i] = isfinite(values[i]) ? deviation / sqrt(fmax(kept * (kept - 1), 1)) : 0;
    }
    return middle.mean;
}

static estimate student_interval(double value, double standard_error, size_t degrees) {
    double half = critical_value(degrees, USUAL_TAIL) * standard_error;
    return (estimate){.value = value, .low = value - half, .high = value + half};
}

estimate mean_interval(const double *values, size_t count) {
    if (count == 0)
        return without_interval(NAN);
    double n = (double)count, mean = 0, squares = 0;
    for (size_t i = 0; i < count; i++)
        mean += values[i] / n;
    for (size_t i = 0; i < count; i++)
        squares += pow(values[i] - mean, 2);
    return student_interval(mean, sqrt(squares / (n - 1) / n), count - 1);
}

estimate fit_exponent(const double *x, const double *y, size_t count) {
    double n = (double)count, mean_x = 0, mean_y = 0, xx = 0, xy = 0, residual_squares = 0;
    for (size_t i = 0; i < count; i++) {
        mean_x += log(x[i]) / n;
        mean_y += log(y[i]) / n;
    }
    for (size_t i = 0; i < count; i++) {
        xx += pow(log(x[i]) - mean_x, 2);
        xy += (log(x[i]) - mean_x) * (log(y[i]) - mean_y);
    }
    if (count < 2 || xx < 1e-12)
        return without_interval(NAN);
    for (size_t i = 0; i < count; i++)
        residual_squares += pow(log(y[i]) - mean_y - xy / xx * (log(x[i]) - mean_x), 2);
    return student_interval(xy / xx, sqrt(residual_squares / (n - 2) / xx), count - 2);
}

judged_ratio judge_against(estimate ratio, double threshold, double layout_effect) {
    judged_ratio judged = {.value = ratio.value, .low = ratio.low, .high = ratio.high};
    if (isnan(ratio.value))
        judged.verdict = RATIO_MISSING;
    else if (isnan(ratio.low))
        judged.verdict = RATIO_TOO_FEW_SAMPLES;
    else if (ratio.low <= threshold && ratio.high >= threshold)
        judged.verdict = RATIO_UNCLEAR;
    else if (fmax(ratio.value / threshold, threshold / ratio.value) < layout_effect)
        judged.verdict = RATIO_WITHIN_LAYOUT;
    else
        judged.verdict = ratio.value < threshold ? RATIO_BELOW : RATIO_ABOVE;
    return judged;
}
