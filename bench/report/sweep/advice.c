/* What to use when: one sentence for each featured solver.
 *
 * A sentence is a piece of advice, if the figures bear one out, and then the facts behind it. No
 * solver is known here by name, so a user's own is judged as the built-in ones are. */
#include "bench/report/sweep/digest.h"
#include "bench/report/sweep/doubts.h"
#include "bench/report/sweep/processes.h"
#include "bench/report/sweep/wording.h"
#include "bench/support/units.h"

#include <math.h>
#include <mazebench/solve.h>

/* Paths less than this much longer than the shortest are not worth a clause. */
#define NOTABLE_DETOUR 1.05

/* One solver's rows on the mazes of the answer, less those that it did not finish. */
typedef struct {
    const survey *sweep;
    const char *solver;
    const sweep_row *rows[MAX_CASES];
    size_t count;
} record;

static record record_of(const survey *sweep, const char *solver) {
    record found = {.sweep = sweep, .solver = solver};
    for (size_t i = 0; i < sweep->case_count; i++) {
        const sweep_row *row = row_at(sweep, sweep->cases[i], solver);
        if (row && is_finished(row->status))
            found.rows[found.count++] = row;
    }
    return found;
}

static bool is_only_case_of_its_kind(const survey *sweep, const sweep_row *row) {
    for (size_t i = 0; i < sweep->case_count; i++)
        if (kind_of_maze(sweep->cases[i]) == kind_of_maze(row) &&
            !same_text(sweep->cases[i]->maze, row->maze))
            return false;
    return true;
}

/* As the table names it. */
static const char *maze_name(const survey *sweep, const sweep_row *row) {
    static const char *const names[] = {[MAZE_PERFECT] = "the perfect maze",
                                        [MAZE_CYCLIC] = "the maze with cycles",
                                        [MAZE_CORRIDOR] = "the corridor",
                                        [MAZE_OTHER] = NULL};
    const char *name = names[kind_of_maze(row)];
    bool table_has_words = sweep->featured.count > 1;
    return name && table_has_words && is_only_case_of_its_kind(sweep, row) ? name : row->maze;
}

/* " on the corridor", or nothing where those rows are all that the table has. */
static const char *where(const record *part) {
    if (part->count == part->sweep->case_count)
        return "";
    strings names = {0};
    for (size_t i = 0; i < part->count; i++)
        strings_add(&names, maze_name(part->sweep, part->rows[i]));
    const char *text = intern_format(" on %s", list_in_words(&names));
    strings_free(&names);
    return text;
}

typedef bool row_test(const survey *sweep, const sweep_row *row);

static record rows_that(const record *all, row_test *passes) {
    record part = {.sweep = all->sweep, .solver = all->solver};
    for (size_t i = 0; i < all->count; i++)
        if (passes(all->sweep, all->rows[i]))
            part.rows[part.count++] = all->rows[i];
    return part;
}

static const char *span_of_metric(const record *part, const char *metric_name) {
    double least = NAN;
    double greatest = NAN;
    for (size_t i = 0; i < part->count; i++) {
        double value = metric_get(&part->rows[i]->metrics, metric_find(metric_name));
        least = fmin(least, value);
        greatest = fmax(greatest, value);
    }
    return ratio_span(least, greatest);
}

/* Whether it beats every featured rival, or every one that promises a shortest path. A rival that
 * was stopped for slowness is beaten, and one that failed otherwise does not count. */
static bool beats_rivals(const survey *sweep, const sweep_row *row, bool shortest_only) {
    size_t beaten = 0;
    for (size_t i = 0; i < sweep->featured.count; i++) {
        const sweep_row *rival = row_at(sweep, row, sweep->featured.items[i]);
        if (!rival || rival == row ||
            (shortest_only && !declares(sweep, rival->solver, MB_SHORTEST)))
            continue;
        if (is_finished(rival->status) && !is_clearly_quicker(sweep, row, rival))
            return false;
        beaten += is_finished(rival->status) || is_too_slow(rival->status);
    }
    return beaten > 0 || shortest_only;
}

static bool is_quickest(const survey *sweep, const sweep_row *row) {
    return !is_swayed_by_setup(row) && beats_rivals(sweep, row, false);
}

static bool is_beaten(const survey *sweep, const sweep_row *row) {
    for (size_t i = 0; i < sweep->featured.count; i++) {
        const sweep_row *rival = row_at(sweep, row, sweep->featured.items[i]);
        if (rival && rival != row && is_clearly_quicker(sweep, rival, row))
            return true;
    }
    return false;
}

static bool takes_detour(const survey *sweep, const sweep_row *row) {
    (void)sweep;
    return row->metrics.length_ratio >= NOTABLE_DETOUR;
}

/* The promise of a shortest path is worth something only on a maze that has several paths. */
static bool offers_a_choice_of_paths(const survey *sweep, const sweep_row *row) {
    FOR_ROWS (sweep_row, other, &sweep->summary)
        if (SAME_POINT(other, row) && takes_detour(sweep, other))
            return true;
    return kind_of_maze(row) == MAZE_CYCLIC && row->status != STATUS_NO_PATH;
}

