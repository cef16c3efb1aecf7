/* The claims of a sweep are the figures of its answer, and the exact counts behind them. */
#include "bench/gate/claims.h"
#include "bench/gate/gate.h"
#include "bench/support/units.h"

typedef struct {
    const run_record *earlier;
    run_record *now;
    /* These are the results that the earlier run's answer shows. */
    PERMANENT_ARRAY_OF(const solver_result *) answer;
} repetition;

static const char *name_size(const workload_results *size) {
    if (size->maze->kind == MAZE_FILE)
        return size->maze->name;
    return intern_format("%s %s", size->maze->name, show_size(size->rows, size->cols));
}

static const char *name_ratio(const repetition *both, const char *what,
                              const solver_result *result) {
    return intern_format("%s, %s / %s, %s", what, result->solver->label,
                         both->earlier->sweep.baseline->label, name_size(result->size));
}

/* Returns a ratio that has no interval, such as a ratio of memory. */
static judged_ratio exact_ratio(double value) {
    return judge_against(without_interval(value), 1, 1);
}

static void claim_time(const repetition *both, const solver_result *result, bool is_cold) {
    const char *baseline = both->earlier->sweep.baseline->label;
    const char *new_baseline = both->now->sweep.baseline->label;
    judged_ratio earlier = is_cold ? result->cold : result->warm;
    if (same_text(result->solver->label, baseline) || earlier.verdict == RATIO_MISSING)
        return;
    const solver_result *repeated = same_result(both->earlier, result, both->now);
    const char *difference = difference_for_times(both->earlier, both->now, result->solver->label);
    const char *note =
        difference ? intern_format("Time ratios may well change, as %s.", difference) : NULL;
    judged_ratio now = exact_ratio(NAN);
    if (!same_text(baseline, new_baseline))
        note = intern_format("This run's baseline is %s, so it has no ratios to %s.", new_baseline,
                             baseline);
    else if (repeated)
        now = is_cold ? repeated->cold : repeated->warm;
    claim_ratio(both->now, name_ratio(both, is_cold ? "cold time" : "warm time", result),
                is_cold ? "cold_ratio" : "ratio", earlier, now, note);
}

/* Returns a result's memory as a ratio to the baseline's. Both runs use the measure that the
 * earlier run has, since an older release recorded only the memory that was allocated. */
static double memory_ratio(const repetition *both, const solver_result *result) {
    const sweep_index *earlier = &both->earlier->sweep;
    const solver_result *baseline =
        result ? result_at(result->size, earlier->baseline->label) : NULL;
    if (!has_finished(result) || !has_finished(baseline))
        return NAN;
    double ratio = memory_of(result, earlier->has_touched_bytes) /
                   memory_of(baseline, earlier->has_touched_bytes);
    return isfinite(ratio) ? ratio : NAN;
}

/* Claims the memory ratio of the solver that used the most memory, other than the baseline. */
static void claim_memory(const repetition *both, const workload_results *size) {
    const solver_result *largest = NULL;
    double most = 0;
    FOR_EACH (result, &both->answer) {
        if ((*result)->size == size && *result != size->baseline &&
            memory_ratio(both, *result) > most) {
            largest = *result;
            most = memory_ratio(both, largest);
        }
    }
    if (largest)
        claim_ratio(
            both->now, name_ratio(both, "memory", largest),
            both->earlier->sweep.has_touched_bytes ? "touched_bytes" : "heap_bytes+stack_bytes",
            exact_ratio(most),
            exact_ratio(memory_ratio(both, same_result(both->earlier, largest, both->now))), NULL);
}

/* Adds up a metric over the mazes that both runs finished, as the runs may have taken different
 * numbers of mazes. */
static void add_result(const repetition *both, const solver_result *result, const char *metric_name,
                       paired_count *total) {
    const metric *which = metric_find(metric_name);
    row_pairs mazes = finished_in_both(result, same_result(both->earlier, result, both->now));
    FOR_EACH (rows, &mazes)
        add_counts(total, metric_get(&rows->before->metrics, which),
                   metric_get(&rows->after->metrics, which));
}

/* Claims a solver's mean path length, if its paths were longer than the shortest. */
static void claim_detour(const repetition *both, const solver_result *result) {
    if (!(result->summary->metrics.length_ratio > 1))
        return;
    paired_count length = {0};
    add_result(both, result, "length", &length);
    length.earlier /= (double)length.figures;
    length.now /= (double)length.figures;
    claim_count(
        both->now,
        intern_format("mean path length, %s, %s", result->solver->label, name_size(result->size)),
        "length", length, (build_difference){0});
}

static void claim_total(const repetition *both, const char *what, const char *metric_name) {
    if (!result_with_most(&both->earlier->sweep, NULL, metric_name))
        return;
    paired_count total = {0};
    FOR_EACH (result, &both->earlier->sweep.results)
        add_result(both, result, metric_name, &total);
    claim_count(both->now,
                intern_format("%s, total of %s solves", what, show_count((double)total.figures)),
                metric_name, total, (build_difference){0});
}

static double frame_bytes(const sweep_row *run) {
    return round(run->metrics.stack_bytes / run->metrics.max_depth);
}

/* Claims a solver's instruction count and frame size. The frame size comes from the deepest search
 * that both runs made. */
static void claim_code(const repetition *both, const solver_info *solver) {
    const sweep_index *earlier = &both->earlier->sweep;
    paired_count instructions = {0};
    row_pair deepest = {0};
    FOR_EACH (result, &earlier->results) {
        if (result->solver != solver)
            continue;
        add_result(both, result, "instructions", &instructions);
        row_pairs mazes = finished_in_both(result, same_result(both->earlier, result, both->now));
        FOR_EACH (rows, &mazes)
            if (!deepest.before ||
                rows->before->metrics.max_depth > deepest.before->metrics.max_depth)
                deepest = *rows;
    }
    paired_count frame = {0};
    if (deepest.before)
        add_counts(&frame, frame_bytes(deepest.before), frame_bytes(deepest.after));
    build_difference difference = difference_of(both->earlier, both->now, solver->label);
    if (is_featured(earlier, solver->label) && !isnan(stack_per_call(earlier, solver)))
        claim_count(both->now, intern_format("stack bytes per call, %s", solver->label),
                    "bytes_per_level", frame, difference);
    if (result_with_most(earlier, solver, "instructions"))
        claim_count(both->now, intern_format("instructions in all, %s", solver->label),
                    "instructions", instructions, difference);
}

void claim_sweep(const run_record *earlier, run_record *results) {
    repetition both = {.earlier = earlier, .now = results};
    FOR_EACH (size, &earlier->sweep.cases)
        FOR_EACH (solver, &earlier->sweep.featured)
            if (result_at(*size, (*solver)->label))
                APPEND(&both.answer, result_at(*size, (*solver)->label));
    FOR_EACH (result, &both.answer)
        claim_time(&both, *result, false);
    FOR_EACH (result, &both.answer)
        claim_time(&both, *result, true);
    FOR_EACH (size, &earlier->sweep.cases)
        claim_memory(&both, *size);
    FOR_EACH (result, &both.answer)
        claim_detour(&both, *result);
    claim_total(&both, "path lengths", "length");
    claim_total(&both, "steps", "steps");
    claim_total(&both, "depths", "max_depth");
    FOR_EACH (solver, &earlier->sweep.solvers)
        claim_code(&both, *solver);
}
