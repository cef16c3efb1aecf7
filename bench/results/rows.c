#include "bench/results/rows.h"

#define COLUMN(type, kind, name) {#name, KIND_##kind, offsetof(type, name)},
#define FORMAT(name, file, COLUMNS, type)                                                          \
    static const column name##_columns[] = {COLUMNS(COLUMN, type)};                                \
    const table_format name##_format = {file, name##_columns, COUNT_OF(name##_columns),            \
                                        sizeof(type)}

FORMAT(run, "runs.csv", RUN_COLUMNS, run_row);
FORMAT(summary, "summary.csv", SUMMARY_COLUMNS, summary_row);
FORMAT(baseline, "baseline.csv", SUMMARY_COLUMNS, summary_row);
FORMAT(fit, "fits.csv", FIT_COLUMNS, fit_row);
FORMAT(limit, "limits.csv", LIMIT_COLUMNS, limit_row);
FORMAT(overflow, "overflow.csv", OVERFLOW_COLUMNS, overflow_row);
FORMAT(generator, "generators.csv", GENERATOR_COLUMNS, generator_row);

const summary_row *find_summary(const table *summary, const char *maze, double rows, double cols,
                                const char *solver) {
    FOR_ROWS (summary_row, row, summary)
        if (row->maze == maze && row->rows == rows && row->cols == cols && row->solver == solver)
            return row;
    return NULL;
}

const fit_row *find_fit(const table *fits, const char *maze, const char *solver,
                        const char *metric) {
    metric = intern(metric);
    FOR_ROWS (fit_row, row, fits)
        if (row->maze == maze && row->solver == solver && row->metric == metric)
            return row;
    return NULL;
}

const limit_row *find_default_limit(const table *limits, const char *solver,
                                    double stack_limit_bytes) {
    FOR_ROWS (limit_row, row, limits)
        if (row->solver == solver && row->build == intern("default") &&
            row->stack_limit_bytes == stack_limit_bytes)
            return row;
    return NULL;
}
