/* The headline chart shows the time and the memory of the solvers on two mazes.
 *
 * Over a sweep the figures span four orders of magnitude, and on that scale two lines that are 1.2
 * times apart look like one. So each line's name is followed by its ratio to the baseline. */
#include "bench/report/sweep/charted.h"

#include <string.h>

/* A ratio is too rough to print as a figure if its interval's ends are further apart than this
 * factor, which is 25% either way. */
#define WIDEST_EXACT_SPAN (1.25 * 1.25)

static bool is_rough(judged_ratio ratio) {
    return ratio.high > WIDEST_EXACT_SPAN * ratio.low;
}

/* The largest sizes have few mazes, so their ratios can be out by a factor of three. Such a ratio
 * gives way to that of the largest size that has a precise one, unless the two disagree. */
static const solver_result *precise_result(const solver_result *result) {
    const workload_results *smallest = result->size->maze->sizes.items;
    for (const workload_results *size = result->size; is_rough(result->warm) && size > smallest;) {
        size--;
        const solver_result *smaller = result_at(size, result->solver->label);
        if (!has_finished(smaller) || isnan(smaller->warm.low) || is_rough(smaller->warm))
            continue;
        bool agrees =
            smaller->warm.high >= result->warm.low && smaller->warm.low <= result->warm.high;
        return agrees && !differs_by_setup(smaller, size->baseline) ? smaller : result;
    }
    return result;
}

/* Returns whether there is a baseline's figure to divide by. */
static bool can_compare(const charted_runs *runs, const solver_result *result) {
    const solver_result *baseline = result->size->baseline;
    return share_baseline(runs) && result != baseline && has_finished(baseline);
}

/* The interval of a time is mostly the variety of the mazes, which the ratios leave out. Beside
 * them it would suggest a doubt that they do not have. */
static estimate typical_time(const charted_runs *runs, const solver_result *result,
                             const curve_spec *spec) {
    (void)runs;
    (void)spec;
    return without_interval(typical(result)->time_ns);
}

/* This and the next function return NULL where the line's own figure is to be given. */
static const char *time_note(const charted_runs *runs, const solver_result *result) {
    if (!can_compare(runs, result) || result->warm.verdict == RATIO_MISSING)
        return is_mostly_setup(result)
                   ? intern_format("%s, mostly set-up", charted_time(typical(result)->time_ns))
                   : NULL;
    if (differs_by_setup(result, result->size->baseline))
        return "(mostly set-up)";
    bool is_in_doubt = !is_clear(result->warm) || is_rough(result->warm);
    return intern_format("%s%s" TIMES_SIGN, is_in_doubt ? "~" : "",
                         show_rounded(result->warm.value));
}

/* A program's memory is that of its whole process, so it has no ratio to a function's. */
static const char *memory_note(const charted_runs *runs, const solver_result *result) {
    const solver_result *baseline = result->size->baseline;
    if (!can_compare(runs, result) || is_program(result->solver) != is_program(baseline->solver))
        return NULL;
    double ratio = charted_memory(runs, result) / charted_memory(runs, baseline);
    return ratio > 0 && isfinite(ratio) ? intern_format("%s" TIMES_SIGN, show_rounded(ratio))
                                        : NULL;
}

/* Describes the path lengths. They matter to the choice of a solver as time and memory do, but no
 * line shows them. Only solvers that finished all the mazes of one size are compared. */
static void say_paths(const charted_runs *runs, const workload_results *size, chart *figure) {
    strings detours = {0};
    double mazes = 0;
    FOR_EACH (each, &size->results) {
        const solver_result *result = *each;
        if (!is_charted(runs, result) || !has_finished(result) || !(result->worst.length_ratio > 1))
            continue;
        mazes = (double)result->runs.count;
        SAY(&detours, "up to %s" TIMES_SIGN " with %s",
            show_figure(rounded_up(result->worst.length_ratio, 3)), result->solver->label);
    }
    if (detours.count > 0)
        SAY(&figure->background, "Paths on %s (%s %s), against the shortest: %s.", place_of(size),
            show_count(mazes), mazes == 1 ? "maze" : "mazes", strings_join(&detours, ", "));
}

