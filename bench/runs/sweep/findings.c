/* The table, the findings and the warnings of a sweep. */
#include "bench/runs/sweep/digest.h"
#include "bench/runs/sweep/doubts.h"
#include "bench/support/units.h"

#include <math.h>

#define NOISE_LIMIT 0.10
#define LEARNABLE_TILES 262144

static const char *where(const sweep_row *row) {
    return is_file(row)
               ? row->maze
               : intern_format("%s at size %s", row->maze, show_size(row->rows, row->cols));
}

static const char *show_exponent(double exponent) {
    return intern_format("%.2f", exponent);
}

static const sweep_row *rival(const run *results, const sweep_row *row, const char *solver) {
    return find_summary(table_in(results, &summary_format), row->maze, row->rows, row->cols,
                        intern(solver));
}

static bool is_largest_finished(const run *results, const sweep_row *row) {
    FOR_ROWS (sweep_row, other, table_in(results, &summary_format))
        if (same_text(other->maze, row->maze) && same_text(other->solver, row->solver) &&
            is_finished(other->status) && tiles_of(other) > tiles_of(row))
            return false;
    return is_finished(row->status);
}

static void tabulate(const run *results, digest *out) {
    const sweep_row *first = table_in(results, &summary_format)->rows;
    sheet *listing =
        add_sheet(&out->full, "Times and counters (medians; * marks a time that is mostly set-up)",
                  "lrllrlrrrr");
    SHEET_ROW(listing, "maze", "size", "solver", "status", "time",
              intern_format("over %s (95%%)", first->solver), "steps", "max depth", "stack",
              "heap");
    FOR_ROWS (sweep_row, row, table_in(results, &summary_format))
        SHEET_ROW(
            listing, row->maze, show_size(row->rows, row->cols), row->solver,
            status_name(row->status),
            intern_format("%s%s", is_mostly_setup(row) ? "*" : "", show_time(row->metrics.time_ns)),
            show_interval(show_figure, row->metrics.ratio,
                          same_text(row->solver, first->solver) ? NAN : row->metrics.ratio_low,
                          row->metrics.ratio_high),
            show_count(row->metrics.steps), show_count(row->metrics.max_depth),
            show_bytes(row->metrics.stack_bytes), show_bytes(row->metrics.heap_bytes));
}

static void say_failures(const run *results, digest *out) {
    static const char *const verbs[] = {[STATUS_WRONG] = "gave a wrong answer",
                                        [STATUS_CRASHED] = "crashed",
                                        [STATUS_STACK_OVERFLOW] = "overflowed its stack",
                                        [STATUS_OUT_OF_MEMORY] = "ran out of memory",
                                        [STATUS_TIMEOUT] = "timed out",
                                        [STATUS_STEP_LIMIT] = "reached the step limit"};
    for (run_status status = STATUS_WRONG; status < STATUS_SKIPPED; status++) {
        strings solvers = {0};
        FOR_ROWS (sweep_row, row, table_in(results, &summary_format))
            if (row->status == status)
                strings_place(&solvers, row->solver);
        for (size_t i = 0; i < solvers.count; i++) {
            strings families = {0}, places = {0};
            FOR_ROWS (sweep_row, row, table_in(results, &summary_format))
                if (row->status == status && same_text(row->solver, solvers.items[i]) &&
                    strings_place(&families, row->maze) == places.count)
                    strings_add(&places, where(row));
            SAY(is_fault(status) ? &out->warnings : &section_for(out, "How fast?")->sentences,
                "%s first %s on %s.", solvers.items[i], verbs[status],
                strings_join(&places, ", and on "));
            strings_free(&families);
            strings_free(&places);
        }
        strings_free(&solvers);
    }
}

static const char *doubt_about(const sweep_row *row, const sweep_row *baseline) {
    switch (judge_ratio(row, baseline)) {
    case RATIO_TOO_FEW_SAMPLES:
        return intern_format(", too few samples for an interval (%s)", how_to_get_an_interval(row));
    case RATIO_UNCLEAR:
        return ", no clear difference";
    case RATIO_WITHIN_LAYOUT:
        return ", which code layout alone can explain, as a ready-built solver has only one";
    case RATIO_CLEAR:
        break;
    }
    return "";
}

/* Says a difference only where the paired interval excludes 1, and layout cannot explain it. */
static const char *show_difference(const sweep_row *row, const sweep_row *baseline) {
    const metrics *found = &row->metrics;
    return intern_format(
        "%s %s%s%s", row->solver,
        show_interval(show_figure, found->ratio, found->ratio_low, found->ratio_high),
        doubt_about(row, baseline), is_mostly_setup(row) ? ", mostly set-up" : "");
}

/* A search that skips nearly all tiles can have a set-up of about half, and noise would then decide
 * whether the reader is told. */
static bool is_swayed_by_setup(const sweep_row *row) {
    return is_mostly_setup(row) || (row->metrics.steps < tiles_of(row) / 100 &&
                                    row->metrics.setup_ns > row->metrics.time_ns / 10);
}

static const char *show_setup(const sweep_row *row) {
    const char *search =
        isnan(row->metrics.steps)
            ? ""
            : intern_format(", and its search takes %s steps in %s tiles",
                            show_count(row->metrics.steps), show_count(tiles_of(row)));
    return intern_format("%s set-up: with nothing to search it takes %s%s. It does not show how "
                         "fast the solver searches, and neither do the ratios to it.",
                         is_mostly_setup(row) ? "That is mostly" : "Much of that is",
                         show_time(row->metrics.setup_ns), search);
}

