/* What must be the same in two runs on any machine: statuses, lengths, steps and depths. */
#include "bench/gate/compare.h"

#include <math.h>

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

static void name_missing_solvers(pair_list pairs, const strings *present, comparison *result) {
    for (size_t i = 0; i < pairs.count; i++) {
        const char *solver = either_row(pairs.items[i])->solver;
        if (strings_find(present, solver) == present->count)
            strings_place(&result->losses,
                          intern_format("the solver %s is missing from the new run", solver));
    }
}

static void name_missing_rows(pair_list pairs, const strings *present, comparison *result) {
    while (pairs.count > 0) {
        pair_list series = take_series(&pairs);
        const sweep_row *first = NULL;
        size_t missing = 0;
        for (size_t i = 0; i < series.count; i++)
            if (!series.items[i].after && missing++ == 0)
                first = series.items[i].before;
        if (!first || strings_find(present, first->solver) == present->count)
            continue;
        const char *others =
            missing > 1 ? intern_format(", with %zu more of that family", missing - 1) : "";
        strings_add(&result->losses,
                    intern_format("%s: missing from the new run%s", name_row(first), others));
    }
}

void compare_answers(pair_list pairs, comparison *result) {
    strings new_solvers = {0};
    for (size_t i = 0; i < pairs.count; i++)
        if (pairs.items[i].after)
            strings_place(&new_solvers, pairs.items[i].after->solver);
    name_missing_solvers(pairs, &new_solvers, result);
    name_missing_rows(pairs, &new_solvers, result);
    strings_free(&new_solvers);

    for (size_t i = 0; i < pairs.count; i++) {
        row_pair rows = pairs.items[i];
        if (rows.before && rows.after)
            compare_pair(rows, result);
        else
            result->unpaired++;
        if (!rows.before && is_fault(rows.after->status))
            strings_add(&result->new_failures, intern_format("%s: is %s", name_row(rows.after),
                                                             status_name(rows.after->status)));
    }
}