/* Gives the ratio for textbook code, so that nobody takes our code's line for a fact about the
 * method. */
static void say_textbook(const sweep_index *sweep, const family_results *maze, chart *figure) {
    const solver_result *result = result_at(&LAST_OF(&maze->sizes), "recursive-textbook");
    if (result && result->twin_warm.verdict != RATIO_MISSING && is_featured(sweep, "recursive"))
        SAY(&figure->background,
            "Ratios depend on the code. Written as in a first course, recursive takes %s" TIMES_SIGN
            " the time of stack on %s.",
            show_rounded(result->twin_warm.value), place_of(result->size));
}

static void explain_note(const char *note, const char *baseline, chart *figure) {
    if (!note || !strstr(note, TIMES_SIGN))
        return;
    strings_find_or_add(
        &figure->notes,
        intern_format("2" TIMES_SIGN " means twice what %s takes%s.", baseline,
                      has_bars(figure)
                          ? ""
                          : " at the last point, or at the side named if that is more precise"));
    strings_find_or_add(
        &figure->notes,
        intern_format(
            "A ratio of times is taken maze by maze, which is more exact than comparing %s.",
            has_bars(figure) ? "bars" : "lines"));
    if (note[0] == '~')
        strings_find_or_add(&figure->notes,
                            "A ratio with ~ is rough, or is not clearly different from 1.");
}

/* Explains only the marks that the picture has. */
static void explain_notes(const char *baseline, chart *figure) {
    FOR_EACH (panel, &figure->panels) {
        FOR_EACH (line, &(*panel)->lines) {
            const chart_point *end = end_of_line(line, (*panel)->axis);
            explain_note(end ? end->note : NULL, baseline, figure);
        }
        FOR_EACH (bar, &(*panel)->bars)
            explain_note(bar->note, baseline, figure);
    }
}

/* Adds a panel for each of the answer's first mazes: lines if they all have several sizes, and
 * otherwise bars. */
static void add_panel_row(const charted_runs *runs, size_t mazes, const curve_spec *spec,
                          chart *figure) {
    const sweep_index *sweep = runs->sweeps.items[0];
    bool has_sizes = true;
    for (size_t i = 0; i < mazes; i++)
        has_sizes = has_sizes && sweep->cases.items[i]->maze->sizes.count > 1;
    const chart_axis *axis = new_axis(spec->axis);
    for (size_t i = 0; i < mazes; i++) {
        const workload_results *size = sweep->cases.items[i];
        if (has_sizes)
            add_maze_curves(runs, size->maze->name, spec, add_maze_panel(figure, size->maze, axis));
        else
            add_bar_panel(runs, size, &runs->solvers, spec, figure);
        chart_panel *added = LAST_OF(&figure->panels);
        added->title = intern_format("%s: %s", added->title, spec->axis.label);
    }
}

void chart_headline(const charted_runs *runs, section *answer) {
    const sweep_index *sweep = runs->sweeps.items[0];
    chart *figure = add_sweep_chart(
        runs, answer, "headline", sweep_title(sweep),
        "These are the median time and memory to solve a maze, and less is better.");
    size_t mazes = sweep->cases.count > 1 ? 2 : 1;
    figure->most_columns = 2;
    figure->ring_note = ring_note(RING_OVERFLOW);
    curve_spec time = time_curves;
    time.figure_of = typical_time;
    time.note_of = time_note;
    time.noted_result = precise_result;
    time.rings = RING_OVERFLOW;
    curve_spec memory = memory_curves;
    memory.note_of = memory_note;
    add_panel_row(runs, mazes, &time, figure);
    add_panel_row(runs, mazes, &memory, figure);
    explain_notes(sweep->baseline->label, figure);
    describe_panels(runs, figure);
    strings_add(&figure->background, explain_time(runs));
    if (runs->sweeps.count == 1) {
        say_paths(runs, sweep->cases.items[mazes - 1], figure);
        say_textbook(sweep, sweep->cases.items[0]->maze, figure);
    }
}
