/* The table, the findings and the warnings of a sweep. */
#include "bench/report/digest.h"
#include "bench/support/units.h"

#include <math.h>

#define NOISE_LIMIT 0.10
#define LEARNABLE_TILES 262144

static const char *where(const summary_row *row) {
    return is_file(row)
               ? row->maze
               : intern_format("%s at size %s", row->maze, show_size(row->rows, row->cols));
}

static const char *show_exponent(double exponent) {
    return intern_format("%.2f", exponent);
}

static const summary_row *rival(const run *results, const summary_row *row, const char *solver) {
    return find_summary(&results->summary, row->maze, row->rows, row->cols, intern(solver));
}

static bool is_largest_finished(const run *results, const summary_row *row) {
    FOR_ROWS (summary_row, other, &results->summary)
        if (other->maze == row->maze && other->solver == row->solver &&
            is_finished(other->status) && other->rows * other->cols > row->rows * row->cols)
            return false;
    return is_finished(row->status);
}

static void tabulate(const run *results, digest *out) {
    const summary_row *first = results->summary.rows;
    sheet *listing = add_sheet(
        out, "Times and counters (medians; * marks a time that is mostly set-up)", "lrllrlrrrr");
    SHEET_ROW(listing, "maze", "size", "solver", "status", "time",
              intern_format("over %s (95%%)", first->solver), "steps", "max depth", "stack",
              "heap");
    FOR_ROWS (summary_row, row, &results->summary)
        SHEET_ROW(listing, row->maze, show_size(row->rows, row->cols), row->solver,
                  status_name(row->status),
                  intern_format("%s%s", is_mostly_setup(row) ? "*" : "", show_time(row->time_ns)),
                  show_interval(show_figure, row->ratio,
                                row->solver == first->solver ? NAN : row->ratio_low,
                                row->ratio_high),
                  show_count(row->steps), show_count(row->max_depth), show_bytes(row->stack_bytes),
                  show_bytes(row->heap_bytes));
}

static void say_failures(const run *results, digest *out) {
    static const char *const verbs[] = {"gave a wrong answer", "crashed", "overflowed its stack",
                                        "ran out of memory", "timed out"};
    for (run_status status = STATUS_WRONG; status < STATUS_SKIPPED; status++) {
        strings solvers = {0};
        FOR_ROWS (summary_row, row, &results->summary)
            if (row->status == status)
                strings_place(&solvers, row->solver);
        for (size_t i = 0; i < solvers.count; i++) {
            strings families = {0}, places = {0};
            FOR_ROWS (summary_row, row, &results->summary)
                if (row->status == status && row->solver == solvers.items[i] &&
                    strings_place(&families, row->maze) == places.count)
                    strings_add(&places, where(row));
            SAY(is_fault(status) ? &out->warnings : &out->findings, "%s first %s on %s.",
                solvers.items[i], verbs[status], strings_join(&places, ", and on "));
            strings_free(&families);
            strings_free(&places);
        }
        strings_free(&solvers);
    }
}

/* Says a difference only where the paired interval excludes 1. */
static const char *show_difference(const summary_row *row) {
    const char *ratio = show_interval(show_figure, row->ratio, row->ratio_low, row->ratio_high);
    const char *doubt = row->ratio_low > 1 || row->ratio_high < 1 ? "" : ", no clear difference";
    return intern_format("%s %s%s%s", row->solver, ratio, doubt,
                         is_mostly_setup(row) ? ", mostly set-up" : "");
}

/* A search that skips nearly all tiles can have a set-up of about half, and noise would then decide
 * whether the reader is told. */
static bool is_swayed_by_setup(const summary_row *row) {
    return is_mostly_setup(row) ||
           (row->steps < row->rows * row->cols / 100 && row->setup_ns > row->time_ns / 10);
}

static const char *show_setup(const summary_row *row) {
    const char *search =
        isnan(row->steps)
            ? ""
            : intern_format(", and its search takes %s steps in %s tiles", show_count(row->steps),
                            show_count(row->rows * row->cols));
    return intern_format(
        "%s set-up: with the goal at the start it takes %s%s. It does not show how "
        "fast the solver searches, and neither do the ratios to it.",
        is_mostly_setup(row) ? "That is mostly" : "Much of that is", show_time(row->setup_ns),
        search);
}

