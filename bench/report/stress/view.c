#include "bench/report/stress/view.h"

#include "bench/support/units.h"

#include <mazebench/generate.h>
#include <string.h>

static bool is_family(const char *maze) {
    mb_family family;
    return mb_family_parse(maze, &family, NULL) == MB_OK;
}

static const char *name_in_label(const char *label) {
    return intern_format("%.*s", (int)strcspn(label, "#"), label);
}

/* An older run does not record it, but there only a built-in solver has other builds, or no rows.
 */
static bool was_built_in(const stress_view *view, const char *solver) {
    bool has_rows = false;
    bool has_other_builds = false;
    FOR_ROWS (limit_row, row, view->limits) {
        if (same_text(row->solver, solver)) {
            has_rows = true;
            has_other_builds |= !same_text(row->build, "default");
        }
    }
    return mb_solver_find(name_in_label(solver)) && (has_other_builds || !has_rows);
}

/* One straight corridor is enough for the built-in solvers, which treat all directions alike. */
static void judge_older_run(stress_view *view, const char *solver, double limit) {
    if (find_safety(view, solver, limit))
        return;
    safety_row row = {
        .solver = solver, .stack_limit_bytes = limit, .depth_limit = NAN, .allowance_bytes = NAN};
    judge_safety(view->limits, &view->seen, &row);
    if (!was_built_in(view, solver) && !isnan(row.safe_side)) {
        row.verdict = intern(VERDICT_UNPROBED);
        row.safe_side = NAN;
    }
    table_add(&view->safety, &row);
}

static void gather_safety(stress_view *view) {
    FOR_ROWS (safety_row, row, table_in(view->results, &safety_format))
        table_add(&view->safety, row);
    if (!isnan(view->user_stack_bytes) || view->safety.count > 0 || view->in_calls ||
        !view->results->environment.complete)
        return;
    for (size_t i = 0; i < view->solvers.count; i++) {
        FOR_ROWS (limit_row, row, view->limits)
            judge_older_run(view, view->solvers.items[i], LIMIT_OF(row));
        FOR_ROWS (overflow_row, row, &view->seen)
            judge_older_run(view, view->solvers.items[i], LIMIT_OF(row));
    }
}

/* The answer is about the largest limit within the user's own stack, or else the smallest. */
static void meet_row(stress_view *view, const char *solver, double limit, bool in_calls) {
    strings_place(&view->solvers, solver);
    view->in_calls = in_calls;
    double own = stack_of_interest(view->user_stack_bytes);
    if (limit <= own && view->answer_limit <= own)
        view->answer_limit = fmax(view->answer_limit, limit);
    else
        view->answer_limit = fmin(view->answer_limit, limit);
}

stress_view view_of(const run_record *results) {
    
    stress_view view = {.results = results,
                        .limits = table_in(results, &limits_format),
                        .seen = gather_evidence(results),
                        .safety.format = &safety_format,
                        .answer_limit = NAN,
                        .user_stack_bytes = results->environment.facts.user_stack_bytes};
    FOR_ROWS (safety_row, row, table_in(results, &safety_format))
        meet_row(&view, row->solver, LIMIT_OF(row), IN_CALLS(row));
    FOR_ROWS (limit_row, row, view.limits)
        meet_row(&view, row->solver, LIMIT_OF(row), IN_CALLS(row));
    FOR_ROWS (overflow_row, row, table_in(results, &overflow_format)) {
        meet_row(&view, row->solver, LIMIT_OF(row), IN_CALLS(row));
        strings_place(&view.families, row->maze);
    }
    gather_safety(&view);
    return view;
}

void view_free(stress_view *view) {
    evidence_free(&view->seen);
    table_free(&view->safety);
    strings_free(&view->solvers);
    strings_free(&view->families);
}

const safety_row *find_safety(const stress_view *view, const char *solver, double limit) {
    FOR_ROWS (safety_row, row, &view->safety)
        if (same_text(row->solver, solver) && LIMIT_OF(row) == limit)
            return row;
    return NULL;
}

const char *show_limit(const stress_view *view, double limit) {
    if (limit == 0)
        return intern("unlimited");
    return view->in_calls ? intern_format("%s calls", show_count(limit)) : show_byte_option(limit);
}

