/* This file builds a chart's panels and lines, and answers questions about them. */
#include "bench/report/charts/chart.h"

#include "bench/support/units.h"

#include <math.h>
#include <mazebench/solve.h>
#include <string.h>

const chart_axis *new_axis(chart_axis axis) {
    chart_axis *copy = alloc_permanent(1, sizeof *copy);
    *copy = axis;
    return copy;
}

chart_panel *add_panel(chart *figure, const char *title, const char *subtitle,
                       const chart_axis *axis) {
    chart_panel *added = alloc_permanent(1, sizeof *added);
    *added = (chart_panel){.title = title, .subtitle = subtitle, .axis = axis};
    APPEND(&figure->panels, added);
    return added;
}

chart_panel *panel_for(chart *figure, const char *title, const char *subtitle,
                       const chart_axis *axis) {
    FOR_EACH (panel, &figure->panels)
        if (same_text((*panel)->title, title) && same_text((*panel)->subtitle, subtitle))
            return *panel;
    return add_panel(figure, title, subtitle, axis);
}

static chart_line *line_for(chart_panel *panel, const char *series, size_t run) {
    FOR_EACH (line, &panel->lines)
        if (same_text(line->series, series) && line->run == run)
            return line;
    APPEND(&panel->lines, (chart_line){.series = series, .run = run});
    return &LAST_OF(&panel->lines);
}

void add_point(chart_panel *panel, const char *series, size_t run, chart_point point) {
    chart_line *line = line_for(panel, series, run);
    APPEND(&line->points, point);
    /* The point moves back to its place, so that the line never doubles back. */
    chart_point *place = &LAST_OF(&line->points);
    for (; place > line->points.items && place[-1].x > point.x; place--)
        *place = place[-1];
    *place = point;
}

bool is_plotted(const chart_point *point, const chart_axis *axis) {
    if (!is_finished(point->status) || !isfinite(point->y.value))
        return false;
    return axis->is_linear || point->y.value > 0;
}

const chart_point *end_of_line(const chart_line *line, const chart_axis *axis) {
    const chart_point *end = NULL;
    FOR_EACH (point, &line->points)
        if (is_plotted(point, axis))
            end = point;
    return end;
}

bool has_plotted_point(const chart_panel *panel) {
    FOR_EACH (line, &panel->lines)
        if (end_of_line(line, panel->axis))
            return true;
    return false;
}

bool has_bars(const chart *figure) {
    return figure->panels.count > 0 && figure->panels.items[0]->bars.count > 0;
}

char run_letter(size_t run) {
    return (char)('A' + run);
}

const char *failure_in_words(run_status status) {
    static const char *const failures[STATUS_COUNT] = {[STATUS_WRONG] = "wrong answer",
                                                       [STATUS_CRASHED] = "crashed",
                                                       [STATUS_STACK_OVERFLOW] = "stack overflow",
                                                       [STATUS_OUT_OF_MEMORY] = "out of memory",
                                                       [STATUS_TIMEOUT] = "too slow",
                                                       [STATUS_STEP_LIMIT] = "too slow",
                                                       [STATUS_SKIPPED] = "skipped"};
    return failures[status];
}

const char *charted_time(double nanoseconds) {
    const char *text = show_time(nanoseconds);
    return strstr(text, " us") ? intern_format("%s \xC2\xB5s", text_before(text, " ")) : text;
}

bool describe_built_in(chart *figure, const char *solver) {
    const mb_solver *built_in = mb_solver_find(solver);
    if (built_in)
        strings_find_or_add(&figure->background,
                            intern_format("%s: %s.", solver, built_in->summary));
    return built_in != NULL;
}