static void say_ratios(const run *results, digest *out) {
    const summary_row *first = results->summary.rows;
    FOR_ROWS (summary_row, base, &results->summary) {
        if (base->solver != first->solver || !is_largest_finished(results, base) ||
            is_extra_point(&results->summary, base))
            continue;
        strings others = {0};
        FOR_ROWS (summary_row, row, &results->summary)
            if (SAME_POINT(row, base) && row != base && !isnan(row->ratio))
                strings_add(&others, show_difference(row));
        const char *sentence = intern_format("On %s, %s takes %s.", where(base), base->solver,
                                             show_time(base->time_ns));
        if (is_swayed_by_setup(base))
            SAY(&out->findings, "%s %s", sentence, show_setup(base));
        else if (others.count > 0)
            SAY(&out->findings, "%s Time over that: %s.", sentence, strings_join(&others, "; "));
        else
            strings_add(&out->findings, sentence);
        strings_free(&others);
    }
}

static void say_growth(const run *results, const char *solver, digest *out) {
    strings exponents = {0};
    FOR_ROWS (fit_row, fit, &results->fits)
        if (fit->solver == intern(solver) && fit->metric == intern("steps"))
            SAY(&exponents, "%s on %s",
                show_interval(show_exponent, fit->exponent, fit->exponent_low, fit->exponent_high),
                fit->maze);
    if (exponents.count > 0)
        SAY(&out->findings, "The steps of %s grow as the tiles to the power %s.", solver,
            strings_join(&exponents, "; "));
    strings_free(&exponents);
}

/* The row with the greatest value in a column; NULL if none has one. */
static const summary_row *greatest(const run *results, size_t field) {
    const summary_row *best = NULL;
    FOR_ROWS (summary_row, row, &results->summary)
        if (is_finished(row->status) && number_at(row, field) > (best ? number_at(best, field) : 0))
            best = row;
    return best;
}

static void say_extremes(const run *results, digest *out) {
    const summary_row *deep = greatest(results, offsetof(summary_row, stack_bytes));
    if (deep && deep->stack_bytes > deep->max_depth) {
        const summary_row *flat = rival(results, deep, "stack");
        SAY(&out->findings,
            "The most call stack is used by %s on %s: %s at a depth of %s, or %.0f bytes a "
            "level.%s",
            deep->solver, where(deep), show_bytes(deep->stack_bytes), show_count(deep->max_depth),
            deep->stack_bytes / deep->max_depth,
            flat && flat != deep && is_finished(flat->status)
                ? intern_format(" There stack uses %s.", show_bytes(flat->stack_bytes))
                : "");
    }
    const summary_row *longest = greatest(results, offsetof(summary_row, length_ratio));
    if (longest && longest->length_ratio > 1)
        SAY(&out->findings,
            "The paths furthest from the shortest are those of %s on %s: %s times as long.",
            longest->solver, where(longest), show_figure(longest->length_ratio));
}

static void warn(const run *results, digest *out) {
    size_t noisy = 0, timed = 0;
    bool learnable = false;
    FOR_ROWS (summary_row, row, &results->summary) {
        timed += is_finished(row->status);
        noisy += row->noise > NOISE_LIMIT;
        learnable |= is_file(row) && row->rows * row->cols < LEARNABLE_TILES;
    }
    const summary_row *worst = greatest(results, offsetof(summary_row, noise));
    if (noisy > 0 && worst)
        SAY(&out->warnings,
            "%zu of %zu times are noisy: their repeats typically differ from the median by over "
            "%.0f%%. The worst is %s on %s, at %.0f%%. Close other programs, or raise --budget.",
            noisy, timed, 100 * NOISE_LIMIT, worst->solver, where(worst), 100 * worst->noise);
    if (learnable)
        SAY(&out->warnings,
            "A file of under %s tiles is solved again and again, so the branch predictor learns "
            "it, and its times are lower than on a maze not seen before. cold_ns is the first "
            "solve.",
            show_count(LEARNABLE_TILES));
}

void describe_sweep(const run *results, digest *out) {
    if (results->summary.count == 0)
        return;
    tabulate(results, out);
    say_ratios(results, out);
    say_growth(results, "stack", out);
    say_growth(results, "relax", out);
    say_extremes(results, out);
    say_failures(results, out);
    warn(results, out);
}
