/* The formats of a stress run's result files, and how their columns hold a limit. */
#include "bench/results/stress_tables.h"

LIST_COLUMNS(limit_columns, limit_row, LIMIT_COLUMNS)
LIST_COLUMNS(overflow_columns, overflow_row, OVERFLOW_COLUMNS)
LIST_COLUMNS(safety_columns, safety_row, SAFETY_COLUMNS)

const table_format limits_format = TABLE_OF("limits.csv", limit_row, limit_columns);
const table_format overflow_format = TABLE_OF("overflow.csv", overflow_row, overflow_columns);
const table_format edges_format = TABLE_OF("edges.csv", overflow_row, overflow_columns);
const table_format files_format = TABLE_OF("files.csv", overflow_row, overflow_columns);
const table_format safety_format = TABLE_OF("safety.csv", safety_row, safety_columns);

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
