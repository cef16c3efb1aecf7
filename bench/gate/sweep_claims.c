/* The claims of a sweep are the figures of its answer, and the exact counts behind them. */
#include "bench/gate/claims.h"
#include "bench/gate/likeness.h"
#include "bench/gate/pairing.h"
#include "bench/report/sweep/survey.h"
#include "bench/support/units.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    survey earlier, now;
    pair_list pairs;
    run_record *results;
} repetition;

static const char *name_point(const sweep_row *point) {
    if (is_file(point))
        return point->maze;
    return intern_format("%s %s", point->maze, show_size(point->rows, point->cols));
}

static const char *name_ratio(const char *what, const sweep_row *row, const char *baseline) {
    return intern_format("%s, %s / %s, %s", what, row->solver, baseline, name_point(row));
}

static estimate warm_ratio(const sweep_row *row) {
    return (estimate){.value = row->metrics.ratio,
                      .low = row->metrics.ratio_low,
                      .high = row->metrics.ratio_high};
}

static estimate cold_ratio(const sweep_row *row) {
    return (estimate){.value = row->metrics.cold_ratio,
                      .low = row->metrics.cold_ratio_low,
                      .high = row->metrics.cold_ratio_high};
}

static const char *note_on_times(const repetition *both, const char *solver) {
    if (!same_text(both->earlier.baseline, both->now.baseline))
        return intern_format("This run's baseline is %s, so it has no ratios to %s.",
                             both->now.baseline, both->earlier.baseline);
    const char *difference = difference_for_times(both->earlier.results, both->results, solver);
    return difference ? intern_format("Time ratios may well change, as %s.", difference) : NULL;
}

static void claim_times(const repetition *both, const char *what, const char *metric_name,
                        estimate (*ratio_in)(const sweep_row *row)) {
    const char *baseline = both->earlier.baseline;
    FOR_ROWS (sweep_row, row, &both->earlier.summary) {
        if (!is_in_answer(&both->earlier, row) || same_text(row->solver, baseline) ||
            isnan(ratio_in(row).value))
            continue;
        const sweep_row *repeated = row_at(&both->now, row, row->solver);
        bool has_ratio = repeated && same_text(both->now.baseline, baseline);
        claim_ratio(both->results, name_ratio(what, row, baseline), metric_name, ratio_in(row),
                    has_ratio ? ratio_in(repeated) : without_interval(NAN),
                    note_on_times(both, row->solver));
    }
}

/* Both runs are read as the earlier one can be: an older run knows only what was allocated. */
static double memory_ratio(const repetition *both, const survey *sweep, const sweep_row *point,
                           const char *solver) {
    const sweep_row *row = row_at(sweep, point, solver);
    const sweep_row *baseline = row_at(sweep, point, both->earlier.baseline);
    if (!row || !baseline || !is_finished(row->status) || !is_finished(baseline->status))
        return NAN;
    double ratio = memory_of(&both->earlier, row) / memory_of(&both->earlier, baseline);
    return isfinite(ratio) ? ratio : NAN;
}

/* Of the solver that took the most, besides the baseline. */
static void claim_memory(const repetition *both, const sweep_row *point) {
    const survey *earlier = &both->earlier;
    const char *hungriest = NULL;
    double most = 0;
    for (size_t i = 0; i < earlier->featured.count; i++) {
        const char *solver = earlier->featured.items[i];
        double ratio = memory_ratio(both, earlier, point, solver);
        if (!same_text(solver, earlier->baseline) && ratio > most) {
            hungriest = solver;
            most = ratio;
        }
    }
    if (hungriest)
        claim_ratio(both->results,
                    name_ratio("memory", row_at(earlier, point, hungriest), earlier->baseline),
                    has_touched_bytes(earlier) ? "touched_bytes" : "heap_bytes+stack_bytes",
                    without_interval(most),
                    without_interval(memory_ratio(both, &both->now, point, hungriest)), NULL);
}

