/* Medians, intervals and fits. NaN stands for "not measured", going in and coming out. */
#ifndef BENCH_SUPPORT_STATISTICS_H
#define BENCH_SUPPORT_STATISTICS_H

#include "bench/support/support.h"

enum {
    LEAST_FOR_INTERVAL = 6 /* with fewer, even the least and greatest hold the median under 95% */
};

/* What a solver's place in memory can do to its time through a whole run, in every layout. */
#define PLACEMENT_ERROR 0.015

typedef struct {
    double value, low, high; /* with a 95% interval */
} estimate;

estimate without_interval(double value);

typedef ARRAY_OF(double) numbers;

/* As qsort wants it. */
int compare_numbers(double one, double other);
void sort_numbers(double *values, size_t count);

#define USUAL_TAIL 0.025 /* on each side of a 95% interval */
#define NORMAL_DEGREES SIZE_MAX

/* The value that Student's t exceeds with the chance `tail`. */
double critical_value(size_t degrees, double tail);

typedef struct {
    double mean;        /* NaN of no values */
    double least, most; /* of the values kept */
    double kept_share;
} trimmed_mean;

/* Without `cut` values at each end, of a list which this frees. */
trimmed_mean take_trimmed_mean(numbers *list, size_t cut);

/* The mean without the top and bottom fifths. Each value is replaced by its pull on that mean: the
 * root of the sum of their squares is Yuen's standard error. NaN is passed over, and pulls by 0. */
double trim_to_pulls(double *values, size_t count);

/* The median of a list, which this frees. */
double take_median(numbers *list);

/* The median with its distribution-free interval, from order statistics. The values are `step`
 * apart in their array, as a column of a matrix is. */
estimate median_interval(const double *values, size_t count, size_t step);
double median(const double *values, size_t count, size_t step);

/* Samples by round and maze. Maze m is in batch m % batches, and the mazes of one batch in one
 * round share a process. */
typedef struct {
    const double *values; /* [round * mazes + maze] */
    size_t rounds, mazes, batches;
} sample_grid;

/* The median over mazes of each maze's median.
 *
 * Mazes differ by luck, and processes by the state of the machine. The interval covers both the one
 * over mazes and the one over processes. With 2 to 5 mazes there is none, because their luck counts
 * and cannot be bounded. */
estimate two_way_estimate(sample_grid samples);

/* The typical one of some ratios: their geometric mean, without the top and bottom fifths.
 *
 * The interval is Student's, over the batches, as no two share a maze or a process; for a lone
 * maze it is over the rounds. Units that are `period` apart ran in the same code layouts. Every
 * layout has its equal share, so the differences between layouts are no error, and are left out.
 * With fewer than 6 units there is no interval. */
estimate balanced_ratio(sample_grid ratios, size_t period);

/* A ratio from its logarithm, and half the width of that logarithm's interval. */
estimate ratio_from_log(double log_ratio, double half_width);

/* Widens a ratio's interval for an independent error of up to this share, added in quadrature. */
estimate with_allowance(estimate ratio, double share);

/* The mean with Student's interval. */
estimate mean_interval(const double *values, size_t count);

/* The least-squares slope of log y against log x, with Student's interval. */
estimate fit_exponent(const double *x, const double *y, size_t count);

typedef enum {
    RATIO_MISSING,
    RATIO_TOO_FEW_SAMPLES, /* it has no interval */
    RATIO_UNCLEAR,         /* its interval holds the mark */
    RATIO_WITHIN_LAYOUT,   /* a solver has one code layout, and that alone can explain it */
    RATIO_BELOW,
    RATIO_ABOVE
} ratio_verdict;

/* A ratio, and what its interval allows us to say. Every report and gate judges one this way. */
typedef struct {
    double value, low, high;
    ratio_verdict verdict;
} judged_ratio;

/* Against a mark, such as 1 or a gate's threshold. A value within the factor `layout_effect` of the
 * mark is not clear of it; that is 1 where both solvers ran in every layout. */
judged_ratio judge_against(estimate ratio, double mark, double layout_effect);

static inline bool is_clear(judged_ratio ratio) {
    return ratio.verdict == RATIO_BELOW || ratio.verdict == RATIO_ABOVE;
}

#endif
