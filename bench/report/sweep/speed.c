/* "How fast?": every solver on every maze, at the largest size. */
#include "bench/report/sweep/digest.h"
#include "bench/report/sweep/doubts.h"
#include "bench/report/sweep/processes.h"
#include "bench/report/sweep/wording.h"
#include "bench/support/units.h"

#include <math.h>

/* The largest size of a maze at which the baseline or, failing that, any solver has a time. */
static const sweep_row *largest_timed(const survey *sweep, const char *maze) {
    const sweep_row *of_baseline = NULL;
    const sweep_row *of_any = NULL;
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (!same_text(row->maze, maze) || isnan(row->metrics.time_ns))
            continue;
        if (!of_any || !SAME_POINT(of_any, row))
            of_any = row;
        if (same_text(row->solver, sweep->baseline))
            of_baseline = row;
    }
    return of_baseline ? of_baseline : of_any;
}

static const char *setup_in_words(const sweep_row *row) {
    const char *search = "";
    if (!isnan(row->metrics.steps))
        search = intern_format(", and its search takes %s steps in %s tiles",
                               show_count(row->metrics.steps), show_count(tiles_of(row)));
    return intern_format("%s set-up: with nothing to search it takes %s%s. It does not show how "
                         "fast the solver searches, and neither do the ratios to it.",
                         is_mostly_setup(row) ? "That is mostly" : "Much of that is",
                         show_time(row->metrics.setup_ns), search);
}

/* NULL unless one solver is clearly quicker than each other that has a time there. */
static const sweep_row *quickest_at(const survey *sweep, const sweep_row *point) {
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (!SAME_POINT(row, point) || isnan(row->metrics.time_ns))
            continue;
        size_t rivals = 0;
        size_t beaten = 0;
        FOR_ROWS (sweep_row, other, &sweep->summary)
            if (SAME_POINT(other, point) && other != row && !isnan(other->metrics.time_ns)) {
                rivals++;
                beaten += is_clearly_quicker(sweep, row, other);
            }
        if (rivals > 0 && beaten == rivals)
            return row;
    }
    return NULL;
}

/* `winners` has a solver for each of `mazes`, or "" where there is none. */
static void say_winners(const survey *sweep, const strings *mazes, const strings *winners,
                        section *speed) {
    strings clauses = {0};
    for (size_t i = 0; i <= sweep->solvers.count; i++) {
        const char *solver = i < sweep->solvers.count ? sweep->solvers.items[i] : intern("");
        strings won = {0};
        for (size_t maze = 0; maze < mazes->count; maze++)
            if (same_text(winners->items[maze], solver))
                strings_add(&won, mazes->items[maze]);
        if (won.count > 0)
            SAY(&clauses, "%s the quickest on %s",
                *solver ? intern_format("%s is", solver) : "no solver is clearly",
                list_in_words(&won));
        strings_free(&won);
    }
    if (clauses.count > 0 && sweep->solvers.count > 1)
        SAY(&speed->sentences, "At the sizes in the table below, %s.",
            strings_join(&clauses, "; "));
    strings_free(&clauses);
}

/* "No clear difference" needs no more than its mark in the table. The other doubts are told. */
static void say_doubts(const survey *sweep, const sweep_row *point, section *speed) {
    const sweep_row *baseline = row_at(sweep, point, sweep->baseline);
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (!SAME_POINT(row, point) || row == baseline || isnan(row->metrics.ratio))
            continue;
        ratio_verdict verdict = judge_ratio(row, baseline);
        if (verdict == RATIO_WITHIN_LAYOUT)
            SAY(&speed->sentences, "On %s, %s takes %s times as long as %s, but %s.", place_of(row),
                row->solver, show_rounded(row->metrics.ratio), sweep->baseline,
                doubt_in_words(verdict, row));
        if (verdict == RATIO_TOO_FEW_SAMPLES)
            strings_place(&speed->sentences, intern_format("A ratio of %s has %s.", row->solver,
                                                           doubt_in_words(verdict, row)));
    }
}

/* The baseline's time, and any other's ratio or, where the baseline failed, its time. */
static const char *time_cell(const survey *sweep, const sweep_row *row) {
    if (!row)
        return "-";
    if (!is_finished(row->status))
        return status_name(row->status);
    const char *setup = is_mostly_setup(row) ? "*" : "";
    if (same_text(row->solver, sweep->baseline) || isnan(row->metrics.ratio))
        return intern_format("%s%s", setup, show_time(row->metrics.time_ns));
    bool is_clear = judge_ratio(row, row_at(sweep, row, sweep->baseline)) == RATIO_CLEAR;
    return intern_format("%s%s%sx", setup, is_clear ? "" : "~", show_rounded(row->metrics.ratio));
}

static sheet *begin_table(const survey *sweep, section *speed) {
    const char *alignment = "lr";
    for (size_t i = 0; i < sweep->solvers.count; i++)
        alignment = intern_format("%sr", alignment);
    sheet *listing = add_sheet(speed,
                               intern_format("%s at the largest size of each maze. Ratios are to "
                                             "%s; ~ is in doubt, and * is mostly set-up.%s",
                                             has_only_processes(sweep) ? "Time" : "Warm time",
                                             sweep->baseline, process_note(sweep)),
                               alignment);
    strings_add(&listing->cells, "maze");
    strings_add(&listing->cells, "side");
    for (size_t i = 0; i < sweep->solvers.count; i++)
        strings_add(&listing->cells, sweep->solvers.items[i]);
    return listing;
}

static void add_line(const survey *sweep, const sweep_row *point, sheet *listing) {
    strings_add(&listing->cells, point->maze);
    strings_add(&listing->cells, show_size(point->rows, point->cols));
    for (size_t i = 0; i < sweep->solvers.count; i++)
        strings_add(&listing->cells,
                    time_cell(sweep, row_at(sweep, point, sweep->solvers.items[i])));
}

void describe_speed(const survey *sweep, section *speed) {
    strings mazes = {0};
    strings winners = {0};
    for (size_t i = 0; i < sweep->mazes.count; i++) {
        const sweep_row *point = largest_timed(sweep, sweep->mazes.items[i]);
        if (!point || is_extra_point(sweep, point))
            continue;
        const sweep_row *quickest = quickest_at(sweep, point);
        strings_add(&mazes, point->maze);
        strings_add(&winners, quickest ? quickest->solver : "");
    }
    say_winners(sweep, &mazes, &winners, speed);
    sheet *listing = mazes.count > 0 ? begin_table(sweep, speed) : NULL;
    for (size_t i = 0; i < mazes.count; i++) {
        const sweep_row *point = largest_timed(sweep, mazes.items[i]);
        add_line(sweep, point, listing);
        say_doubts(sweep, point, speed);
        if (same_text(point->solver, sweep->baseline) && is_swayed_by_setup(point))
            SAY(&speed->sentences, "On %s, %s takes %s. %s", place_of(point), point->solver,
                show_time(point->metrics.time_ns), setup_in_words(point));
    }
    strings_free(&mazes);
    strings_free(&winners);
}
