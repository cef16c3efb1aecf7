/* This file makes the table of summary.md, which has a row for each point of the main charts. */
#include "bench/report/sweep/charted.h"

#include <string.h>

static const char *show_time_ratio(const solver_result *result) {
    if (result == result->size->baseline)
        return "1";
    return has_fair_ratio(result, result->warm) ? show_judged(result->warm) : "-";
}

static void add_row(const charted_runs *runs, size_t run, const solver_result *result,
                    text_table *listing) {
    const workload_results *size = result->size;
    const char *solver = charted_name(runs, result->solver);
    if (runs->sweeps.count > 1)
        solver = intern_format("%s, %c", solver, run_letter(run));
    const char *side = show_size(size->rows, size->cols);
    if (!has_finished(result)) {
        TEXT_TABLE_ROW(listing, size->maze->name, side, solver,
                       failure_in_words(result->summary->status), "-", "-", "-", "-");
        return;
    }
    const metrics *found = typical(result);
    const char *memory = show_memory(charted_memory(runs, result));
    if (result->past_usual_stack > 0)
        memory = intern_format("%s (!)", memory);
    TEXT_TABLE_ROW(listing, size->maze->name, side, solver, show_own_time(result),
                   show_time_ratio(result), memory, show_count(found->steps),
                   show_count(found->max_depth));
}

/* Returns whether a run before this one has the size, and so has brought its rows already. */
static bool came_earlier(const charted_runs *runs, size_t run, const workload_results *size) {
    for (size_t before = 0; before < run; before++)
        if (find_size(runs->sweeps.items[before], size->maze->name, size->rows, size->cols))
            return true;
    return false;
}

static void add_size(const charted_runs *runs, const workload_results *size, text_table *listing) {
    FOR_EACH (solver, &runs->solvers)
        for (size_t run = 0; run < runs->sweeps.count; run++) {
            const sweep_index *sweep = runs->sweeps.items[run];
            const solver_result *result =
                result_at(find_size(sweep, size->maze->name, size->rows, size->cols), *solver);
            if (result)
                add_row(runs, run, result, listing);
        }
}

static bool has_field(const text_table *listing, const char *part) {
    FOR_EACH (field, &listing->fields)
        if (strstr(*field, part))
            return true;
    return false;
}

/* Explains only the marks that the table has. */
static void explain_marks(const text_table *listing, text_buffer *legend) {
    if (has_field(listing, "*"))
        text_add(legend, " A time with * is mostly set-up, and not search.");
    if (has_field(listing, "(!)"))
        text_add(legend, " (!) marks a size at which some maze overflows the usual %s call stack.",
                 show_bytes(USUAL_STACK_BYTES));
    if (has_field(listing, "too slow"))
        text_add(legend, " A solver that is too slow took more steps or time than the run allows.");
    if (has_field(listing, "skipped"))
        text_add(legend, " After a failure, a solver's larger sizes are skipped.");
}

static const char *legend_of(const charted_runs *runs, const text_table *listing) {
    text_buffer legend = {0};
    text_add(&legend,
             "These are medians of the mazes of each size. A maze is named by its "
             "generator or its file, and its side is its width in tiles. %s %s",
             explain_time(runs), explain_memory(runs));
    text_add(&legend,
             " The ratio is taken maze by maze, which is more exact than dividing two times; its "
             "95%% confidence interval is in brackets. A step is one entry into a tile, and depth "
             "is the most tiles held at once.");
    explain_marks(listing, &legend);
    FOR_EACH (solver, &runs->solvers)
        if (mb_solver_find(*solver))
            text_add(&legend, " %s: %s.", *solver, mb_solver_find(*solver)->summary);
    for (size_t run = 0; run < runs->names.count; run++)
        text_add(&legend, " %c is %s.", run_letter(run), runs->names.items[run]);
    FOR_EACH (caution, &runs->cautions)
        text_add(&legend, " %s", *caution);
    return text_finish(&legend);
}

void tabulate_summary(const charted_runs *runs, report_content *out) {
    text_table *listing = &out->summary;
    *listing = (text_table){.alignment = "lrlrrrrr"};
    const char *baseline = runs->sweeps.items[0]->baseline->label;
    TEXT_TABLE_ROW(listing, "maze", "side", "solver", "time",
                   intern_format("ratio to %s", share_baseline(runs) ? baseline : "its baseline"),
                   "memory", "steps", "depth");
    FOR_EACH (name, &runs->mazes)
        for (size_t run = 0; run < runs->sweeps.count; run++) {
            const family_results *maze = maze_in_run(runs, run, *name);
            if (!maze)
                continue;
            FOR_EACH (size, &maze->sizes)
                if (!came_earlier(runs, run, size))
                    add_size(runs, size, listing);
        }
    listing->title = legend_of(runs, listing);
}
