#include "bench/results/stress_tables.h"

LIST_COLUMNS(limit_columns, limit_row, LIMIT_COLUMNS)
LIST_COLUMNS(overflow_columns, overflow_row, OVERFLOW_COLUMNS)
LIST_COLUMNS(safety_columns, safety_row, SAFETY_COLUMNS)

const table_format limits_format = {
    .file = "limits.csv", .row_size = sizeof(limit_row), .list_columns = limit_columns};
const table_format overflow_format = {
    .file = "overflow.csv", .row_size = sizeof(overflow_row), .list_columns = overflow_columns};
const table_format edges_format = {
    .file = "edges.csv", .row_size = sizeof(overflow_row), .list_columns = overflow_columns};
const table_format files_format = {
    .file = "files.csv", .row_size = sizeof(overflow_row), .list_columns = overflow_columns};
const table_format safety_format = {
    .file = "safety.csv", .row_size = sizeof(safety_row), .list_columns = safety_columns};

const limit_row *find_default_limit(const table *limits, const char *solver, double limit) {
    FOR_ROWS (limit_row, row, limits) {
        bool is_default = IN_CALLS(row) || same_text(row->build, "default");
        if (same_text(row->solver, solver) && is_default && LIMIT_OF(row) == limit)
            return row;
    }
    return NULL;
}
