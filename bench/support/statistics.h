/* Medians, intervals and fits. NaN stands for "not measured", going in and coming out. */
#ifndef BENCH_SUPPORT_STATISTICS_H
#define BENCH_SUPPORT_STATISTICS_H

#include "bench/support/support.h"

enum {
    /* With fewer values, even their whole range holds the true median less than 95% of the time. */
    LEAST_FOR_INTERVAL = 6
};

/* The share by which a solver's place in memory can change its time throughout a run, in every
 * layout. */
#define PLACEMENT_ERROR 0.015

typedef struct {
    double value, low, high; /* with a 95% interval */
} estimate;

estimate without_interval(double value);

typedef ARRAY_OF(double) numbers;

/* Returns -1, 0 or 1, as qsort expects. */
int compare_numbers(double one, double other);
void sort_numbers(double *values, size_t count);

#define USUAL_TAIL 0.025 /* on each side of a 95% interval */
#define NORMAL_DEGREES SIZE_MAX

/* Returns the value that Student's t exceeds with the chance `tail`. */
double critical_value(size_t degrees, double tail);

typedef struct {
    double mean;        /* NaN if there are no values */
    double least, most; /* of the values kept */
    double kept_share;
} trimmed_mean;

/* Returns the mean without the `cut` least and the `cut` greatest values, and frees the list. */
trimmed_mean take_trimmed_mean(numbers *list, size_t cut);

/* Returns the mean without the top and bottom fifths. Replaces each value by its winsorised
 * deviation, scaled so that the root of the sum of their squares is Yuen's standard error. A NaN is
 * left out of the mean, and is replaced by 0. */
double trim_to_deviations(double *values, size_t count);

/* Returns the median, and frees the list. */
double take_median(numbers *list);

/* Returns the median with its distribution-free interval, from order statistics. The values are
 * `step` apart in their array, as a column of a matrix is. */
estimate median_interval(const double *values, size_t count, size_t step);
double median(const double *values, size_t count, size_t step);

/* Returns the median of a plain array. */
static inline double median_of(const double *values, size_t count) {
    return median(values, count, 1);
}

/* Samples by round and maze. Maze m is in batch m % batches, and the mazes of one batch in one
 * round share a process. */
typedef struct {
    const double *values; /* [round * mazes + maze] */
    size_t rounds, mazes, batches;
} sample_grid;

/* Returns the median over mazes of each maze's median.
 *
 * Mazes differ by chance, and processes by the state of the machine. The result's interval covers
 * both the interval over mazes and the interval over processes. With 2 to 5 mazes there is no
 * interval, because the variation between mazes matters and cannot be bounded. */
estimate two_way_estimate(sample_grid samples);

/* One solver's time divided by another's, on the same maze in the same round. */
typedef struct {
    double ratio; /* NaN if either time is missing */
    size_t round, batch;
} paired_ratio;

/* Returns the typical ratio, which is the geometric mean, without the top and bottom fifths.
 *
 * The interval is Student's, over the batches, because no two batches share a maze or a process;
 * for a lone batch it is over the rounds. Units that are `period` apart ran in the same code
 * layouts. Every layout is used equally often, so the differences between layouts are not sampling
 * error, and are left out. With fewer than 6 units there is no interval. */
estimate balanced_ratio(const paired_ratio *pairs, size_t count, size_t period);

/* Returns half the width of the interval of a ratio's logarithm. */
double half_width_of(estimate ratio);

/* Returns a ratio and its interval, given its logarithm and half the width of that logarithm's
 * interval. */
estimate ratio_from_log(double log_ratio, double half_width);

/* Widens a ratio's interval for an independent error of up to this share, added in quadrature. */
estimate with_added_error(estimate ratio, double share);

/* Returns the mean with Student's interval. */
estimate mean_interval(const double *values, size_t count);

/* Returns the least-squares slope of log y against log x, with Student's interval. */
estimate fit_exponent(const double *x, const double *y, size_t count);

typedef enum {
    RATIO_MISSING,
    RATIO_TOO_FEW_SAMPLES, /* The ratio has no interval. */
    RATIO_UNCLEAR,         /* The interval holds the threshold. */
    RATIO_WITHIN_LAYOUT,   /* A solver has only one code layout, which could explain the ratio. */
    RATIO_BELOW,
    RATIO_ABOVE
} ratio_verdict;

/* A ratio, and what its interval allows us to say. Every report and gate judges one this way. */
typedef struct {
    double value, low, high;
    ratio_verdict verdict;
} judged_ratio;

/* Judges a ratio against a threshold, such as 1 or a gate's limit. A ratio within the factor
 * `layout_effect` of the threshold is not clearly different from it. That factor is 1 if both
 * solvers ran in every layout. */
judged_ratio judge_against(estimate ratio, double threshold, double layout_effect);

/* Returns whether the ratio is known to lie above or below its threshold. */
static inline bool is_clear(judged_ratio ratio) {
    return ratio.verdict == RATIO_BELOW || ratio.verdict == RATIO_ABOVE;
}

#endif
