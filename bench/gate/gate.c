#include "bench/gate/gate.h"

#include "bench/results/safety.h"

bool has_fault(const run_record *record) {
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
