/* This file compares what must be the same in two runs on any machine: statuses, lengths, steps and
 * depths. */
#include "bench/gate/compare.h"

#include "bench/measure/trial.h"
#include "bench/support/clock.h"
#include "src/number.h"

#include <math.h>
#include <string.h>

/* A repeat on another processor may take this many times as long, with no fault of the solver's. */
#define MACHINES_DIFFER_BY 4.0

static bool both_finished(row_pair rows) {
    return is_finished(rows.before->status) && is_finished(rows.after->status);
}

static void compare_exact_figures(row_pair rows, comparison *compared) {
    static const char *const names[] = {"length", "steps", "max_depth"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        double before = metric_get(&rows.before->metrics, metric_find(names[i]));
        double after = metric_get(&rows.after->metrics, metric_find(names[i]));
        if (!isnan(before) && !isnan(after) && before != after)
            strings_add(&compared->changed_answers,
                        intern_format("%s: %s was %.0f, is %.0f", name_row(rows.after), names[i],
                                      before, after));
    }
}

typedef struct {
    const run_record *before, *after;
    gate_rules rules;
    comparison *compared;
    /* These solvers hit a limit through no fault of their own, so a repeat skips their later rows.
     */
    strings stopped;
} two_runs;

static bool was_any_typed(gate_rules rules, const strings *options) {
    FOR_EACH (option, options)
        if (was_typed(rules, *option))
            return true;
    return false;
}

/* Returns a numeric setting of a run, or NaN if the run does not record it. */
static double setting_in(const run_record *record, const char *name) {
    const char *text = option_text(&record->environment.settings, name);
    double value;
    return text && parse_decimal(text, strlen(text), &value) ? value : NAN;
}

/* Returns the time of the solve in the old run, as a share of the new run's time-out. */
static double share_of_timeout(const two_runs *runs, row_pair rows) {
    const metrics *was = &rows.before->metrics;
    double timeout_ns = setting_in(runs->after, "timeout") * SECOND;
    if (isnan(timeout_ns)) {
        maze_size size = {.rows = (uint32_t)rows.after->rows, .cols = (uint32_t)rows.after->cols};
        timeout_ns = (double)usual_timeout_ns(solver_in(runs->after, rows.after->solver), size);
    }
    return fmax(was->cold_ns, was->time_ns) / timeout_ns;
}

/* Returns whether the repeat was given a limit that the earlier solve would not have met either. */
static bool is_cut_off_on_purpose(const two_runs *runs, row_pair rows) {
    if (rows.after->status == STATUS_STEP_LIMIT)
        return was_typed(runs->rules, "step-limit") &&
               rows.before->metrics.steps > setting_in(runs->after, "step-limit");
    return was_typed(runs->rules, "timeout") && share_of_timeout(runs, rows) > 1;
}

static bool is_slower_machine(const two_runs *runs, row_pair rows) {
    return runs->rules.typed && rows.after->status == STATUS_TIMEOUT &&
           difference_in_processor(runs->before, runs->after) &&
           share_of_timeout(runs, rows) * MACHINES_DIFFER_BY > 1;
}

/* Returns the list in which a change of status is reported, or NULL if the change does not
 * matter. */
static strings *list_for_change(two_runs *runs, row_pair rows) {
    comparison *compared = runs->compared;
    run_status now = rows.after->status;
    if (both_finished(rows))
        return &compared->changed_answers;
    if (is_fault(now))
        return &compared->new_failures;
    if (is_finished(now))
        return NULL;
    /* A row that did not finish before might have hit the same limit then. */
    if (!is_finished(rows.before->status))
        return now == STATUS_SKIPPED ? NULL : &compared->warnings;
    if (now == STATUS_STACK_OVERFLOW || now == STATUS_OUT_OF_MEMORY)
        return &compared->new_failures;
    if (now == STATUS_SKIPPED)
        return strings_has(&runs->stopped, rows.after->solver) ? NULL : &compared->missing;
    bool is_on_purpose = is_cut_off_on_purpose(runs, rows);
    if (!is_on_purpose && !is_slower_machine(runs, rows))
        return &compared->losses;
    strings_find_or_add(&runs->stopped, rows.after->solver);
    return is_on_purpose ? NULL : &compared->warnings;
}