const char *show_depth(const limit_row *probed) {
    if (!probed)
        return "no limit";
    if (probed->max_depth_high > probed->max_depth)
        return intern_format("%s to %s", show_count(probed->max_depth),
                             show_count(probed->max_depth_high));
    if (!isnan(probed->max_depth))
        return show_count(probed->max_depth);
    if (probed->status != STATUS_OK)
        return status_name(probed->status);
    if (probed->whole_process > 0)
        return intern_format("at least %s", show_count(probed->longest_probe));
    if (probed->uses_threads > 0 || isnan(probed->bytes_per_level))
        return "unknown";
    return isnan(probed->longest_probe) ? "no overflow rightwards" : "no overflow";
}

const char *show_safe_side(const safety_row *safety) {
    if (safety && has_verdict(safety, VERDICT_NO_RECURSION))
        return "any";
    if (!safety || isnan(safety->safe_side))
        return "none claimed";
    bool is_lower_bound = has_verdict(safety, VERDICT_NO_OVERFLOW);
    return intern_format("%s%.0f", is_lower_bound ? "at least " : "", safety->safe_side);
}

const char *show_maze(const char *maze, double rows, double cols) {
    return intern_format("%s at %s %s", maze, rows == cols ? "side" : "size",
                         show_size(rows, cols));
}

/* The options that said how to read the run's files. */
static const char *reading_words(const stress_view *view) {
    static const char *const reading_options[] = {"wall",       "start",     "goal", "skip-lines",
                                                  "short-rows", "threshold", "crop"};
    
    const char *words = "";
    for (size_t i = 0; i < COUNT_OF(reading_options); i++) {
        const char *value = option_text(&view->results->environment.settings, reading_options[i]);
        if (value)
            words = intern_format("%s --%s%s%s", words, reading_options[i], *value ? " " : "",
                                  *value ? shell_word(value) : "");
    }
    
    return words;
}

/* `solve` prints the depth, but only of a solver that counts it. */
static const char *command_on(const stress_view *view, const overflow_row *row, const char *input) {
    const bench_solver *record = solver_in(view->results, row->solver);
 const char *prefix = solver_prefix(record);
 const char *solver = solver_words(record);
    if (!view->in_calls && row->stack_limit_bytes == 0)
        return intern_format("(ulimit -s unlimited; mazebench solve %s %s)", input, solver);
    if (!view->in_calls)
        return intern_format("%smazebench solve %s %s --stack %s", prefix, input, solver,
                             show_byte_option(row->stack_limit_bytes));
    if (is_built_in(record))
        return intern_format("mazebench solve %s %s --stack 1G", input, solver);
    return intern_format("%smazebench stress --file %s %s --depth %.0f --brief", prefix, input,
                         solver, row->depth_limit);
}

const char *overflow_command(const stress_view *view, const overflow_row *row) {
    bool knows_solver =
        !same_text(solver_in(view->results, row->solver)->file, "");
    if (!knows_solver || same_text(row->maze, file_label("-")))
        return NULL;
    if (!is_family(row->maze))
        return command_on(view, row,
                          intern_format("%s%s", shell_word(row->maze), reading_words(view)));
    return intern_format("mazebench gen %s --size %s --seed %s | %s", shell_word(row->maze),
                         show_size(row->rows, row->cols), shell_word(row->overflow_seed),
                         command_on(view, row, "-"));
}

static bool has_only_whole_processes(const stress_view *view) {
    for (size_t i = 0; i < view->solvers.count; i++) {
        const limit_row *probed =
            find_default_limit(view->limits, view->solvers.items[i], view->answer_limit);
        if (!probed || !(probed->whole_process > 0))
            return false;
    }
    return true;
}

const char *allowance_sentence(const stress_view *view) {
    if (view->in_calls)
        return "The limit is the search's alone. Take off it the calls that your program is "
               "already in when it starts to search.";
    if (has_only_whole_processes(view))
        return "Each program ran whole, so its figures allow for all that it does around the "
               "search.";
    const safety_row *any = NULL;
    FOR_ROWS (safety_row, row, &view->safety)
        if (!isnan(row->allowance_bytes))
            any = row;
    if (!any)
        return "This run did not measure the stack that a program uses before it searches, so its "
               "sides allow nothing for that.";
    const run_facts *facts = &view->results->environment.facts;
    return intern_format(
        "Allow %s for the rest of a program, as the safe sides do, plus your own frames above the "
        "search. In %.0f starts, %s to %s was gone when main began; a printf takes %s.",
        show_bytes(any->allowance_bytes),
        facts->program_starts,
        show_bytes(facts->least_start_bytes),
        show_bytes(facts->most_start_bytes),
        show_bytes(facts->printing_bytes));
}
