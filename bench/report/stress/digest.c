/* The report of a stress run: its long tables and its warnings. */
#include "bench/report/stress/view.h"
#include "bench/support/units.h"

static void list_limits(const stress_view *view, digest *out) {
    if (view->limits->count == 0)
        return;
    sheet *listing = add_sheet(&out->full, "The greatest depth that finishes", "llrrrl");
    SHEET_ROW(listing, "solver", "build", "limit", "max depth", "bytes per level", "worst probe");
    FOR_ROWS (limit_row, row, view->limits) {
        SHEET_ROW(listing, row->solver, row->build, show_limit(view, LIMIT_OF(row)),
                  show_depth(row), show_figure(row->bytes_per_level),
                  *row->probe ? row->probe : "-");
        if (is_fault(row->status))
            strings_place(&out->warnings, intern_format("%s failed on a probe corridor: %s.",
                                                        row->solver, status_name(row->status)));
    }
}

static void list_flags(const stress_view *view, digest *out) {
    FOR_ROWS (limit_row, row, view->limits) {
        const char *flags = flags_of_build(solver_in(view->results, row->solver), row->build);
        if (*flags)
            strings_place(&out->full.sentences,
                          intern_format("The build %s of %s has the flags %s.", row->build,
                                        row->solver, flags));
    }
}

static const char *show_side(const overflow_row *row, const char *otherwise) {
    return row ? show_size(row->rows, row->cols) : otherwise;
}

static void list_crossings(const stress_view *view, const char *solver, double limit,
                           sheet *listing, strings *commands) {
    for (size_t i = 0; i < view->families.count; i++) {
        const char *family = view->families.items[i];
        crossing edge = find_crossing(&view->seen, solver, limit, family);
        if (!edge.finishes && !edge.times_out && !edge.overflows)
            continue;
        SHEET_ROW(listing, family, solver, show_limit(view, limit),
                  show_side(edge.finishes, "none"), show_side(edge.times_out, "-"),
                  show_side(edge.overflows, "not reached"),
                  show_side(edge.all_overflow, "not reached"));
        const char *command = edge.overflows ? overflow_command(view, edge.overflows) : NULL;
        if (command)
            strings_place(commands, command);
    }
}

/* The least limit above that one under which a maze was tried; NaN if there is none. */
static double next_limit(const stress_view *view, double after) {
    double next = NAN;
    FOR_ROWS (overflow_row, row, &view->seen)
        if (LIMIT_OF(row) > after)
            next = fmin(next, LIMIT_OF(row));
    return next;
}

static void list_sides(const stress_view *view, digest *out) {
    if (view->families.count == 0)
        return;
    sheet *listing = add_sheet(&out->full, "The sides of the mazes that were tried", "llrrrrr");
    SHEET_ROW(listing, "maze", "solver", "limit", "all finish up to", "first time-out",
              "first overflow", "all overflow at");
    strings *commands = &section_for(out, "How do I see an overflow again?")->commands;
    for (size_t i = 0; i < view->solvers.count; i++) {
        double limit = next_limit(view, -1);
        while (!isnan(limit)) {
            list_crossings(view, view->solvers.items[i], limit, listing, commands);
            limit = next_limit(view, limit);
        }
    }
}

static void list_safety(const stress_view *view, digest *out) {
    if (view->safety.count == 0)
        return;
    sheet *listing = add_sheet(&out->full, "The side that is safe for any maze", "lrrrrl");
    SHEET_ROW(listing, "solver", "limit", "allowance", "side by the probes", "safe side",
              "verdict");
    FOR_ROWS (safety_row, row, &view->safety) {
        const char *verdict =
            *row->witness
                ? intern_format("%s: %s", row->verdict,
                                show_maze(row->witness, row->witness_rows, row->witness_cols))
                : row->verdict;
        SHEET_ROW(listing, row->solver, show_limit(view, LIMIT_OF(row)),
                  show_bytes(row->allowance_bytes),
                  isnan(row->derived_side) ? "-" : intern_format("%.0f", row->derived_side),
                  show_safe_side(row), verdict);
    }
}

static void warn_of_faults(const stress_view *view, digest *out) {
    strings warned = {0};
    FOR_ROWS (overflow_row, row, &view->seen) {
        const char *pair = intern_format("%s on %s", row->solver, row->maze);
        if (row->faulty == 0 || strings_find(&warned, pair) < warned.count)
            continue;
        strings_add(&warned, pair);
        SAY(&out->warnings, "%s crashed or was wrong on %s.", row->solver,
            show_maze(row->maze, row->rows, row->cols));
    }
    strings_free(&warned);
}

static void say_how_sure(const stress_view *view, digest *out) {
    strings *sentences = &section_for(out, HOW_SURE)->sentences;
    SAY(sentences, "Depths and overflows were seen. A safe side is derived: a search that holds no "
                   "tile twice cannot go deeper than its maze has tiles. It is checked against "
                   "every maze of this run.");
    for (size_t i = 0; i < view->solvers.count; i++) {
        const char *solver = view->solvers.items[i];
        if (solver_in(view->results, solver)->unverified)
            SAY(sentences, "The answers of %s were not checked: only finishing counts.", solver);
    }
}

void digest_stress(const run_record *results, digest *out) {
    out->title = "How large a maze does a recursive search survive?";
    stress_view view = view_of(results);
    if (view.solvers.count > 0) {
        chart_stress(&view, out);
        write_stress_answer(&view, out);
        list_flags(&view, out);
        list_limits(&view, out);
        list_sides(&view, out);
        list_safety(&view, out);
        add_files_sheet(&view, true, &out->full);
        warn_of_faults(&view, out);
        say_how_sure(&view, out);
    }
    view_free(&view);
    
}
