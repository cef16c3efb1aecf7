/* This file draws one figure against size, with a line for each solver and a panel for each family.
 */
#include "bench/report/sweep/charted.h"

static estimate memory_figure(const charted_runs *runs, const solver_result *result,
                              const curve_spec *spec) {
    (void)spec;
    return without_interval(charted_memory(runs, result));
}

const curve_spec time_curves = {
    .metric = "time_ns", .axis = {.label = "time", .unit = AXIS_NANOSECONDS}, .rings = RING_SETUP};
const curve_spec memory_curves = {.axis = {.label = "memory", .unit = AXIS_BYTES},
                                  .rings = RING_OVERFLOW,
                                  .figure_of = memory_figure};

static const char *show_on_axis(const curve_spec *spec, double value) {
    if (spec->axis.unit == AXIS_NANOSECONDS)
        return charted_time(value);
    if (spec->axis.unit == AXIS_BYTES)
        return spec->figure_of == memory_figure ? show_memory(value) : show_bytes(value);
    if (spec->axis.unit == AXIS_RATIO)
        return intern_format("%s" TIMES_SIGN, value == 1 ? "1" : show_rounded(value));
    return value == floor(value) ? show_count(value) : show_figure(value);
}

chart_point point_of(const charted_runs *runs, const solver_result *result,
                     const curve_spec *spec) {
    chart_point point = {.x = sqrt(tiles_of(result->summary)), .status = result->summary->status};
    point.y = spec->figure_of ? spec->figure_of(runs, result, spec)
                              : estimate_in(typical(result), spec->metric);
    if (spec->rings == RING_SETUP)
        point.ringed = is_mostly_setup(result);
    if (spec->rings == RING_OVERFLOW)
        point.ringed = result->past_usual_stack > 0;
    if (!has_finished(result) || !isfinite(point.y.value))
        return point;
    point.note = spec->note_of ? spec->note_of(runs, result) : NULL;
    if (!point.note)
        point.note = show_on_axis(spec, point.y.value);
    return point;
}

const char *ring_note(ring_rule rings) {
    if (rings == RING_SETUP)
        return "the time is mostly set-up, such as getting memory, and not search.";
    return intern_format(
        "some maze of that size overflows the usual %s call stack, so the run used "
        "a larger one.",
        show_bytes(USUAL_STACK_BYTES));
}

void add_maze_curves(const charted_runs *runs, const char *maze, const curve_spec *spec,
                     chart_panel *panel) {
    for (size_t run = 0; run < runs->sweeps.count; run++)
        FOR_EACH (result, &runs->sweeps.items[run]->results) {
            if (!same_text(result->size->maze->name, maze) || !is_charted(runs, result))
                continue;
            chart_point point = point_of(runs, result, spec);
            if (spec->noted_result) {
                chart_point noted = point_of(runs, spec->noted_result(result), spec);
                point.note = noted.note;
                point.note_x = noted.x;
            }
            /* Several runs' figures crowd a chart, so they are kept only where they are asked for.
             */
            if (runs->sweeps.count > 1 && !spec->note_of && is_plotted(&point, panel->axis))
                point.note = NULL;
            add_point(panel, charted_name(runs, result->solver), run, point);
        }
}

/* Returns whether a panel has something to show. Ratios that are all 1 against a baseline show
 * nothing. */
static bool is_worth_drawing(const chart_panel *panel, const curve_spec *spec) {
    bool is_against_baseline = spec->axis.unit == AXIS_RATIO && !spec->figure_of;
    FOR_EACH (line, &panel->lines)
        FOR_EACH (point, &line->points)
            if (is_plotted(point, panel->axis) && !(is_against_baseline && point->y.value == 1))
                return true;
    return false;
}

static bool has_oblong_maze(const family_results *maze) {
    FOR_EACH (size, &maze->sizes)
        if (size->rows != size->cols)
            return true;
    return false;
}

void add_curves(const charted_runs *runs, const curve_spec *spec, chart *figure) {
    const chart_axis *axis = new_axis(spec->axis);
    /* A ratio of times is a trimmed mean, and not a median. */
    strings_add(&figure->notes, spec->axis.unit == AXIS_RATIO
                                    ? "A point is typical of the mazes of one size."
                                    : "A point is the median of the mazes of one size.");
    if (runs->sweeps.count == 1)
        strings_add(&figure->notes, "A label gives the value of the last point.");
    figure->ring_note = ring_note(spec->rings);
    FOR_EACH (name, &runs->mazes) {
        const family_results *maze = charted_maze(runs, *name);
        if (maze->kind == MAZE_FILE)
            continue;
        chart_panel *panel = add_maze_panel(figure, maze, axis);
        add_maze_curves(runs, *name, spec, panel);
        if (!is_worth_drawing(panel, spec))
            figure->panels.count--;
        else if (has_oblong_maze(maze))
            strings_find_or_add(&figure->notes, "A maze that is not square stands at the side of a "
                                                "square with as many tiles.");
    }
    describe_panels(runs, figure);
}