static void say_ratios(const run *results, digest *out) {
    const sweep_row *first = table_in(results, &summary_format)->rows;
    FOR_ROWS (sweep_row, base, table_in(results, &summary_format)) {
        if (!same_text(base->solver, first->solver) || !is_largest_finished(results, base) ||
            is_lone_size(table_in(results, &summary_format), base))
            continue;
        strings others = {0};
        FOR_ROWS (sweep_row, row, table_in(results, &summary_format))
            if (SAME_POINT(row, base) && row != base && !isnan(row->metrics.ratio))
                strings_add(&others, show_difference(row, base));
        const char *sentence = intern_format("On %s, %s takes %s.", where(base), base->solver,
                                             show_time(base->metrics.time_ns));
        if (is_swayed_by_setup(base))
            SAY(&section_for(out, "How fast?")->sentences, "%s %s", sentence, show_setup(base));
        else if (others.count > 0)
            SAY(&section_for(out, "How fast?")->sentences, "%s Time over that: %s.", sentence,
                strings_join(&others, "; "));
        else
            strings_add(&section_for(out, "How fast?")->sentences, sentence);
        strings_free(&others);
    }
}

/* The least and the greatest size at which a solver finished a family. */
static const char *finished_sizes(const run *results, const fit_row *fit) {
    const sweep_row *least = NULL;
    const sweep_row *most = NULL;
    FOR_ROWS (sweep_row, row, table_in(results, &summary_format)) {
        if (!same_text(row->maze, fit->maze) || !same_text(row->solver, fit->solver) ||
            !is_finished(row->status))
            continue;
        if (!least || tiles_of(row) < tiles_of(least))
            least = row;
        if (!most || tiles_of(row) > tiles_of(most))
            most = row;
    }
    if (!least || !most)
        return "";
    return intern_format(" from size %s to %s", show_size(least->rows, least->cols),
                         show_size(most->rows, most->cols));
}

static void say_growth(const run *results, const char *solver, digest *out) {
    strings exponents = {0};
    FOR_ROWS (fit_row, fit, table_in(results, &fits_format))
        if (same_text(fit->solver, intern(solver)) && same_text(fit->metric, intern("steps")))
            SAY(&exponents, "%s on %s%s", show_exponent(fit->exponent), fit->maze,
                finished_sizes(results, fit));
    if (exponents.count > 0)
        SAY(&section_for(out, "How fast?")->sentences,
            "As measured, the steps of %s grew as the tiles to the power %s. A slope holds over "
            "its own sizes only.",
            solver, strings_join(&exponents, "; "));
    strings_free(&exponents);
}

/* The row with the greatest value of a metric; NULL if none has one. */
static const sweep_row *greatest(const run *results, const char *metric_name) {
    const sweep_row *best = NULL;
    double most = 0;
    FOR_ROWS (sweep_row, row, table_in(results, &summary_format)) {
        double value = metric_get(&row->metrics, metric_find(metric_name));
        if (is_finished(row->status) && value > most) {
            best = row;
            most = value;
        }
    }
    return best;
}

static void say_extremes(const run *results, digest *out) {
    const sweep_row *deep = greatest(results, "stack_bytes");
    if (deep && deep->metrics.stack_bytes > deep->metrics.max_depth) {
        const sweep_row *flat = rival(results, deep, "stack");
        SAY(&section_for(out, "How fast?")->sentences,
            "The most call stack is used by %s on %s: %s at a depth of %s, or %.0f bytes a "
            "level.%s",
            deep->solver, where(deep), show_bytes(deep->metrics.stack_bytes),
            show_count(deep->metrics.max_depth),
            deep->metrics.stack_bytes / deep->metrics.max_depth,
            flat && flat != deep && is_finished(flat->status)
                ? intern_format(" There stack uses %s.", show_bytes(flat->metrics.stack_bytes))
                : "");
    }
    const sweep_row *longest = greatest(results, "length_ratio");
    if (longest && longest->metrics.length_ratio > 1)
        SAY(&section_for(out, "How fast?")->sentences,
            "The paths furthest from the shortest are those of %s on %s: %s times as long.",
            longest->solver, where(longest), show_figure(longest->metrics.length_ratio));
}

static void warn(const run *results, digest *out) {
    size_t noisy = 0, timed = 0;
    bool learnable = false;
    FOR_ROWS (sweep_row, row, table_in(results, &summary_format)) {
        timed += is_finished(row->status);
        noisy += row->metrics.noise > NOISE_LIMIT;
        learnable |= is_file(row) && tiles_of(row) < LEARNABLE_TILES;
    }
    const sweep_row *worst = greatest(results, "noise");
    if (noisy > 0 && worst)
        SAY(&out->warnings,
            "%zu of %zu times are noisy: their repeats typically differ from the median by over "
            "%.0f%%. The worst is %s on %s, at %.0f%%. Close other programs, or raise --budget.",
            noisy, timed, 100 * NOISE_LIMIT, worst->solver, where(worst),
            100 * worst->metrics.noise);
    if (learnable)
        SAY(&out->warnings,
            "A file of under %s tiles is solved again and again, so the branch predictor learns "
            "it, and its times are lower than on a maze not seen before. cold_ns is the first "
            "solve.",
            show_count(LEARNABLE_TILES));
}

void describe_sweep(const run *results, digest *out) {
    if (table_in(results, &summary_format)->count == 0)
        return;
    tabulate(results, out);
    say_ratios(results, out);
    say_growth(results, "stack", out);
    say_growth(results, "relax", out);
    say_extremes(results, out);
    say_failures(results, out);
    warn(results, out);
    warn_of_doubts(results, &out->warnings);
}
