/* Changes in Callgrind's counts. They have no noise, so a rise at any one size is real. */
#include "bench/gate/compare.h"

#include <math.h>

/* Of the totals over the mazes. */
static double ratio_at_size(pair_list size, const metric *figure) {
    double before = 0;
    double after = 0;
    for (size_t i = 0; i < size.count; i++) {
        before += metric_get(&size.items[i].before->metrics, figure);
        after += metric_get(&size.items[i].after->metrics, figure);
    }
    /* A small maze can have no misses at all. */
    return fmax(after, 1) / fmax(before, 1);
}

static change_verdict judge_count(estimate ratio, double threshold) {
    if (ratio.high > 1 + threshold)
        return CHANGE_PAST_THRESHOLD;
    if (ratio.value > 1)
        return CHANGE_RISE;
    return ratio.value < 1 ? CHANGE_FALL : CHANGE_NONE;
}

static figure_change pool_sizes(pair_list series, gate_rules rules) {
    figure_change change = {.maze = series.items->after->maze,
                            .solver = series.items->after->solver,
                            .ratio = without_interval(NAN)};
    double log_sum = 0;
    while (series.count > 0) {
        double ratio = ratio_at_size(take_size(&series), rules.figure);
        change.ratio.low = fmin(change.ratio.low, ratio);
        change.ratio.high = fmax(change.ratio.high, ratio);
        log_sum += log(ratio);
        change.sizes++;
    }
    change.ratio.value = exp(log_sum / (double)change.sizes);
    change.verdict = judge_count(change.ratio, rules.threshold);
    return change;
}

void compare_counts(pair_list pairs, gate_rules rules, comparison *result) {
    while (pairs.count > 0)
        result->changes[result->change_count++] = pool_sizes(take_series(&pairs), rules);
}
