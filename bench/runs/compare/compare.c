#include "bench/runs/compare/compare.h"

#include "bench/support/units.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Two runs are not interleaved, and the calibration loop does not feel all that a solver feels. So
 * an interval is widened by a floor, and by a share of the drift that was taken out. */
#define LEAST_UNCERTAINTY 0.03
#define DRIFT_DOUBT 0.25

typedef struct {
    const sweep_row *before, *after;
} pair;

static int by_key(const void *one, const void *other) {
    const sweep_row *a = one, *b = other;
    int order = strcmp(a->maze, b->maze);
    order = order ? order : strcmp(a->solver, b->solver);
    order = order ? order : (a->rows > b->rows) - (a->rows < b->rows);
    order = order ? order : (a->cols > b->cols) - (a->cols < b->cols);
    return order ? order : strverscmp(a->seed, b->seed);
}

static sweep_row *sorted_rows(const table *runs) {
    sweep_row *rows = zeroed(runs->count, sizeof *rows);
    if (runs->count > 0)
        qsort(memcpy(rows, runs->rows, runs->count * sizeof *rows), runs->count, sizeof *rows,
              by_key);
    return rows;
}

static const char *name_row(const sweep_row *row) {
    return intern_format("%s on %s, size %s%s%s", row->solver, row->maze,
                         show_size(row->rows, row->cols), *row->seed ? ", seed " : "", row->seed);
}

static void compare_count(const char *name, double before, double after, const sweep_row *row,
                          comparison *result) {
    if (!isnan(before) && !isnan(after) && before != after)
        strings_add(&result->changed_answers,
                    intern_format("%s: %s was %.0f, is %.0f", name_row(row), name, before, after));
}

/* Returns whether both finished. */
static bool compare_answers(const sweep_row *before, const sweep_row *after, comparison *result) {
    bool both_finished = is_finished(before->status) && is_finished(after->status);
    if (before->status != after->status && after->status != STATUS_SKIPPED) {
        const char *change = intern_format("%s: was %s, is %s", name_row(after),
                                           status_name(before->status), status_name(after->status));
        /* A row that was skipped or timed out might have hit the same limit then. */
        bool is_new_limit =
            is_finished(before->status) &&
            (after->status == STATUS_STACK_OVERFLOW || after->status == STATUS_OUT_OF_MEMORY);
        if (both_finished)
            strings_add(&result->changed_answers, change);
        else if (is_fault(after->status) || is_new_limit)
            strings_add(&result->new_failures, change);
        else if (!is_finished(after->status))
            strings_add(&result->warnings, change);
    }
    if (both_finished) {
        compare_count("length", before->metrics.length, after->metrics.length, after, result);
        compare_count("steps", before->metrics.steps, after->metrics.steps, after, result);
        compare_count("max_depth", before->metrics.max_depth, after->metrics.max_depth, after,
                      result);
    }
    return both_finished;
}

static double log_drift(pair rows) {
    double drift = log(rows.after->metrics.calibration_ns / rows.before->metrics.calibration_ns);
    return isfinite(drift) ? drift : 0;
}

/* Half the width of a run's own interval, as a logarithm. */
static double own_uncertainty(const run *results, const sweep_row *row) {
    const sweep_row *summary = find_summary(table_in(results, &summary_format), row->maze,
                                            row->rows, row->cols, row->solver);
    double half =
        summary ? log(summary->metrics.time_high_ns / summary->metrics.time_low_ns) / 2 : NAN;
    return !summary || isnan(half) || summary->metrics.mazes > 1
               ? log(row->metrics.time_max_ns / row->metrics.time_min_ns) / 2
               : half;
}

typedef struct {
    double log_ratio, uncertainty, drift;
} size_change;

static size_change change_at_size(const run *before, const run *after, const pair *pairs,
                                  size_t count) {
    double *log_ratios = zeroed(count, sizeof *log_ratios);
    numbers drifts = {0};
    for (size_t i = 0; i < count; i++) {
        double slowdown = pairs[i].after->metrics.time_ns / pairs[i].before->metrics.time_ns;
        log_ratios[i] = log(slowdown) - log_drift(pairs[i]);
        numbers_add(&drifts, log_drift(pairs[i]));
    }
    estimate ratio = median_interval(log_ratios, count, 1);
    size_change change = {.log_ratio = ratio.value,
                          .uncertainty = (ratio.high - ratio.low) / 2,
                          .drift = take_median(&drifts)};
    if (isnan(change.uncertainty))
        change.uncertainty =
            hypot(own_uncertainty(before, pairs->before), own_uncertainty(after, pairs->after));
    free(log_ratios);
    return change;
}

