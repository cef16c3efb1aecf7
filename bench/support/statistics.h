/* Medians, intervals and fits. NaN stands for "not measured", going in and coming out. */
#ifndef BENCH_SUPPORT_STATISTICS_H
#define BENCH_SUPPORT_STATISTICS_H

#include <stddef.h>

enum {
    LEAST_FOR_INTERVAL = 6 /* with fewer, even the least and greatest hold the median under 95% */
};

typedef struct {
    double value, low, high; /* with a 95% interval */
} estimate;

/* The median with its distribution-free interval, from order statistics. Values are `step` apart.
 */
estimate median_interval(const double *values, size_t count, size_t step);
double median(const double *values, size_t count, size_t step);

/* For samples[round * mazes + maze]: the median over mazes of each maze's median.
 *
 * Mazes differ by luck and rounds by the state of the machine, and neither spread shows the other.
 * The interval covers both the one over mazes and the one over rounds. */
estimate two_way_estimate(const double *samples, size_t rounds, size_t mazes);

/* The mean with Student's interval. */
estimate mean_interval(const double *values, size_t count);

/* The least-squares slope of log y against log x, with Student's interval. */
estimate fit_exponent(const double *x, const double *y, size_t count);

#endif
