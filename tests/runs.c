#include "tests/runs.h"

const sweep_row *row_of(const run_record *results, const char *maze, double side,
                        const char *solver) {
    const sweep_row *row =
        find_summary(run_table(results, &summary_format), intern(maze), side, side, intern(solver));
    assert_non_null(row);
    return row;
}

sweep_row first_summary(const char *folder) {
    run_record *results = load_record(folder, NULL);
    const table *summary = run_table(results, &summary_format);
    assert_true(summary->count > 0);
    return *(const sweep_row *)summary->rows;
}
