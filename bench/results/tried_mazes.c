#include "bench/results/tried_mazes.h"

#include <stdlib.h>
#include <string.h>

/* Ties are broken so that the order of the rows in a file plays no part. */
static int by_size(const void *one, const void *other) {
    const overflow_row *a = one;
    const overflow_row *b = other;
    int order = compare_numbers(maze_tiles(a), maze_tiles(b));
    if (order == 0)
        order = compare_numbers(LIMIT_OF(a), LIMIT_OF(b));
    if (order == 0)
        order = strcmp(a->maze, b->maze);
    return order == 0 ? compare_numbers(a->rows, b->rows) : order;
}

evidence gather_evidence(const run_record *results) {
    static const table_format *const sources[] = {&overflow_format, &edges_format, &files_format};
    evidence seen = {.format = &overflow_format};
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        FOR_ROWS (overflow_row, row, table_in(results, sources[i]))
            table_add(&seen, row);
    if (seen.count > 0)
        qsort(seen.rows, seen.count, sizeof(overflow_row), by_size);
    return seen;
}

void evidence_free(evidence *seen) {
    table_free(seen);
}

crossing find_crossing(const evidence *seen, const char *solver, double limit, const char *maze) {
    crossing found = {0};
    bool has_failed = false;
    FOR_ROWS (overflow_row, row, seen) {
        if (!same_text(row->solver, solver) || LIMIT_OF(row) != limit ||
            (maze && !same_text(row->maze, maze)))
            continue;
        has_failed |= !all_finished(row);
        if (!has_failed)
            found.finishes = row;
        if (row->timed_out > 0 && !found.times_out && !found.overflows)
            found.times_out = row;
        if (row->overflowed > 0 && !found.overflows)
            found.overflows = row;
        if (row->overflowed == row->mazes && !found.all_overflow)
            found.all_overflow = row;
    }
    return found;
}

double last_finished_side(const evidence *seen, const char *solver, const char *maze,
                          double tiles) {
    double side = NAN;
    FOR_ROWS (overflow_row, tried, seen)
        if (same_text(tried->solver, solver) && same_text(tried->maze, maze) &&
            all_finished(tried) && maze_tiles(tried) < tiles)
            side = fmax(side, fmin(tried->rows, tried->cols));
    return side;
}
