/* The tables of how many mazes overflowed at each side, under the featured limit. */
#include "bench/report/stress/parts.h"
#include "bench/support/units.h"

#define QUESTION "How many mazes overflowed at each side?"

/* A maze that timed out might have overflowed later, so it is not hidden among those that fit. */
static const char *show_overflows(const overflow_row *row) {
    const char *share = intern_format("%.0f of %.0f", row->overflowed, row->mazes);
    double unknown = row->mazes - row->finished - row->overflowed;
    return unknown > 0 ? intern_format("%s (%.0f did not finish)", share, unknown) : share;
}

static const char *field_for(const limit_result *result, const char *family, const char *side) {
    FOR_EACH (row, &result->tried)
        if (same_text(row->maze, family) && same_text(show_size(row->rows, row->cols), side))
            return show_overflows(row);
    return "-";
}

/* The table has a row for each side, and a column for each family. */
static void add_table_of_solver(const run_record *run, const stress_solver *solver, section *to) {
    const limit_result *result = featured_result(run, solver);
    const strings *families = &run->stress.families;
    strings sides = {0};
    FOR_EACH (row, &result->tried)
        if (strings_has(families, row->maze))
            strings_find_or_add(&sides, show_size(row->rows, row->cols));
    text_buffer alignment = {0};
    for (size_t i = 0; i <= families->count; i++)
        text_add(&alignment, "r");
    const char *title = intern_format("Mazes on which %s overflowed %s (- was not tried)",
                                      solver->info->label, describe_limit(result->limit));
    text_table *listing = add_text_table(to, title, text_finish(&alignment));
    strings_add(&listing->fields, "side");
    FOR_EACH (family, families)
        strings_add(&listing->fields, *family);
    FOR_EACH (side, &sides) {
        strings_add(&listing->fields, *side);
        FOR_EACH (family, families)
            strings_add(&listing->fields, field_for(result, *family, *side));
    }
}

void add_overflow_counts(const run_record *run, report_content *out) {
    FOR_EACH (solver, &run->stress.solvers)
        if (may_recurse(solver->info))
            add_table_of_solver(run, solver, section_for(out, QUESTION));
}
