#include "tests/runs.h"

run_record loaded(const char *folder) {
    run_record results;
    mb_error error;
    if (!load_record(folder, NULL, &results, &error))
        fail_msg("%s", error.message);
    return results;
}

const sweep_row *row_of(const run_record *results, const char *maze, double side,
                        const char *solver) {
    const sweep_row *row =
        find_summary(table_in(results, &summary_format), intern(maze), side, side, intern(solver));
    assert_non_null(row);
    return row;
}

sweep_row first_summary(const char *folder) {
    run_record results = loaded(folder);
    const table *summary = table_in(&results, &summary_format);
    assert_true(summary->count > 0);
    sweep_row first = *(const sweep_row *)summary->rows;
    record_free(&results);
    return first;
}
