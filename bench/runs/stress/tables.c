#include "bench/runs/stress/tables.h"

LIST_COLUMNS(limit_columns, limit_row, LIMIT_COLUMNS)
LIST_COLUMNS(overflow_columns, overflow_row, OVERFLOW_COLUMNS)

const table_format limits_format = {
    .file = "limits.csv", .row_size = sizeof(limit_row), .list_columns = limit_columns};
const table_format overflow_format = {
    .file = "overflow.csv", .row_size = sizeof(overflow_row), .list_columns = overflow_columns};

const limit_row *find_default_limit(const table *limits, const char *solver,
                                    double stack_limit_bytes) {
    FOR_ROWS (limit_row, row, limits)
        if (same_text(row->solver, solver) && same_text(row->build, intern("default")) &&
            row->stack_limit_bytes == stack_limit_bytes)
            return row;
    return NULL;
}
