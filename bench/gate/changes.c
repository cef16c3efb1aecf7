/* This file finds the changes in each size's total time or count, between two runs that were not
 * interleaved.
 *
 * A size is timed at one moment, and all its mazes share the machine's state then, so its repeats
 * show only part of the noise. The rest is estimated from the calibration loop. It is never
 * estimated from how the sizes disagree, since a real change at one size would then hide itself. */
#include "bench/gate/compare.h"
#include "bench/gate/gate.h"

#include <stdlib.h>

/* A size's time varies between runs in ways that neither its repeats nor the calibration loop show.
 * LEAST_NOISE is the half-width of a 95% interval for that variation. Like all noise in this file,
 * it is the logarithm of a ratio. */
#define LEAST_NOISE 0.08
#define RUN_NOISE 0.03 /* the same half-width, for noise that all the sizes of a run share */

enum {
    /* A median needs this many rounds to ignore one solve that was delayed. */
    LEAST_TO_TRIM = 3
};

typedef struct {
    const sweep_row *worst;
    double ratio;
    double drift;
    double below, above; /* how far the interval reaches; 0 for a count */
    double noise;        /* of the machine, before it is widened for the number of sizes */
} size_change;

typedef PERMANENT_ARRAY_OF(size_change) size_changes;

/* Returns why the figures of two finished rows cannot be compared, or NULL if they can. */
static const char *obstacle_in(row_pair rows, const metric *figure) {
    const char *solver = rows.after->solver;
    if ((rows.before->metrics.whole_process > 0) != (rows.after->metrics.whole_process > 0))
        return intern_format("%s is a whole program in one run only", solver);
    bool had_figure = !isnan(metric_get(&rows.before->metrics, figure));
    if (had_figure && !isnan(metric_get(&rows.after->metrics, figure)))
        return NULL;
    return intern_format("%s has rows with no %s in the %s run%s", solver, figure->name,
                         had_figure ? "new" : "old",
                         is_count(figure) ? "" : ", as it remembers its answers");
}

/* Returns the noise that the repeats show. Noise only adds time, so the total of the medians may be
 * too high by as much as it exceeds the total of each maze's quickest round. */
static double noise_of_repeats(const solver_result *result) {
    double median_ns = 0;
    double least_ns = 0;
    FOR_EACH (run, &result->runs) {
        median_ns += fmax((*run)->metrics.time_ns, 0);
        least_ns += fmax((*run)->metrics.time_min_ns, 0);
    }
    return fmax(log(median_ns / least_ns), 0);
}

/* Returns a row's figure. With too few rounds, the cold solve serves as one more repeat, because a
 * warm solve that took longer than the cold solve must have been delayed. */
static double figure_in(const sweep_row *run, const metric *figure, bool has_few_rounds) {
    double value = metric_get(&run->metrics, figure);
    return has_few_rounds && !is_count(figure) ? fmin(value, run->metrics.cold_ns) : value;
}

/* Returns the change at one size, whose `worst` is NULL if no maze can be compared. A small maze
 * can have a count of 0, so divisors are raised to 1. */
static size_change change_in(const solver_result *before, const solver_result *after,
                             const metric *figure, strings *obstacles) {
    double rounds = fmin(before->summary->metrics.rounds, after->summary->metrics.rounds);
    bool has_few_rounds = rounds < LEAST_TO_TRIM;
    size_change change = {0};
    if (!is_count(figure)) {
        change.below = noise_of_repeats(after);
        change.above = noise_of_repeats(before);
    }
    numbers drifts = {0};
    double old_total = 0;
    double new_total = 0;
    double worst_ratio = -1;
    row_pairs mazes = finished_in_both(before, after);
    FOR_EACH (rows, &mazes) {
        if (obstacle_in(*rows, figure)) {
            strings_find_or_add(obstacles, obstacle_in(*rows, figure));
            continue;
        }
        double was = figure_in(rows->before, figure, has_few_rounds);
        double is = figure_in(rows->after, figure, has_few_rounds);
        old_total += was;
        new_total += is;
        if (is / fmax(was, 1) > worst_ratio) {
            worst_ratio = is / fmax(was, 1);
            change.worst = rows->after;
        }
        APPEND(&drifts,
               log(rows->after->metrics.calibration_ns / rows->before->metrics.calibration_ns));
    }
    double drift = take_median(&drifts);
    change.drift = isfinite(drift) ? drift : 0;
    change.ratio = fmax(new_total, 1) / fmax(old_total, 1);
    return change;
}

/* Divides each ratio by the machine's drift, and widens its interval until the intervals hold for
 * all the sizes at once. Other load on the machine slows a search about twice as much as it slows
 * the calibration loop, so the drift is also added to the noise. The loop may miss load that the
 * search met, and the scatter of the drifts estimates that effect. */