/* Sizes are measured at different times, so their scatter shows noise that no one of them does. */
static time_change pool_sizes(const run *before, const run *after, const pair *pairs,
                              size_t count) {
    double *log_ratios = zeroed(count, sizeof *log_ratios), variance = 0, drift = 0;
    size_t sizes = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && SAME_POINT(pairs[end].after, pairs[first].after))
            end++;
        size_change change = change_at_size(before, after, pairs + first, end - first);
        log_ratios[sizes++] = change.log_ratio;
        variance += pow(change.uncertainty, 2);
        drift += change.drift;
    }
    estimate mean = mean_interval(log_ratios, sizes);
    double scatter = sizes > 2 ? mean.high - mean.value : fabs(log_ratios[0] - mean.value);
    double half = hypot(fmax(scatter, sqrt(variance) / (double)sizes),
                        hypot(LEAST_UNCERTAINTY, DRIFT_DOUBT * drift / (double)sizes));
    free(log_ratios);
    return (time_change){pairs->after->maze,
                         pairs->after->solver,
                         sizes,
                         {exp(mean.value), exp(mean.value - half), exp(mean.value + half)}};
}

static void compare_times(const run *before, const run *after, const pair *pairs,
                          comparison *result) {
    double *drifts = zeroed(result->paired, sizeof *drifts);
    result->times = zeroed(result->paired, sizeof *result->times);
    for (size_t first = 0, end = 0; first < result->paired; first = end) {
        for (;
             end < result->paired && same_text(pairs[end].after->maze, pairs[first].after->maze) &&
             same_text(pairs[end].after->solver, pairs[first].after->solver);
             end++)
            drifts[end] = log_drift(pairs[end]);
        result->times[result->time_count++] = pool_sizes(before, after, pairs + first, end - first);
    }
    result->drift = exp(median(drifts, result->paired, 1));
    free(drifts);
}

static void compare_environments(const run *before, const run *after, comparison *result) {
    static const char *const keys[] = {"cpu", "cores", "kernel", "huge_pages", "compiler", "flags"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *was = environment_text(before->environment, keys[i]),
                   *is = environment_text(after->environment, keys[i]);
        if (was != is)
            strings_add(&result->warnings,
                        intern_format("the machine or build differs: %s was '%s', is '%s'", keys[i],
                                      was, is));
    }
}

static bool is_comparable(const run *results, mb_error *error) {
    if (!table_in(results, &runs_format)->present)
        return REFUSE(error, "%s has no runs.csv; only runs of `bench` can be compared",
                      results->folder);
    if (!results->environment)
        return REFUSE(error, "%s has no environment.json, so nothing shows that the run is whole",
                      results->folder);
    FOR_ROWS (sweep_row, row, table_in(results, &runs_format))
        if (is_finished(row->status) && !(row->metrics.time_ns > 0) && row->metrics.repeats != 0)
            return REFUSE(error, "%s/runs.csv has no time for %s, though it finished",
                          results->folder, name_row(row));
    return run_is_complete(results) ||
           REFUSE(error, "the run in %s was cut short; run it again", results->folder);
}

bool compare_runs(const run *before, const run *after, comparison *result, mb_error *error) {
    *result = (comparison){0};
    if (!is_comparable(before, error) || !is_comparable(after, error))
        return false;
    compare_environments(before, after, result);
    sweep_row *old_rows = sorted_rows(table_in(before, &runs_format)),
              *new_rows = sorted_rows(table_in(after, &runs_format));
    pair *pairs = zeroed(table_in(after, &runs_format)->count, sizeof *pairs);
    size_t shared = 0;
    for (const sweep_row *row = new_rows; row < new_rows + table_in(after, &runs_format)->count;
         row++) {
        const sweep_row *twin =
            bsearch(row, old_rows, table_in(before, &runs_format)->count, sizeof *row, by_key);
        shared += twin != NULL;
        if (twin && compare_answers(twin, row, result))
            pairs[result->paired++] = (pair){twin, row};
        if (!twin && is_fault(row->status))
            strings_add(&result->new_failures,
                        intern_format("%s: is %s", name_row(row), status_name(row->status)));
    }
    result->unpaired =
        table_in(before, &runs_format)->count + table_in(after, &runs_format)->count - 2 * shared;
    compare_times(before, after, pairs, result);
    free(pairs);
    free(old_rows);
    free(new_rows);
    return shared > 0 || REFUSE(error, "%s and %s share no family, size, seed and solver",
                                before->folder, after->folder);
}

void comparison_free(comparison *result) {
    strings_free(&result->changed_answers);
    strings_free(&result->new_failures);
    strings_free(&result->warnings);
    free(result->times);
    *result = (comparison){0};
}
