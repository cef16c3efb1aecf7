#include "tests/runs.h"

run_folder loaded(const char *folder) {
    run_folder results;
    mb_error error;
    if (!load_run(folder, &results, NULL, &error))
        fail_msg("%s", error.message);
    return results;
}

const sweep_row *row_of(const run_folder *results, const char *maze, double side,
                        const char *solver) {
    const sweep_row *row =
        find_summary(table_in(results, &summary_format), intern(maze), side, side, intern(solver));
    assert_non_null(row);
    return row;
}

sweep_row first_summary(const char *folder) {
    run_folder results = loaded(folder);
    const table *summary = table_in(&results, &summary_format);
    assert_true(summary->count > 0);
    sweep_row first = *(const sweep_row *)summary->rows;
    run_free(&results);
    return first;
}
