#include "bench/gate/gate.h"

#include "bench/gate/claims.h"
#include "bench/gate/race.h"
#include "bench/results/safety.h"

static bool has_fault(const run_record *record) {
    bool fault = false;
    FOR_ROWS (sweep_row, row, table_in(record, &runs_format))
        fault |= is_fault(row->status);
    FOR_ROWS (generator_row, row, table_in(record, &generator_format))
        fault |= is_fault(row->status);
    FOR_ROWS (limit_row, row, table_in(record, &limits_format))
        fault |= is_fault(row->status);
    evidence seen = gather_evidence(record);
    FOR_ROWS (overflow_row, row, &seen)
        fault |= row->faulty > 0;
    evidence_free(&seen);
    double required = record->environment.facts.required_side;
    FOR_ROWS (safety_row, row, table_in(record, &safety_format))
        fault |= required > 0 && !is_safe_at(row, required);
    return fault;
}

gate_verdict judge_run(const run_record *record, mb_error *error) {
    const table *claims = table_in(record, &claims_format);
    if (has_fault(record) || count_verdicts(record, DIFFERS) > 0)
        return GATE_FAILED;
    gate_verdict verdict =
        table_in(record, &race_format)->present ? verdict_of_race(record) : GATE_PASSED;
    if (verdict == GATE_BLIND) {
        describe_error(error,
                       "--fail-if-slower compared nothing: no maze was finished by both solvers");
    } else if (claims->present && count_verdicts(record, NOT_MEASURED) == claims->count) {
        describe_error(
            error, "--from compared nothing: this run measured none of the earlier one's claims");
        verdict = graver(verdict, GATE_BLIND);
    }
    return verdict;
}
