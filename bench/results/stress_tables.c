#include "bench/results/stress_tables.h"

LIST_COLUMNS(limit_columns, limit_row, LIMIT_COLUMNS)
LIST_COLUMNS(overflow_columns, overflow_row, OVERFLOW_COLUMNS)
LIST_COLUMNS(safety_columns, safety_row, SAFETY_COLUMNS)

const table_format limits_format = {
    .file = "limits.csv", .row_size = sizeof(limit_row), .columns = limit_columns};
const table_format overflow_format = {
    .file = "overflow.csv", .row_size = sizeof(overflow_row), .columns = overflow_columns};
const table_format edges_format = {
    .file = "edges.csv", .row_size = sizeof(overflow_row), .columns = overflow_columns};
const table_format files_format = {
    .file = "files.csv", .row_size = sizeof(overflow_row), .columns = overflow_columns};
const table_format safety_format = {
    .file = "safety.csv", .row_size = sizeof(safety_row), .columns = safety_columns};

recursion_limit limit_from_columns(double stack_limit_bytes, double depth_limit) {
    if (!isnan(depth_limit))
        return (recursion_limit){.unit = UNIT_CALLS, .amount = depth_limit};
    return (recursion_limit){.unit = UNIT_BYTES,
                             .amount = stack_limit_bytes > 0 ? stack_limit_bytes : INFINITY};
}

double stack_limit_column(recursion_limit limit) {
    return limit.unit == UNIT_BYTES && isfinite(limit.amount) ? limit.amount : 0;
}

double depth_limit_column(recursion_limit limit) {
    return limit.unit == UNIT_CALLS ? limit.amount : NAN;
}
