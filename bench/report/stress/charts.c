/* The charts of a stress run. A panel that would be empty is left out. */
#include "bench/report/stress/parts.h"
#include "bench/support/units.h"

#define OVERFLOW                                                                                   \
    "Each call in progress takes room on the call stack, and a program crashes when that stack "   \
    "overflows."

static const char *limit_in_words(recursion_limit limit) {
    if (limit.unit == UNIT_CALLS)
        return intern_format("%s calls", show_count(limit.amount));
    return isinf(limit.amount) ? "unlimited stack"
                               : intern_format("%s stack", show_bytes(limit.amount));
}

/* Returns false, and adds nothing, if no corridor overflowed a stack. */
static bool chart_limits(const stress_solver *solver, const chart_axis *axis, chart *figure) {
    chart_panel *panel = add_panel(figure, solver->info->label, NULL, axis);
    FOR_EACH (result, &solver->results)
        FOR_EACH (row, &result->builds) {
            const char *note = intern_format("(%s B a call)", show_count(row->bytes_per_level));
            if (row->stack_limit_bytes > 0 && isfinite(row->stack_limit_bytes))
                add_point(panel, row->build, 0,
                          (chart_point){.x = row->stack_limit_bytes,
                                        .y = without_interval(row->max_depth),
                                        .status = row->status,
                                        .note = isnan(row->bytes_per_level) ? NULL : note});
        }
    if (has_plotted_point(panel))
        return true;
    figure->panels.count--;
    return false;
}

static chart_panel *add_family_panel(chart *figure, const stress_solver *solver, const char *family,
                                     const chart_axis *axis) {
    const char *mazes =
        same_text(family, "room") ? "in an empty room" : intern_format("on %s mazes", family);
    return add_panel(figure, solver->info->label, mazes, axis);
}

static void chart_shares(const stress_solver *solver, const char *family, const chart_axis *axis,
                         chart *figure) {
    if (!find_crossing(solver->results.items, family).overflows)
        return;
    chart_panel *panel = add_family_panel(figure, solver, family, axis);
    FOR_EACH (result, &solver->results)
        FOR_EACH (row, &result->tried) {
            if (!same_text(row->maze, family))
                continue;
            /* A maze that timed out did not survive, so its size has no share. */
            add_point(panel, limit_in_words(result->limit), 0,
                      (chart_point){.x = sqrt(maze_tiles(row)),
                                    .y = without_interval(100 * row->overflowed / row->mazes),
                                    .status = row->timed_out > 0 ? STATUS_TIMEOUT : STATUS_OK,
                                    .note = row->timed_out > 0 ? "search too slow" : NULL});
        }
}

/* A depth is known only if the search finishes, so a time-out is why a line of depths stops. */
static void mark_time_out(const stress_solver *solver, const char *family, chart_panel *panel) {
    const overflow_row *row = find_crossing(&LAST_OF(&solver->results), family).times_out;
    if (!row || panel->lines.count == 0)
        return;
    double side = sqrt(maze_tiles(row));
    if (side > LAST_OF(&panel->lines.items->points).x)
        add_point(panel, row->solver, 0, (chart_point){.x = side, .status = STATUS_TIMEOUT});
}

/* A maze's depth is the same under every limit. */
static void chart_depths(const stress_solver *solver, const char *family, const chart_axis *axis,
                         chart *figure) {
    chart_panel *panel = add_family_panel(figure, solver, family, axis);
    FOR_EACH (row, &solver->results.items->tried)
        if (same_text(row->maze, family) && !isnan(row->max_depth))
            add_point(panel, row->solver, 0,
                      (chart_point){.x = sqrt(maze_tiles(row)),
                                    .y = {row->max_depth, row->max_depth_min, row->max_depth_max},
                                    .status = STATUS_OK});
    mark_time_out(solver, family, panel);
    FOR_EACH (result, &solver->results) {
        const limit_row *build_row = result->builds.items;
        if (build_row && build_row->max_depth > 0)
            APPEND(&panel->rules,
                   (chart_rule){.label = limit_in_words(result->limit), .y = build_row->max_depth});
    }
    if (!has_plotted_point(panel))
        figure->panels.count--;
}

static void describe_solvers(chart *figure) {
    FOR_EACH (panel, &figure->panels)
        describe_built_in(figure, (*panel)->title);
}

static void add_limits_chart(const run_record *run, section *how_deep) {
    chart *figure =
        add_chart(how_deep, "limits", "How many calls fit on the call stack",
                  OVERFLOW " A line gives the deepest search that still fits, for one "
                           "level of the compiler's optimisation; O0 is none, O3 is the most, and "
                           "Os is for small code. mazebench's default is O2.");
    figure->x_axis = (chart_axis){.label = "size of the call stack", .unit = AXIS_BYTES};
    const chart_axis *axis = new_axis((chart_axis){.label = "depth in calls"});
    strings uncharted = {0};
    FOR_EACH (solver, &run->stress.solvers)
        if (!chart_limits(solver, axis, figure))
            strings_add(&uncharted, solver->info->label);
    describe_solvers(figure);
    if (uncharted.count > 0)
        SAY(&how_deep->sentences,
            "There is no chart of limits for %s: no corridor was seen to overflow a stack of a set "
            "size.",
            in_words(&uncharted));
}

void chart_stress(const run_record *run, report_content *out) {
    add_limits_chart(run, section_for(out, "How deep can it go?"));
    section *which_mazes = section_for(out, "Which mazes overflow?");
    chart *shares = add_chart(which_mazes, "overflow", "Mazes that overflow the call stack",
                              OVERFLOW " A line gives the share of the mazes of each size on which "
                                       "that happened, under one limit. Each point is of a few "
                                       "random mazes, so a line can zigzag.");
    chart *depths = add_chart(
        which_mazes, "depth", "How deep a search goes, and what each limit allows",
        OVERFLOW " A point is the depth on the median maze of one size, and a search that goes "
                 "above a dashed line overflows that limit.");
    shares->x_axis = depths->x_axis = SIDE_AXIS;
    depths->whisker_note = "Whiskers reach from the shallowest maze to the deepest.";
    const chart_axis *share_axis = new_axis(
        (chart_axis){.label = "mazes that overflow", .unit = AXIS_PERCENT, .is_linear = true});
    const chart_axis *depth_axis = new_axis((chart_axis){.label = "depth in calls"});
    FOR_EACH (solver, &run->stress.solvers) {
        if (!may_recurse(solver->info))
            continue;
        FOR_EACH (family, &run->stress.families) {
            chart_shares(solver, *family, share_axis, shares);
            chart_depths(solver, *family, depth_axis, depths);
        }
    }
    describe_solvers(shares);
    describe_solvers(depths);
}
