/* The table of the user's files, with each one's margin to the limit. */
#include "bench/report/stress/parts.h"
#include "bench/support/units.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_BRIEF_ROWS = 6
};

static const char *show_result(const overflow_row *row) {
    if (row->overflowed > 0)
        return "overflows";
    if (row->timed_out > 0)
        return "times out";
    if (row->out_of_memory > 0)
        return "out of memory";
    if (row->faulty > 0)
        return "wrong or crashed";
    return row->shortfall > 0 ? "barely finishes" : "finishes";
}

static const char *show_margin(const overflow_row *row) {
    if (isnan(row->margin))
        return "-";
    if (row->shortfall > 0)
        return intern_format("%s over", show_amount(LIMIT_IN(row), row->shortfall));
    return intern_format("%s (%.0f%%)", show_amount(LIMIT_IN(row), row->margin),
                         floor(100 * row->margin / LIMIT_IN(row).amount));
}

/* Returns the margin to sort a row by. A row that has no margin comes first if it failed, and last
 * if it finished. */
static double sorting_margin(const overflow_row *row) {
    if (isnan(row->margin))
        return all_finished(row) ? INFINITY : -INFINITY;
    return margin_of(row);
}

static int by_margin(const void *one, const void *other) {
    const overflow_row *a = one;
    const overflow_row *b = other;
    if (sorting_margin(a) != sorting_margin(b))
        return sorting_margin(a) < sorting_margin(b) ? -1 : 1;
    int order = strcmp(a->maze, b->maze);
    return order == 0 ? strcmp(a->solver, b->solver) : order;
}

void add_files_text_table(const run_record *run, bool in_full, section *to) {
    overflow_rows shown = {0};
    FOR_EACH (solver, &run->stress.solvers)
        FOR_EACH (result, &solver->results)
            FOR_EACH (row, &result->files)
                if (in_full || result == featured_result(run, solver))
                    APPEND(&shown, *row);
    if (shown.count == 0)
        return;
    const char *title = "Your files, and how much of the limit each leaves unused";
    if (!in_full)
        qsort(shown.items, shown.count, sizeof(overflow_row), by_margin);
    if (!in_full && shown.count > MOST_BRIEF_ROWS) {
        title =
            intern_format("%s: the closest %d of %zu solves", title, MOST_BRIEF_ROWS, shown.count);
        shown.count = MOST_BRIEF_ROWS;
    }
    text_table *listing = add_text_table(to, title, "llrlrr");
    TEXT_TABLE_ROW(listing, "file", "solver", "limit", "result", "needs", "margin");
    FOR_EACH (row, &shown) {
        bool has_need = !isnan(row->margin);
        TEXT_TABLE_ROW(listing, row->maze, row->solver, show_limit(LIMIT_IN(row)), show_result(row),
                       has_need ? show_amount(LIMIT_IN(row), need_of(row)) : "-", show_margin(row));
    }
}
