/* This file draws bars, for figures that belong to one size: a file's, or a family's largest. */
#include "bench/report/sweep/charted.h"

enum {
    /* A run may have hundreds of files, and a chart of them all would be too tall to draw. */
    MOST_BAR_PANELS = 24,
    LEAST_STACK_PERCENT = 3 /* a smaller share of a bar cannot be seen */
};

static chart_bar bar_of(const charted_runs *runs, const solver_result *result,
                        const curve_spec *spec) {
    chart_point point = point_of(runs, result, spec);
    const char *name = charted_name(runs, result->solver);
    chart_bar bar = {.name = name, .series = name, .length = point.y, .note = point.note};
    if (!has_finished(result)) {
        bar.length = without_interval(NAN);
        bar.note = failure_in_words(point.status);
    } else if (!bar.note) {
        bar.note = "not measured";
    } else if (spec->rings == RING_SETUP && point.ringed && !spec->note_of) {
        bar.note = intern_format("%s, mostly set-up", bar.note);
    }
    return bar;
}

static void mark_call_stack(const solver_result *result, chart_bar *bar) {
    if (is_program(result->solver) || !(bar->length.value > 0))
        return;
    bar->part = fmin(zero_if_unknown(typical(result)->stack_bytes), bar->length.value);
    double percent = round(100 * bar->part / bar->length.value);
    if (percent >= (double)LEAST_STACK_PERCENT)
        bar->note = intern_format("%s, %.0f%% call stack", bar->note, percent);
}

void add_bar_panel(const charted_runs *runs, const workload_results *size, const strings *solvers,
                   const curve_spec *spec, chart *figure) {
    chart_axis axis = spec->axis;
    axis.is_linear = true;
    chart_panel *panel = add_maze_panel(figure, size->maze, new_axis(axis));
    if (size->maze->kind != MAZE_FILE)
        panel->title = intern_format("%s, %s", panel->title, size_in_words(size->rows, size->cols));
    FOR_EACH (solver, solvers)
        for (size_t run = 0; run < runs->sweeps.count; run++) {
            const sweep_index *sweep = runs->sweeps.items[run];
            const solver_result *result =
                result_at(find_size(sweep, size->maze->name, size->rows, size->cols), *solver);
            if (!result)
                continue;
            chart_bar bar = bar_of(runs, result, spec);
            if (spec == &memory_curves)
                mark_call_stack(result, &bar);
            if (runs->sweeps.count > 1)
                bar.name = intern_format("%s, %c", bar.name, run_letter(run));
            APPEND(&panel->bars, bar);
        }
}

static void add_bars(const charted_runs *runs, const strings *mazes, const curve_spec *spec,
                     chart *figure) {
    strings_add(&figure->notes, "Shorter is better. Each panel has its own scale.");
    FOR_EACH (name, mazes) {
        if (figure->panels.count == MOST_BAR_PANELS) {
            SAY(&figure->notes, "Only the first %d mazes are drawn.", MOST_BAR_PANELS);
            break;
        }
        const family_results *maze = charted_maze(runs, *name);
        solver_refs solvers = {0};
        FOR_EACH (result, &maze->sizes.items->results)
            if (is_charted(runs, *result))
                APPEND(&solvers, (*result)->solver);
        if (solvers.count > 0)
            add_bar_panel(runs, most_finished_size(maze, &solvers), &runs->solvers, spec, figure);
    }
    describe_panels(runs, figure);
}

void add_time_bars(const charted_runs *runs, section *speed) {
    strings of_one_size = {0};
    FOR_EACH (name, &runs->mazes)
        if (charted_maze(runs, *name)->sizes.count == 1)
            strings_add(&of_one_size, *name);
    add_bars(runs, &of_one_size, &time_curves,
             add_sweep_chart(runs, speed, "bars", "Time to solve a maze", explain_time(runs)));
}

void add_memory_bars(const charted_runs *runs, section *memory) {
    bool has_touched_bytes = false;
    FOR_EACH (sweep, &runs->sweeps)
        has_touched_bytes = has_touched_bytes || (*sweep)->has_touched_bytes;
    if (!has_touched_bytes)
        return;
    const char *meaning =
        intern_format("%s The darker part of a bar is the call stack, which holds "
                      "the function calls that are in progress.",
                      explain_memory(runs));
    add_bars(runs, &runs->mazes, &memory_curves,
             add_sweep_chart(runs, memory, "touched_bytes", "Where the memory goes", meaning));
}
