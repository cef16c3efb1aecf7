#include "bench/gate/compare.h"

static void check_comparable(const run_record *results, const metric *figure) {
    if (!run_table(results, &runs_format)->present)
        GIVE_UP("%s has no runs.csv; only runs of `bench` can be compared", results->folder);
    if (!results->environment.is_recorded)
        GIVE_UP("%s has no environment.json, so nothing shows that the run is whole",
                results->folder);
    FOR_EACH (cell, &results->sweep.cells)
        FOR_EACH (run, &cell->runs)
            if (is_finished((*run)->status) && !((*run)->metrics.time_ns > 0) &&
                (*run)->metrics.repeats != 0)
                GIVE_UP("%s/runs.csv has no time for %s, though it finished", results->folder,
                        name_row(*run));
    if (figure && is_count(figure) && !has_callgrind_counts(&results->environment))
        GIVE_UP("%s has no counts; make it with `mazebench bench --instructions`", results->folder);
    if (!results->environment.complete)
        GIVE_UP("the run in %s was cut short; run it again", results->folder);
}

static gate_verdict judge_comparison(const comparison *result, gate_rules rules, mb_error *error) {
    if (result->changed_answers.count > 0 || result->new_failures.count > 0)
        return GATE_FAILED;
    if (result->finished == 0) {
        describe_error(error, "nothing was compared: the runs share no family, size, seed and "
                              "solver that finished in both");
        return GATE_BLIND;
    }
    FOR_EACH (change, &result->changes)
        if (change->verdict == CHANGE_PAST_THRESHOLD)
            return GATE_FAILED;
    if (rules.strict && result->losses.count > 0)
        return GATE_FAILED;
    if (!rules.figure)
        return GATE_PASSED;
    if (result->changes.count == 0 || (rules.strict && result->obstacles.count > 0)) {
        describe_error(error, "%s cannot be compared: %s",
                       is_count(rules.figure) ? "the counts" : "the times",
                       result->obstacles.items[0]);
        return GATE_BLIND;
    }
    return GATE_PASSED;
}

gate_verdict compare_runs(const run_record *before, const run_record *after, gate_rules rules,
                          comparison *result, mb_error *error) {
    *result = (comparison){0};
    check_comparable(before, rules.figure);
    check_comparable(after, rules.figure);
    compare_answers(before, after, result);
    if (rules.figure)
        compare_figures(before, after, rules, result);
    return judge_comparison(result, rules, error);
}
