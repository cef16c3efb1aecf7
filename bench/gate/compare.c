/* This file compares two runs of `bench`, and turns the findings into a verdict. */
#include "bench/gate/compare.h"

#include "bench/measure/rules.h"

/* Returns why a run cannot be compared with any other, or NULL if it can be. */
static const char *obstacle_to_comparing(const run_record *results, const metric *figure) {
    const char *folder = results->folder;
    if (!run_table(results, &runs_format)->present)
        return intern_format("%s has no runs.csv; only runs of `bench` can be compared", folder);
    if (!results->environment.is_recorded)
        return intern_format("%s has no environment.json, so nothing shows that the run is whole",
                             folder);
    FOR_EACH (result, &results->sweep.results)
        FOR_EACH (run, &result->runs)
            if (is_finished((*run)->status) && !((*run)->metrics.time_ns > 0) &&
                (*run)->metrics.repeats != 0)
                return intern_format("%s/runs.csv has no time for %s, though it finished", folder,
                                     name_row(*run));
    if (figure && is_count(figure) && !has_callgrind_counts(&results->environment))
        return intern_format("%s has no counts; make it with `mazebench bench --instructions`",
                             folder);
    if (!results->environment.complete)
        return intern_format("the run in %s was cut short; run it again", folder);
    return NULL;
}

gate_verdict judge_findings(const comparison *result, gate_rules rules, mb_error *error) {
    if (result->changed_answers.count + result->new_failures.count + result->losses.count > 0)
        return GATE_FAILED;
    FOR_EACH (change, &result->changes)
        if (change->verdict == CHANGE_PAST_THRESHOLD)
            return GATE_FAILED;
    if (!rules.allows_missing && result->missing.count > 0)
        return GATE_FAILED;
    if (!rules.allows_missing && result->obstacles.count > 0)
        return FAIL(error, GATE_NOT_COMPARED,
                    "some figures cannot be compared (--allow-missing accepts that): %s",
                    result->obstacles.items[0]);
    return rules.strict && result->warnings.count > 0 ? GATE_FAILED : GATE_PASSED;
}

static gate_verdict judge_comparison(const comparison *result, gate_rules rules, mb_error *error) {
    if (result->finished == 0 && result->new_failures.count == 0)
        return FAIL(error, GATE_NOT_COMPARED,
                    "nothing was compared: the runs share no family, size, seed and solver that "
                    "finished in both");
    gate_verdict verdict = judge_findings(result, rules, error);
    if (verdict != GATE_FAILED && rules.figure && result->changes.count == 0)
        return FAIL(error, GATE_NOT_COMPARED, "%s cannot be compared: %s",
                    is_count(rules.figure) ? "the counts" : "the times",
                    result->obstacles.items[0]);
    return verdict;
}

gate_verdict compare_runs(const run_record *before, const run_record *after, gate_rules rules,
                          comparison *result, mb_error *error) {
    *result = (comparison){.warnings = lesser_differences(before, after, rules.figure)};
    const char *obstacle = obstacle_to_comparing(before, rules.figure);
    if (!obstacle)
        obstacle = obstacle_to_comparing(after, rules.figure);
    if (obstacle)
        return FAIL(error, GATE_NOT_COMPARED, "%s", obstacle);
    const char *other_rules =
        difference_in_rules(&before->environment.settings, &after->environment.settings);
    if (other_rules)
        return FAIL(error, GATE_NOT_COMPARED, "the runs have different mazes: %s", other_rules);
    compare_answers(before, after, rules, result);
    if (rules.figure)
        compare_figures(before, after, rules, result);
    return judge_comparison(result, rules, error);
}