static void allow_for_machine(size_changes *sizes, double threshold, comparison *compared) {
    double count = (double)sizes->count;
    double drift = 0;
    double variance = 0;
    FOR_EACH (size, sizes)
        drift += size->drift / count;
    FOR_EACH (size, sizes)
        variance += pow(size->drift - drift, 2) / count;

    double widening = critical_value(NORMAL_DEGREES, USUAL_TAIL / count) /
                      critical_value(NORMAL_DEGREES, USUAL_TAIL);
    double unsteadiness = 2 * sqrt(variance);
    numbers widths = {0};
    FOR_EACH (size, sizes) {
        size->ratio /= exp(size->drift);
        size->noise = hypot(LEAST_NOISE, hypot(size->drift, unsteadiness));
        size->below = hypot(size->below, widening * size->noise);
        size->above = hypot(size->above, widening * size->noise);
        APPEND(&widths, size->below);
    }
    compared->drift = exp(drift);
    compared->resolution = (1 + threshold) * exp(take_median(&widths));
}

static figure_change judge_size(const size_change *size, gate_rules rules) {
    estimate ratio = {.value = size->ratio,
                      .low = size->ratio / exp(size->below),
                      .high = size->ratio * exp(size->above)};
    figure_change change = {.sizes = 1, .ratio = judge_against(ratio, 1, 1), .worst = size->worst};
    if (judge_against(ratio, 1 + rules.threshold, 1).verdict == RATIO_ABOVE)
        change.verdict = CHANGE_PAST_THRESHOLD;
    else if (is_clear(change.ratio))
        change.verdict = ratio.value > 1 ? CHANGE_RISE : CHANGE_FALL;
    return change;
}

static bool is_same_family(const sweep_row *one, const sweep_row *other) {
    return same_text(one->maze, other->maze) && same_text(one->solver, other->solver);
}

/* Judges all the sizes of a family together, since an even slow-down can be too small to show at
 * any one size. Sizes are timed at different moments, so their mean has less noise. Its noise is
 * the larger of the expected and the observed noise. */
static void pool_sizes(const size_changes *sizes, gate_rules rules, figure_change *family) {
    numbers logs = {0};
    double expected = 0;
    FOR_EACH (size, sizes)
        if (is_same_family(size->worst, family->worst)) {
            APPEND(&logs, log(size->ratio));
            expected = hypot(expected, size->noise / (double)family->sizes);
        }
    estimate mean = mean_interval(logs.items, logs.count);
    free(logs.items);
    double half_width = hypot(fmax(expected, mean.high - mean.value), RUN_NOISE);
    const size_change all = {
        .worst = family->worst, .ratio = exp(mean.value), .below = half_width, .above = half_width};
    figure_change pooled = judge_size(&all, rules);
    pooled.sizes = family->sizes;
    pooled.is_pooled = true;
    if (pooled.verdict == CHANGE_PAST_THRESHOLD && family->verdict != CHANGE_PAST_THRESHOLD)
        *family = pooled;
}

/* Returns whether `change`, rather than `other`, should stand for their family. */
static bool outranks(const figure_change *change, const figure_change *other) {
    static const int rank[] = {[CHANGE_NONE] = 0,
                               [CHANGE_FALL] = 1,
                               [CHANGE_RISE] = 2,
                               [CHANGE_PAST_THRESHOLD] = 3,
                               [CHANGE_NOT_JUDGED] = 4};
    if (change->verdict != other->verdict)
        return rank[change->verdict] > rank[other->verdict];
    return change->ratio.value > other->ratio.value;
}

/* The sizes come in order of their mazes, so only the latest changes can be of the same family. */
static void add_to_family(figure_change size, comparison *compared) {
    for (size_t i = compared->changes.count; i > 0; i--) {
        figure_change *family = &compared->changes.items[i - 1];
        if (!same_text(family->worst->maze, size.worst->maze))
            break;
        if (!is_same_family(family->worst, size.worst))
            continue;
        family->sizes++;
        size.sizes = family->sizes;
        if (outranks(&size, family))
            *family = size;
        return;
    }
    APPEND(&compared->changes, size);
}

void compare_figures(const run_record *before, const run_record *after, gate_rules rules,
                     comparison *compared) {
    size_changes sizes = {0};
    FOR_EACH (result, &before->sweep.results) {
        const solver_result *other = same_result(before, result, after);
        if (!other)
            continue;
        size_change change = change_in(result, other, rules.figure, &compared->obstacles);
        if (change.worst)
            APPEND(&sizes, change);
    }
    if (!is_count(rules.figure))
        allow_for_machine(&sizes, rules.threshold, compared);
    FOR_EACH (size, &sizes)
        add_to_family(judge_size(size, rules), compared);
    FOR_EACH (change, &compared->changes) {
        if (!is_count(rules.figure) && change->sizes > 1)
            pool_sizes(&sizes, rules, change);
        const char *solver = change->worst->solver;
        const char *difference = is_count(rules.figure)
                                     ? difference_for_counts(before, after, solver)
                                     : difference_for_times(before, after, solver);
        if (difference) {
            change->verdict = CHANGE_NOT_JUDGED;
            strings_find_or_add(&compared->obstacles, difference);
        }
    }
}