static bool is_quickest_to_shortest(const survey *sweep, const sweep_row *row) {
    return declares(sweep, row->solver, MB_SHORTEST) && offers_a_choice_of_paths(sweep, row) &&
           beats_rivals(sweep, row, true);
}

static bool has_telling_ratio(const survey *sweep, const sweep_row *row) {
    const sweep_row *baseline = row_at(sweep, row, sweep->baseline);
    return !isnan(row->metrics.ratio) && !is_swayed_by_setup(row) &&
           !is_swayed_by_setup(baseline) && (!baseline || are_timed_alike(row, baseline));
}

static bool has_clear_ratio(const survey *sweep, const sweep_row *row) {
    return judge_ratio(row, row_at(sweep, row, sweep->baseline)) == RATIO_CLEAR;
}

static bool has_clear_cold_ratio(const survey *sweep, const sweep_row *row) {
    return judge_cold_ratio(row, row_at(sweep, row, sweep->baseline)) == RATIO_CLEAR;
}

static bool does_repeat_work(const survey *sweep, const sweep_row *row) {
    (void)sweep;
    return repeats_work(row);
}

/* The smallest maze on which it failed, a fault before any limit; NULL if there is none. */
static const sweep_row *first_failure(const record *of) {
    const sweep_row *first = NULL;
    FOR_ROWS (sweep_row, row, &of->sweep->summary) {
        if (!same_text(row->solver, of->solver) || row->status >= STATUS_SKIPPED)
            continue;
        bool is_as_grave = first && is_fault(row->status) == is_fault(first->status);
        if (!first || (is_as_grave ? tiles_of(row) < tiles_of(first) : is_fault(row->status)))
            first = row;
    }
    return first;
}

static void add_own_time(const record *of, strings *facts) {
    const sweep_row *row = of->rows[0];
    bool is_warm = !isnan(row->metrics.time_ns);
    SAY(facts, "takes %s%s%s on %s%s",
        show_time(is_warm ? row->metrics.time_ns : row->metrics.cold_ns),
        is_warm ? "" : " for a first solve", is_process_row(row) ? " as a whole process" : "",
        maze_name(of->sweep, row), is_mostly_setup(row) ? ", which is mostly set-up" : "");
}

/* Of the first maze. */
static void add_doubtful_ratio(const record *of, strings *facts) {
    const survey *sweep = of->sweep;
    const sweep_row *row = of->rows[0];
    const record first = {.sweep = sweep, .solver = of->solver, .rows = {row}, .count = 1};
    ratio_verdict verdict = judge_ratio(row, row_at(sweep, row, sweep->baseline));
    if (verdict == RATIO_UNCLEAR)
        SAY(facts, "shows no clear difference in time from %s%s", sweep->baseline, where(&first));
    else
        SAY(facts, "takes about %s times as long as %s%s (%s)", show_rounded(row->metrics.ratio),
            sweep->baseline, where(&first), doubt_in_words(verdict, row));
}

static void add_ratios(const record *of, strings *facts) {
    const survey *sweep = of->sweep;
    record telling = rows_that(of, has_telling_ratio);
    if (same_text(of->solver, sweep->baseline) || telling.count == 0) {
        add_own_time(of, facts);
        return;
    }
    record clear = rows_that(&telling, has_clear_ratio);
    if (clear.count == 0) {
        add_doubtful_ratio(&telling, facts);
        return;
    }
    const char *cold = "";
    if (rows_that(&clear, has_clear_cold_ratio).count == clear.count &&
        !is_process_row(clear.rows[0]))
        cold = intern_format(" (%s on a first solve)", span_of_metric(&clear, "cold_ratio"));
    SAY(facts, "takes %s times as long as %s%s%s", span_of_metric(&clear, "ratio"), sweep->baseline,
        where(&clear), cold);
}

static void add_repeated_work(const record *of, strings *facts) {
    record repeating = rows_that(of, does_repeat_work);
    if (repeating.count == 0)
        return;
    const sweep_row *row = repeating.rows[0];
    const char *cost = show_time(row->metrics.time_ns);
    if (!same_text(of->solver, of->sweep->baseline) && has_telling_ratio(of->sweep, row) &&
        has_clear_ratio(of->sweep, row))
        cost = intern_format("%s times as long as %s", show_rounded(row->metrics.ratio),
                             of->sweep->baseline);
    SAY(facts, "enters the same tiles again and again (%s steps per tile), and takes %s on %s",
        show_rounded(row->metrics.steps / tiles_of(row)), cost, maze_name(of->sweep, row));
}

static void add_detours(const record *of, strings *facts) {
    record detours = rows_that(of, takes_detour);
    if (detours.count > 0)
        SAY(facts, "finds a path %s times as long as the shortest%s",
            span_of_metric(&detours, "length_ratio"), where(&detours));
}

