/* This file judges one run by its own record. */
#include "bench/gate/gate.h"

gate_verdict more_severe(gate_verdict one, gate_verdict other) {
    static const int severity[] = {
        [GATE_PASSED] = 0, [GATE_UNDECIDED] = 1, [GATE_NOT_COMPARED] = 2, [GATE_FAILED] = 3};
    return severity[one] > severity[other] ? one : other;
}

static bool fails_stress(const limit_result *result, double required_side) {
    bool fault = has_verdict(&result->safety, VERDICT_FAULTY);
    FOR_EACH (row, &result->builds)
        fault |= is_fault(row->status);
    FOR_EACH (row, &result->tried)
        fault |= row->faulty > 0;
    return fault || (required_side > 0 && !meets_requirement(&result->safety, required_side));
}

static bool has_fault(const run_record *record) {
    bool fault = false;
    FOR_EACH (result, &record->sweep.results)
        fault |= is_fault(result->summary->status);
    FOR_ROWS (generator_row, row, run_table(record, &generator_format))
        fault |= is_fault(row->status);
    FOR_EACH (solver, &record->stress.solvers)
        FOR_EACH (result, &solver->results)
            fault |= fails_stress(result, record->environment.facts.required_side);
    return fault;
}

gate_verdict judge_run(const run_record *record, mb_error *error) {
    const table *claims = run_table(record, &claims_format);
    if (has_fault(record) || count_verdicts(claims, DIFFERS) > 0)
        return GATE_FAILED;
    const table *race = run_table(record, &race_format);
    gate_verdict verdict = race->present ? verdict_of_race(race) : GATE_PASSED;
    if (verdict == GATE_NOT_COMPARED) {
        describe_error(error,
                       "--fail-if-slower compared nothing: no maze was finished by both solvers");
    } else if (claims->present && count_verdicts(claims, NOT_MEASURED) == claims->count) {
        describe_error(
            error, "--from compared nothing: this run measured none of the earlier one's claims");
        verdict = more_severe(verdict, GATE_NOT_COMPARED);
    }
    return verdict;
}