static void compare_pair(two_runs *runs, row_pair rows) {
    if (both_finished(rows))
        runs->compared->finished++;
    strings *list = rows.before->status == rows.after->status ? NULL : list_for_change(runs, rows);
    if (list)
        strings_add(list, intern_format("%s: was %s, is %s", name_row(rows.after),
                                        status_name(rows.before->status),
                                        status_name(rows.after->status)));
    if (both_finished(rows))
        compare_exact_figures(rows, runs->compared);
}

void note_missing_solver(const char *label, gate_rules rules, comparison *compared) {
    if (!was_typed(rules, "solver"))
        strings_find_or_add(&compared->missing,
                            intern_format("the solver %s is missing from the new run", label));
}

/* Returns whether the repeat's options explain why `other`, which may be NULL, lacks some rows. */
static bool is_left_out(const two_runs *runs, const solver_result *other) {
    static const char *choose_sizes[] = {"maze", "file", "loops", "sizes", "max-size"};
    static const char *choose_mazes[] = {"mazes", "seed"};
    if (!other)
        return was_any_typed(runs->rules, &STRINGS_IN(choose_sizes));
    bool has_stopped = strings_has(&runs->stopped, other->solver->label);
    return has_stopped || was_any_typed(runs->rules, &STRINGS_IN(choose_mazes));
}

/* Returns whether the run itself measured this solver. A repeat's record also lists the earlier
 * run's solvers, from baseline.csv, so solver_in cannot tell. */
static bool has_rows(const run_record *record, const char *label) {
    FOR_EACH (solver, &record->sweep.solvers)
        if (same_text((*solver)->label, label))
            return true;
    return false;
}

/* A further maze has a row only if the solver failed on it. */
static bool took_further_mazes(const solver_result *result) {
    return result && result->summary->metrics.warm_mazes > result->summary->metrics.mazes;
}

/* Returns whether a row that the old run lacks shows a new failure. A bug always does. A limit does
 * if the old solver finished more mazes than the new one got through, and so had no row for it. */
static bool is_new_failure(const sweep_row *run, const solver_result *now,
                           const solver_result *before) {
    if (is_finished(run->status) || run->status == STATUS_SKIPPED)
        return false;
    return is_fault(run->status) ||
           (has_finished(before) && took_further_mazes(before) &&
            before->summary->metrics.warm_mazes >= now->summary->metrics.warm_mazes);
}

/* Compares one result's rows with the new run's. A missing solver or size is reported once, and not
 * for each of its mazes. */
static void compare_result(two_runs *runs, const solver_result *result) {
    comparison *compared = runs->compared;
    const solver_result *other = same_result(runs->before, result, runs->after);
    const sweep_row *first_missing = NULL;
    FOR_EACH (run, &result->runs) {
        row_pair rows = {.before = *run, .after = run_on_seed(other, (*run)->seed)};
        bool is_mended =
            !is_finished((*run)->status) && has_finished(other) && took_further_mazes(other);
        if (rows.after)
            compare_pair(runs, rows);
        else if (!first_missing && !is_mended)
            first_missing = *run;
        if (!rows.after)
            compared->unpaired++;
    }
    if (!has_rows(runs->after, result->solver->label))
        note_missing_solver(result->solver->label, runs->rules, compared);
    else if (first_missing && !is_left_out(runs, other))
        strings_add(&compared->missing,
                    intern_format("%s: missing from the new run", name_row(first_missing)));
}

void compare_answers(const run_record *before, const run_record *after, gate_rules rules,
                     comparison *compared) {
    two_runs runs = {.before = before, .after = after, .rules = rules, .compared = compared};
    FOR_EACH (result, &before->sweep.results)
        compare_result(&runs, result);
    FOR_EACH (result, &after->sweep.results) {
        const solver_result *other = same_result(after, result, before);
        FOR_EACH (run, &result->runs) {
            if (run_on_seed(other, (*run)->seed))
                continue;
            compared->unpaired++;
            if (is_new_failure(*run, result, other))
                strings_add(&compared->new_failures, intern_format("%s: is %s", name_row(*run),
                                                                   status_name((*run)->status)));
        }
    }
}
