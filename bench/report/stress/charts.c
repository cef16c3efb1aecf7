/* The charts of a stress run. What would be an empty panel is left out, and a sentence says why. */
#include "bench/report/stress/view.h"
#include "bench/support/units.h"

#include <stdlib.h>

#define HOW_DEEP "How deep can it go?"
#define WHICH_MAZES "Which mazes overflow?"

static int by_limit(const void *one, const void *other) {
    double a = LIMIT_OF((const limit_row *)one);
    double b = LIMIT_OF((const limit_row *)other);
    return (a > b) - (a < b);
}

static bool has_depth_limit(const stress_view *view, const char *solver) {
    FOR_ROWS (limit_row, row, view->limits)
        if (same_text(row->solver, solver) && !isnan(row->max_depth))
            return true;
    return false;
}

static void chart_solver_limits(const stress_view *view, const char *solver, chart *figure) {
    table own = {.format = &limits_format};
    FOR_ROWS (limit_row, row, view->limits)
        if (same_text(row->solver, solver))
            table_add(&own, row);
    qsort(own.rows, own.count, sizeof(limit_row), by_limit);
    FOR_ROWS (limit_row, row, &own)
        chart_add_point(
            figure,
            (chart_point){.panel = solver,
                          .series = row->build,
                          .x = row->stack_limit_bytes,
                          .y = {row->max_depth, NAN, NAN},
                          .status = row->status,
                          .note = row->whole_process > 0
                                      ? NULL
                                      : intern_format("%s B", show_count(row->bytes_per_level))});
    table_free(&own);
}

static void chart_limits(const stress_view *view, section *part) {
    if (view->in_calls) {
        SAY(&part->sentences, "There is no chart of limits: the limit is a number of calls.");
        return;
    }
    if (view->answer_limit == 0) {
        SAY(&part->sentences, "There is no chart of limits: the stack was unlimited.");
        return;
    }
    chart *figure = add_chart(
        part, "limits",
        "The longest corridor that each build finishes, whichever way it runs. One tile more "
        "overflows.");
    for (size_t i = 0; i < view->solvers.count; i++) {
        const char *solver = view->solvers.items[i];
        const limit_row *probed = find_default_limit(view->limits, solver, view->answer_limit);
        if (has_depth_limit(view, solver))
            chart_solver_limits(view, solver, figure);
        else if (probed)
            SAY(&part->sentences, "%s has no chart of limits: %s.", solver,
                probed->status == STATUS_OK ? "no probe overflowed" : "it failed on a probe");
    }
}

static bool is_point_of(const overflow_row *row, const char *solver, const char *family) {
    return same_text(row->solver, solver) && same_text(row->maze, family);
}

/* Returns false, and adds nothing, if no maze overflowed. */
static bool chart_shares(const stress_view *view, const char *solver, const char *family,
                         chart *figure) {
    double overflows = 0;
    FOR_ROWS (overflow_row, row, &view->seen)
        overflows += is_point_of(row, solver, family) ? row->overflowed : 0;
    if (overflows == 0)
        return false;
    FOR_ROWS (overflow_row, row, &view->seen) {
        if (!is_point_of(row, solver, family))
            continue;
        /* A time-out is not a maze that survived. One mark stands for all of a curve's. */
        bool is_unknown = row->timed_out > 0;
        bool is_marked = row == find_crossing(&view->seen, solver, LIMIT_OF(row), family).times_out;
        double share = is_unknown ? NAN : 100 * row->overflowed / row->mazes;
        chart_add_point(figure, (chart_point){.panel = intern_format("%s on %s", solver, family),
                                              .series = show_limit(view, LIMIT_OF(row)),
                                              .x = maze_tiles(row),
                                              .y = {share, NAN, NAN},
                                              .status = is_marked ? STATUS_TIMEOUT : STATUS_OK});
    }
    return true;
}

/* Returns false, and adds nothing, if no depth is known. */
static bool chart_depths(const stress_view *view, const char *solver, const char *family,
                         chart *figure) {
    const char *panel = intern_format("%s on %s", solver, family);
    double last_tiles = 0;
    FOR_ROWS (overflow_row, row, &view->seen) {
        if (!is_point_of(row, solver, family) || isnan(row->max_depth) ||
            maze_tiles(row) == last_tiles)
            continue;
        last_tiles = maze_tiles(row);
        chart_add_point(figure,
                        (chart_point){.panel = panel,
                                      .series = solver,
                                      .x = last_tiles,
                                      .y = {row->max_depth, row->max_depth_min, row->max_depth_max},
                                      .status = STATUS_OK});
    }
    if (last_tiles == 0)
        return false;
    const char *suffix = view->in_calls ? "" : " stack";
    FOR_ROWS (limit_row, row, view->limits)
        if (row == find_default_limit(view->limits, solver, LIMIT_OF(row)) && row->max_depth > 0)
            chart_add_rule(
                figure, (chart_rule){
                            .panel = panel,
                            .label = intern_format("%s%s", show_limit(view, LIMIT_OF(row)), suffix),
                            .y = row->max_depth});
    return true;
}

static void chart_solver_mazes(const stress_view *view, const char *solver, chart *shares,
                               chart *depths, strings *sentences) {
    strings no_share = {0};
    strings no_depth = {0};
    for (size_t i = 0; i < view->families.count; i++) {
        const char *family = view->families.items[i];
        if (!chart_shares(view, solver, family, shares))
            strings_add(&no_share, family);
        if (!chart_depths(view, solver, family, depths))
            strings_add(&no_depth, family);
    }
    if (no_share.count > 0)
        SAY(sentences, "%s has no chart of overflows on %s: no maze that was tried overflowed.",
            solver, strings_join(&no_share, ", "));
    if (no_depth.count > 0 &&
        find_default_limit(view->limits, solver, view->answer_limit)->whole_process > 0)
        SAY(sentences, "%s has no chart of depth: it cannot be counted in a program.", solver);
    else if (no_depth.count > 0)
        SAY(sentences,
            "%s has no chart of depth on %s: that needs a solve_traced, and a size at which it "
            "finishes every maze.",
            solver, strings_join(&no_depth, ", "));
    strings_free(&no_share);
    strings_free(&no_depth);
}

void chart_stress(const stress_view *view, digest *out) {
    chart_limits(view, section_for(out, HOW_DEEP));
    section *part = section_for(out, WHICH_MAZES);
    chart *shares = add_chart(part, "overflow", "The share of mazes that overflow each limit.");
    chart *depths = add_chart(part, "depth",
                              "The depth that a search reaches, median and range, with each limit "
                              "drawn across.");
    if (view->families.count == 0)
        SAY(&part->sentences, "There is no chart of mazes: the run has no family of them.");
    for (size_t i = 0; i < view->solvers.count; i++) {
        const char *solver = view->solvers.items[i];
        if (find_default_limit(view->limits, solver, view->answer_limit))
            chart_solver_mazes(view, solver, shares, depths, &part->sentences);
        else
            SAY(&part->sentences, "%s is in no chart: it has no limit of depth to draw.", solver);
    }
}
