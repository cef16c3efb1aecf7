/* What must be the same in two runs on any machine: statuses, lengths, steps and depths. */
#include "bench/gate/compare.h"

#include <math.h>

static bool both_finished(row_pair rows) {
    return is_finished(rows.before->status) && is_finished(rows.after->status);
}

static void compare_exact_figures(row_pair rows, comparison *result) {
    static const char *const names[] = {"length", "steps", "max_depth"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        double before = metric_get(&rows.before->metrics, metric_find(names[i]));
        double after = metric_get(&rows.after->metrics, metric_find(names[i]));
        if (!isnan(before) && !isnan(after) && before != after)
            strings_add(&result->changed_answers,
                        intern_format("%s: %s was %.0f, is %.0f", name_row(rows.after), names[i],
                                      before, after));
    }
}

/* Where a change of status is told; NULL if it is no news. */
static strings *list_for_change(row_pair rows, comparison *result) {
    run_status now = rows.after->status;
    if (both_finished(rows))
        return &result->changed_answers;
    if (is_fault(now))
        return &result->new_failures;
    if (is_finished(now))
        return NULL;
    /* A row that did not finish before might have hit the same limit then. */
    if (!is_finished(rows.before->status))
        return now == STATUS_SKIPPED ? NULL : &result->warnings;
    bool ran_out = now == STATUS_STACK_OVERFLOW || now == STATUS_OUT_OF_MEMORY;
    return ran_out ? &result->new_failures : &result->losses;
}

static void compare_pair(row_pair rows, comparison *result) {
    result->finished += both_finished(rows);
    strings *list =
        rows.before->status == rows.after->status ? NULL : list_for_change(rows, result);
    if (list)
        strings_add(list, intern_format("%s: was %s, is %s", name_row(rows.after),
                                        status_name(rows.before->status),
                                        status_name(rows.after->status)));
    if (both_finished(rows))
        compare_exact_figures(rows, result);
}

/* A solver or a size that is lost is told once, and not for each of its mazes. */
static void compare_cell(const sweep_cell *cell, const run_record *after, comparison *result) {
    const sweep_cell *other = same_cell(after, cell);
    const sweep_row *first_missing = NULL;
    FOR_EACH (run, &cell->runs) {
        row_pair rows = {.before = *run, .after = run_on_seed(other, (*run)->seed)};
        if (rows.after)
            compare_pair(rows, result);
        else if (!first_missing)
            first_missing = *run;
        result->unpaired += !rows.after;
    }
    if (!solver_in(after, cell->solver->label))
        strings_place(&result->losses, intern_format("the solver %s is missing from the new run",
                                                     cell->solver->label));
    else if (first_missing)
        strings_add(&result->losses,
                    intern_format("%s: missing from the new run", name_row(first_missing)));
}

void compare_answers(const run_record *before, const run_record *after, comparison *result) {
    FOR_EACH (cell, &before->sweep.cells)
        compare_cell(cell, after, result);
    FOR_EACH (cell, &after->sweep.cells) {
        const sweep_cell *other = same_cell(before, cell);
        FOR_EACH (run, &cell->runs) {
            bool is_new = !run_on_seed(other, (*run)->seed);
            result->unpaired += is_new;
            if (is_new && is_fault((*run)->status))
                strings_add(&result->new_failures, intern_format("%s: is %s", name_row(*run),
                                                                 status_name((*run)->status)));
        }
    }
}
