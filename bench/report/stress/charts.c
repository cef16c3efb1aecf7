/* The charts of a stress run. A panel that would be empty is left out. */
#include "bench/report/stress/parts.h"
#include "bench/support/units.h"

/* Returns false, and adds nothing, if no corridor overflowed a stack. */
static bool chart_limits(const stress_solver *solver, chart *figure) {
    bool has_depth = false;
    FOR_EACH (result, &solver->results)
        FOR_EACH (row, &result->builds)
            has_depth |= row->stack_limit_bytes > 0 && !isnan(row->max_depth);
    FOR_EACH (result, &solver->results) {
        FOR_EACH (row, &result->builds) {
            const char *note = intern_format("%s B", show_count(row->bytes_per_level));
            if (has_depth)
                APPEND(&figure->points,
                       (chart_point){.panel = row->solver,
                                     .series = row->build,
                                     .x = row->stack_limit_bytes,
                                     .y = {row->max_depth, NAN, NAN},
                                     .status = row->status,
                                     .note = isnan(row->bytes_per_level) ? NULL : note});
        }
    }
    return has_depth;
}

static void chart_shares(const stress_solver *solver, const char *family, const char *panel,
                         chart *figure) {
    if (!find_crossing(solver->results.items, family).overflows)
        return;
    FOR_EACH (result, &solver->results) {
        const overflow_row *first_time_out = find_crossing(result, family).times_out;
        FOR_EACH (row, &result->tried) {
            if (!same_text(row->maze, family))
                continue;
            /* A maze that timed out did not survive, so its size has no share. Only the first
             * time-out of a curve is marked. */
            double share = row->timed_out > 0 ? NAN : 100 * row->overflowed / row->mazes;
            APPEND(&figure->points,
                   (chart_point){.panel = panel,
                                 .series = show_limit(result->limit),
                                 .x = maze_tiles(row),
                                 .y = {share, NAN, NAN},
                                 .status = row == first_time_out ? STATUS_TIMEOUT : STATUS_OK});
        }
    }
}

/* A maze's depth is the same under every limit. */
static void chart_depths(const stress_solver *solver, const char *family, const char *panel,
                         chart *figure) {
    size_t earlier_points = figure->points.count;
    FOR_EACH (row, &solver->results.items->tried)
        if (same_text(row->maze, family) && !isnan(row->max_depth))
            APPEND(&figure->points,
                   (chart_point){.panel = panel,
                                 .series = row->solver,
                                 .x = maze_tiles(row),
                                 .y = {row->max_depth, row->max_depth_min, row->max_depth_max},
                                 .status = STATUS_OK});
    FOR_EACH (result, &solver->results) {
        const limit_row *build_row = result->builds.items;
        if (figure->points.count > earlier_points && build_row && build_row->max_depth > 0)
            APPEND(&figure->rules, (chart_rule){.panel = panel,
                                                .label = show_limit(result->limit),
                                                .y = build_row->max_depth});
    }
}

void chart_stress(const run_record *run, report_content *out) {
    section *how_deep = section_for(out, "How deep can it go?");
    section *which_mazes = section_for(out, "Which mazes overflow?");
    chart *limits =
        add_chart(how_deep, "limits",
                  "The longest corridor that each build finishes, whichever way it runs.");
    chart *shares =
        add_chart(which_mazes, "overflow",
                  "The share of mazes that overflow, against their side: a curve for each limit.");
    chart *depths = add_chart(which_mazes, "depth",
                              "The depth that a search reaches, median and range, with each limit "
                              "drawn across. A plug-in needs a solve_traced to be shown.");
    strings uncharted = {0};
    FOR_EACH (solver, &run->stress.solvers) {
        if (!chart_limits(solver, limits))
            strings_add(&uncharted, solver->info->label);
        if (!may_recurse(solver->info))
            continue;
        FOR_EACH (family, &run->stress.families) {
            const char *panel = intern_format("%s on %s", solver->info->label, *family);
            chart_shares(solver, *family, panel, shares);
            chart_depths(solver, *family, panel, depths);
        }
    }
    if (uncharted.count > 0)
        SAY(&how_deep->sentences,
            "There is no chart of limits for %s: no corridor was seen to overflow a stack of a set "
            "size.",
            in_words(&uncharted));
}
