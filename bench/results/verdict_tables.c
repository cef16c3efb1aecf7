/* The formats of race.csv and claims.csv, and the totals of their verdicts. */
#include "bench/results/verdict_tables.h"

LIST_COLUMNS(race_columns, race_row, RACE_COLUMNS)

const table_format race_format = TABLE_OF("race.csv", race_row, race_columns);

LIST_COLUMNS(claim_columns, claim_row, CLAIM_COLUMNS)

const table_format claims_format = TABLE_OF("claims.csv", claim_row, claim_columns);

const char *const race_verdict_names[] = {[GATE_PASSED] = "not slower",
                                          [GATE_UNDECIDED] = "could not tell",
                                          [GATE_NOT_COMPARED] = "not raced",
                                          [GATE_FAILED] = "slower"};

gate_verdict verdict_of_race(const table *race) {
    static const gate_verdict worst_first[] = {GATE_FAILED, GATE_UNDECIDED, GATE_PASSED};
    for (size_t i = 0; i < COUNT_OF(worst_first); i++)
        FOR_ROWS (race_row, row, race)
            if (same_text(row->verdict, race_verdict_names[worst_first[i]]))
                return worst_first[i];
    return GATE_NOT_COMPARED;
}

size_t count_verdicts(const table *claims, const char *verdict) {
    size_t count = 0;
    FOR_ROWS (claim_row, row, claims)
        count += same_text(row->verdict, verdict);
    return count;
}
