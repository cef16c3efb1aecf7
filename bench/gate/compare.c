#include "bench/gate/compare.h"

#include "bench/gate/likeness.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool find_gate_figure(const char *name, const metric **figure, mb_error *error) {
    *figure = metric_find(strcmp(name, "time") == 0 ? "time_ns" : name);
    if (*figure && (is_count(*figure) || *figure == metric_find("time_ns")))
        return true;
    const char *known = "time";
    for (size_t i = 0; metric_at(i); i++)
        if (is_count(metric_at(i)))
            known = intern_format("%s, %s", known, metric_at(i)->name);
    return REFUSE(error, "--metric '%s': choose from %s", name, known);
}

static bool is_whole_sweep(const run_record *results, mb_error *error) {
    if (!table_in(results, &runs_format)->present)
        return REFUSE(error, "%s has no runs.csv; only runs of `bench` can be compared",
                      results->folder);
    if (!results->environment.is_recorded)
        return REFUSE(error, "%s has no environment.json, so nothing shows that the run is whole",
                      results->folder);
    FOR_ROWS (sweep_row, row, table_in(results, &runs_format))
        if (is_finished(row->status) && !(row->metrics.time_ns > 0) && row->metrics.repeats != 0)
            return REFUSE(error, "%s/runs.csv has no time for %s, though it finished",
                          results->folder, name_row(row));
    return results->environment.complete ||
           REFUSE(error, "the run in %s was cut short; run it again", results->folder);
}

static bool was_counted(const run_record *results, mb_error *error) {
    return has_callgrind_counts(&results->environment) ||
           REFUSE(error, "%s has no counts; make it with `mazebench bench --instructions`",
                  results->folder);
}

/* For two finished rows; NULL if their figures can be set side by side. */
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

/* Shortens the list to the pairs whose figures can be compared. */
static void keep_comparable(pair_list *pairs, const metric *figure, comparison *result) {
    size_t kept = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        if (!both_finished(pairs->items[i]))
            continue;
        const char *obstacle = obstacle_in(pairs->items[i], figure);
        if (obstacle)
            strings_place(&result->obstacles, obstacle);
        else
            pairs->items[kept++] = pairs->items[i];
    }
    pairs->count = kept;
}

static void withhold_unlike_verdicts(const run_record *before, const run_record *after,
                                     const metric *figure, comparison *result) {
    for (size_t i = 0; i < result->change_count; i++) {
        figure_change *change = &result->changes[i];
        const char *difference = is_count(figure)
                                     ? difference_for_counts(before, after, change->solver)
                                     : difference_for_times(before, after, change->solver);
        if (difference) {
            change->verdict = CHANGE_NOT_JUDGED;
            strings_place(&result->obstacles, difference);
        }
    }
}

static void compare_figures(const run_record *before, const run_record *after, pair_list pairs,
                            gate_rules rules, comparison *result) {
    keep_comparable(&pairs, rules.figure, result);
    result->changes = zeroed(pairs.count, sizeof *result->changes);
    if (is_count(rules.figure)) {
        compare_counts(pairs, rules, result);
    } else {
        compare_times(before, after, pairs, rules, result);
        warn_of_other_machine(before, after, &result->warnings);
    }
    withhold_unlike_verdicts(before, after, rules.figure, result);
}

bool compare_runs(const run_record *before, const run_record *after, gate_rules rules,
                  comparison *result, mb_error *error) {
    *result = (comparison){.drift = NAN};
    if (!is_whole_sweep(before, error) || !is_whole_sweep(after, error))
        return false;
    if (rules.figure && is_count(rules.figure) &&
        (!was_counted(before, error) || !was_counted(after, error)))
        return false;
    pair_list pairs = pair_rows(before, after);
    compare_answers(pairs, result);
    if (rules.figure)
        compare_figures(before, after, pairs, rules, result);
    free(pairs.items);
    return true;
}

static bool has_regression(const comparison *result) {
    for (size_t i = 0; i < result->change_count; i++)
        if (result->changes[i].verdict == CHANGE_PAST_THRESHOLD)
            return true;
    return false;
}

gate_verdict judge_comparison(const comparison *result, gate_rules rules, mb_error *error) {
    if (result->changed_answers.count > 0 || result->new_failures.count > 0)
        return GATE_FAILED;
    if (result->finished == 0) {
        describe_error(error, "nothing was compared: the runs share no family, size, seed and "
                              "solver that finished in both");
        return GATE_BLIND;
    }
    if (has_regression(result) || (rules.strict && result->losses.count > 0))
        return GATE_FAILED;
    if (!rules.figure)
        return GATE_PASSED;
    if (result->change_count == 0 || (rules.strict && result->obstacles.count > 0)) {
        describe_error(error, "%s cannot be compared: %s",
                       is_count(rules.figure) ? "the counts" : "the times",
                       result->obstacles.items[0]);
        return GATE_BLIND;
    }
    return GATE_PASSED;
}

void comparison_free(comparison *result) {
    strings_free(&result->changed_answers);
    strings_free(&result->new_failures);
    strings_free(&result->warnings);
    strings_free(&result->losses);
    strings_free(&result->obstacles);
    free(result->changes);
    *result = (comparison){0};
}
