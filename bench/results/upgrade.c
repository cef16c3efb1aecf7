/* Brings an older run, or a run that has lost its environment.json, into today's form.
 *
 * No other file knows what a release left out. A column or a fact that was simply added later needs
 * no code here, because it loads as empty. */
#include "bench/results/record.h"

#include "bench/measure/solver.h"

#include <math.h>
#include <string.h>

/* Adds a solver of which only the label is known. The first release recorded only names, and no
 * plug-in's file. */
static void add_solver_named(run_record *record, const char *label) {
    const char *name = text_before(label, "#");
    solver_info solver = {.kind = SOLVER_PLUGIN, .name = name, .command.file = ""};
    bench_solver built_in;
    if (find_built_in(name, &built_in))
        solver = built_in.info;
    solver.label = label;
    FOR_ROWS (sweep_row, row, run_table(record, &summary_format))
        if (same_text(row->solver, label) && row->metrics.whole_process > 0)
            solver.kind = SOLVER_PROGRAM;
    FOR_ROWS (limit_row, row, run_table(record, &limits_format))
        if (same_text(row->solver, label) && row->whole_process > 0)
            solver.kind = SOLVER_PROGRAM;
    add_info(&record->environment.solvers, solver);
}

/* Finds the baseline of a sweep that has no settings. The baseline's ratios are all 1. */
static const char *solver_with_unit_ratios(const table *summary) {
    FOR_ROWS (sweep_row, row, summary) {
        bool is_always_one = row->metrics.ratio == 1;
        FOR_ROWS (sweep_row, other, summary)
            if (same_text(other->solver, row->solver) && fabs(other->metrics.ratio - 1) > 0)
                is_always_one = false;
        if (is_always_one)
            return row->solver;
    }
    return "the first solver";
}

static void name_solvers(run_record *record) {
    const solver_info_list *solvers = &record->environment.solvers;
    strings names = {0};
    if (solvers->count == 0)
        names = option_list(&record->environment.settings, "solver", false);
    if (solvers->count + names.count == 0 && record->kind == RUN_SWEEP)
        strings_add(&names, solver_with_unit_ratios(run_table(record, &summary_format)));
    FOR_EACH (name, &names)
        add_solver_named(record, *name);
    strings labels = values_in_column(record, "solver");
    FOR_EACH (label, &labels)
        if (!find_info(solvers, *label))
            add_solver_named(record, *label);
}

/* Older runs recorded no --answer for a plug-in, only whether its answers were verified. */
static void add_protocols(solver_info_list *solvers) {
    FOR_EACH (solver, solvers)
        if (!solver->command.protocol_words && solver->unverified)
            solver->command.protocol_words = " --answer none";
}

/* If a run names no plug-in's file, only its command line says how many plug-ins it had. */
static void count_plugins(run_environment *environment) {
    FOR_EACH (solver, &environment->solvers)
        if (solver->command.file && *solver->command.file)
            return;
    const char *words = environment->facts.command_line;
    for (; (words = strstr(words, " --plugin")); words++)
        environment->plugins_without_files++;
}

/* The first release had one code layout. It timed set-up with the goal at the start, where a flood
 * fill does its whole search, so that time is believed only of a search that was seen to be short.
 */
static void upgrade_summary(table *summary) {
    sweep_row *rows = summary->rows;
    for (size_t i = 0; i < summary->count; i++) {
        metrics *figures = &rows[i].metrics;
        if (!is_finished(rows[i].status) || !isnan(figures->layouts))
            continue;
        figures->layouts = 1;
        if (!(figures->steps < tiles_of(&rows[i]) / 10))
            figures->setup_ns = NAN;
    }
}

/* Older runs took no further mazes. */
static void add_timed_maze_counts(table *summary) {
    sweep_row *rows = summary->rows;
    for (size_t i = 0; i < summary->count; i++)
        if (isnan(rows[i].metrics.warm_mazes))
            rows[i].metrics.warm_mazes = rows[i].metrics.cold_mazes = rows[i].metrics.mazes;
}

/* The first two releases gave the architecture only as the last word of `kernel`. */
static void upgrade_facts(run_facts *facts) {
    const char *last_space = strrchr(facts->kernel, ' ');
    if (!*facts->architecture && last_space)
        facts->architecture = intern(last_space + 1);
}

/* Older runs have no ratios to twins. Where the twin was the baseline, the ratio to the baseline is
 * the same figure. */
static void add_twin_ratios(run_record *record) {
    table *summary = run_table(record, &summary_format);
    for (size_t i = 0; i < summary->count; i++) {
        sweep_row *row = (sweep_row *)summary->rows + i;
        const char *twin = twin_name(solver_in(record, row->solver));
        if (*row->twin || !same_text(twin, record->environment.solvers.items->label))
            continue;
        row->twin = twin;
        set_estimate(&row->metrics, "twin_ratio", estimate_in(&row->metrics, "ratio"));
    }
}

/* The first release gave no verdicts, and its only test maze was a corridor that ran rightwards.
 * That maze gives a safe side only for the built-in solvers, which treat all directions alike. */
static void add_stress_verdicts(run_record *record) {
    table *verdicts = run_table(record, &safety_format);
    const run_environment *environment = &record->environment;
    if (verdicts->count > 0 || !environment->complete ||
        !isnan(environment->facts.user_stack_bytes))
        return;
    stress_index index = index_stress(record);
    FOR_EACH (solver, &index.solvers) {
        FOR_EACH (result, &solver->results) {
            safety_row *row = &result->safety;
            row->solver = solver->info->label;
            row->stack_limit_bytes = stack_limit_column(result->limit);
            row->verdict = may_recurse(solver->info) ? VERDICT_UNPROBED : VERDICT_NO_RECURSION;
            if (is_built_in(solver->info) && result->builds.count > 0 &&
                result->builds.items->max_depth > 1) {
                row->verdict = VERDICT_DERIVED;
                row->derived_side = row->safe_side =
                    floor(sqrt(result->builds.items->max_depth - 1));
            }
            confirm_safety(solver, result);
            table_add(verdicts, row);
        }
    }
}

/* The first two releases used only corridors as test mazes, so they tried no other shapes. */
static void add_shape_counts(table *verdicts) {
    safety_row *rows = verdicts->rows;
    for (size_t i = 0; i < verdicts->count; i++)
        rows[i].shapes_tried = zero_if_unknown(rows[i].shapes_tried);
}

void upgrade_record(run_record *record) {
    upgrade_facts(&record->environment.facts);
    upgrade_summary(run_table(record, &summary_format));
    upgrade_summary(run_table(record, &baseline_format));
    add_timed_maze_counts(run_table(record, &summary_format));
    name_solvers(record);
    add_protocols(&record->environment.solvers);
    count_plugins(&record->environment);
    add_twin_ratios(record);
    if (record->kind == RUN_STRESS)
        add_stress_verdicts(record);
    add_shape_counts(run_table(record, &safety_format));
}