static void add_stack_need(const record *of, strings *facts) {
    double per_call = bytes_per_call(of->sweep, of->solver);
    const sweep_row *most = row_with_most(of->sweep, of->solver, "stack_bytes");
    if (!isnan(per_call))
        SAY(facts, "would overflow the usual %s stack about %s calls deep",
            show_bytes(USUAL_STACK_BYTES), show_rounded(USUAL_STACK_BYTES / per_call));
    else if (most && most->metrics.stack_bytes > USUAL_STACK_BYTES)
        SAY(facts, "needs %s of call stack on %s, more than the usual %s",
            show_bytes(most->metrics.stack_bytes), place_of(most), show_bytes(USUAL_STACK_BYTES));
}

static void add_failure(const record *of, strings *facts) {
    const sweep_row *failure = first_failure(of);
    if (failure)
        SAY(facts, "%s on %s", failure_of(failure), place_of(failure));
}

/* One that repeats work on a maze without cycles too has some other trouble. */
static bool repeats_work_on_cycles(const record *of) {
    record repeating = rows_that(of, does_repeat_work);
    bool on_cycles = false;
    for (size_t i = 0; i < repeating.count; i++) {
        maze_kind kind = kind_of_maze(repeating.rows[i]);
        if (kind == MAZE_PERFECT || kind == MAZE_CORRIDOR)
            return false;
        on_cycles |= offers_a_choice_of_paths(of->sweep, repeating.rows[i]);
    }
    return on_cycles;
}

/* NULL where the figures bear out none. */
static const char *advice_on(const record *of) {
    bool is_best = rows_that(of, is_quickest).count > 0 && rows_that(of, is_beaten).count == 0;
    if (repeats_work_on_cycles(of))
        return intern_format("Avoid %s where there are cycles", of->solver);
    if (!isnan(bytes_per_call(of->sweep, of->solver)))
        return intern_format("Use %s only where the search stays shallow", of->solver);
    if (of->rows[0]->status == STATUS_UNVERIFIED)
        return NULL;
    if (is_best && !declares(of->sweep, of->solver, MB_SHORTEST))
        return intern_format("Use %s when any path will do", of->solver);
    if (of->sweep->featured.count > 1 && rows_that(of, is_quickest_to_shortest).count > 0)
        return intern_format("Use %s when the path must be the shortest", of->solver);
    return NULL;
}

static bool has_exact_rival(const record *of) {
    for (size_t i = 0; i < of->sweep->featured.count; i++) {
        const char *rival = of->sweep->featured.items[i];
        if (!same_text(rival, of->solver) && declares(of->sweep, rival, MB_SHORTEST))
            return true;
    }
    return false;
}

static void gather_facts(const record *of, strings *facts) {
    if (repeats_work_on_cycles(of)) {
        add_repeated_work(of, facts);
        return;
    }
    record quickest = rows_that(of, is_quickest);
    if (quickest.count > 0)
        SAY(facts, "is the quickest of these%s", where(&quickest));
    record exact = rows_that(of, is_quickest_to_shortest);
    if (quickest.count == 0 && exact.count > 0 && has_exact_rival(of))
        SAY(facts, "finds the shortest path soonest%s", where(&exact));
    if (quickest.count == 0 || !same_text(of->solver, of->sweep->baseline))
        add_ratios(of, facts);
    const sweep_row *failure = first_failure(of);
    if (!failure || failure->status != STATUS_STACK_OVERFLOW)
        add_stack_need(of, facts);
    /* A recursive twin's paths are the baseline's, and the table shows them. */
    if (isnan(bytes_per_call(of->sweep, of->solver)))
        add_detours(of, facts);
    add_failure(of, facts);
}

static const char *sentence_on(const record *of) {
    const sweep_row *failure = first_failure(of);
    if (failure && is_fault(failure->status))
        return intern_format("Do not rely on %s: it %s on %s.", of->solver, failure_of(failure),
                             place_of(failure));
    if (of->count == 0 && failure)
        return intern_format("%s finished none of these: it %s on %s.", of->solver,
                             failure_of(failure), place_of(failure));
    if (of->count == 0)
        return intern_format("%s finished none of these.", of->solver);
    strings facts = {0};
    gather_facts(of, &facts);
    /* All that can follow "the quickest" of the baseline is a drawback. */
    bool has_drawback =
        same_text(of->solver, of->sweep->baseline) && rows_that(of, is_quickest).count > 0;
    const char *joint = has_drawback ? ", but " : ", and ";
    const char *text = strings_join(&facts, facts.count > 2 ? "; it " : joint);
    strings_free(&facts);
    const char *advice = advice_on(of);
    if (advice)
        return intern_format("%s: it %s.", advice, text);
    return intern_format("%s %s.", of->solver, text);
}

void advise(const survey *sweep, section *answer) {
    for (size_t i = 0; i < sweep->featured.count; i++) {
        record of = record_of(sweep, sweep->featured.items[i]);
        strings_add(&answer->sentences, sentence_on(&of));
    }
}