/* Over the mazes that both runs finished, as they need not have taken equally many. A `solver` or
 * a `point` of NULL is any. */
static tally total_of(const repetition *both, const char *metric_name, const char *solver,
                      const sweep_row *point) {
    const metric *which = metric_find(metric_name);
    tally total = {0};
    for (size_t i = 0; i < both->pairs.count; i++) {
        row_pair rows = both->pairs.items[i];
        if (both_finished(rows) && (!solver || same_text(rows.after->solver, solver)) &&
            (!point || SAME_POINT(rows.after, point)))
            tally_add(&total, metric_get(&rows.before->metrics, which),
                      metric_get(&rows.after->metrics, which));
    }
    return total;
}

/* Where a solver's paths were longer than the shortest. */
static void claim_detours(const repetition *both) {
    FOR_ROWS (sweep_row, row, &both->earlier.summary) {
        if (!is_in_answer(&both->earlier, row) || !(row->metrics.length_ratio > 1))
            continue;
        tally length = total_of(both, "length", row->solver, row);
        double mazes = (double)length.figures;
        length.earlier /= mazes;
        length.now /= mazes;
        claim_count(both->results,
                    intern_format("mean path length, %s, %s", row->solver, name_point(row)),
                    "length", length, NULL);
    }
}

static void claim_total(const repetition *both, const char *what, const char *metric_name) {
    if (!row_with_most(&both->earlier, NULL, metric_name))
        return;
    tally total = total_of(both, metric_name, NULL, NULL);
    claim_count(both->results,
                intern_format("%s, total of %s solves", what, show_count((double)total.figures)),
                metric_name, total, NULL);
}

/* From the deepest search that both runs made. */
static tally frame_bytes(const repetition *both, const char *solver) {
    tally frame = {0};
    double deepest = 0;
    for (size_t i = 0; i < both->pairs.count; i++) {
        row_pair rows = both->pairs.items[i];
        if (!both_finished(rows) || !same_text(rows.after->solver, solver) ||
            !(rows.before->metrics.max_depth > deepest))
            continue;
        deepest = rows.before->metrics.max_depth;
        frame = (tally){0};
        tally_add(&frame, round(rows.before->metrics.stack_bytes / deepest),
                  round(rows.after->metrics.stack_bytes / rows.after->metrics.max_depth));
    }
    return frame;
}

static void claim_code(const repetition *both, const char *solver) {
    const char *excuse = difference_in_code(both->earlier.results, both->results, solver);
    if (!isnan(bytes_per_call(&both->earlier, solver)))
        claim_count(both->results, intern_format("stack bytes per call, %s", solver),
                    "bytes_per_level", frame_bytes(both, solver), excuse);
    if (row_with_most(&both->earlier, solver, "instructions"))
        claim_count(both->results, intern_format("instructions in all, %s", solver), "instructions",
                    total_of(both, "instructions", solver, NULL), excuse);
}

bool claim_sweep(const run_record *earlier, run_record *results, mb_error *error) {
    repetition both = {.earlier = survey_sweep(earlier),
                       .now = survey_sweep(results),
                       .pairs = pair_rows(earlier, results),
                       .results = results};
    claim_times(&both, "warm time", "ratio", warm_ratio);
    claim_times(&both, "cold time", "cold_ratio", cold_ratio);
    for (size_t i = 0; i < both.earlier.case_count; i++)
        claim_memory(&both, both.earlier.cases[i]);
    claim_detours(&both);
    claim_total(&both, "path lengths", "length");
    claim_total(&both, "steps", "steps");
    claim_total(&both, "depths", "max_depth");
    for (size_t i = 0; i < both.earlier.featured.count; i++)
        claim_code(&both, both.earlier.featured.items[i]);
    survey_free(&both.earlier);
    survey_free(&both.now);
    free(both.pairs.items);
    return run_save(results, &claims_format, error);
}
