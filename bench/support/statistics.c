#include "bench/support/statistics.h"

#include "bench/support/support.h"

#include <math.h>
#include <stdlib.h>

static const estimate unknown = {NAN, NAN, NAN};

static int ascending(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

/* The greatest k for which the k-th least and k-th greatest of n hold the median 95% of the time:
 * the count of values below the median is binomial. */
static size_t interval_rank(size_t n) {
    double tail = 0, log_term = -(double)n * M_LN2;
    size_t rank = 0;
    for (; (tail += exp(log_term)) <= 0.025; rank++)
        log_term += log((double)(n - rank) / (double)(rank + 1));
    return rank;
}

estimate median_interval(const double *values, size_t count, size_t step) {
    double *sorted = zeroed(count, sizeof *sorted);
    size_t n = 0;
    for (size_t i = 0; i < count; i++)
        if (!isnan(values[i * step]))
            sorted[n++] = values[i * step];
    qsort(sorted, n, sizeof *sorted, ascending);
    estimate result = unknown;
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

estimate two_way_estimate(const double *samples, size_t rounds, size_t mazes) {
    double *by_maze = zeroed(mazes, sizeof *by_maze), *by_round = zeroed(rounds, sizeof *by_round);
    double *relative = zeroed(mazes, sizeof *relative);
    for (size_t maze = 0; maze < mazes; maze++)
        by_maze[maze] = median(samples + maze, rounds, mazes);
    for (size_t round = 0; round < rounds; round++) {
        for (size_t maze = 0; maze < mazes; maze++)
            relative[maze] = samples[round * mazes + maze] / by_maze[maze];
        by_round[round] = median(relative, mazes, 1);
    }
    estimate result = median_interval(by_maze, mazes, 1);
    estimate drift = median_interval(by_round, rounds, 1);
    if (!isnan(drift.low)) {
        result.low = fmin(result.low, result.value * fmin(drift.low, 1));
        result.high = fmax(result.high, result.value * fmax(drift.high, 1));
    }
    free(by_maze);
    free(by_round);
    free(relative);
    return result;
}

/* The 97.5th percentile of Student's t: exact to 4 degrees of freedom, then by its series. */
static double student(size_t degrees) {
    static const double first[] = {NAN, 12.706, 4.303, 3.182, 2.776};
    if (degrees < COUNT_OF(first))
        return first[degrees];
    double inverse = 1 / (double)degrees;
    return 1.95996 + inverse * (2.37227 + inverse * (2.8225 + inverse * 2.9));
}

static estimate around(double value, double standard_error, size_t degrees) {
    double half = student(degrees) * standard_error;
    return (estimate){value, value - half, value + half};
}

estimate mean_interval(const double *values, size_t count) {
    if (count == 0)
        return unknown;
    double n = (double)count, mean = 0, squares = 0;
    for (size_t i = 0; i < count; i++)
        mean += values[i] / n;
    for (size_t i = 0; i < count; i++)
        squares += pow(values[i] - mean, 2);
    return around(mean, sqrt(squares / (n - 1) / n), count - 1);
}

estimate fit_exponent(const double *x, const double *y, size_t count) {
    double n = (double)count, mean_x = 0, mean_y = 0, xx = 0, xy = 0, residue = 0;
    for (size_t i = 0; i < count; i++) {
        mean_x += log(x[i]) / n;
        mean_y += log(y[i]) / n;
    }
    for (size_t i = 0; i < count; i++) {
        xx += pow(log(x[i]) - mean_x, 2);
        xy += (log(x[i]) - mean_x) * (log(y[i]) - mean_y);
    }
    if (count < 2 || xx < 1e-12)
        return unknown;
    for (size_t i = 0; i < count; i++)
        residue += pow(log(y[i]) - mean_y - xy / xx * (log(x[i]) - mean_x), 2);
    return around(xy / xx, sqrt(residue / (n - 2) / xx), count - 2);
}
