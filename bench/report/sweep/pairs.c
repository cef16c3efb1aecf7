/* This file compares recursion with an explicit stack. One implementation cannot speak for a
 * method, so the search is written twice each way: by stack and recursive, and in a beginner's
 * style by the two textbook solvers. The answer says what holds in the first pair, and then what
 * the style changes. */
#include "bench/report/sweep/parts.h"

#define LEAST_GAP 1.1 /* the factor between two intervals at which their margins differ */

/* These are the time ratios of the two recursive solvers on one maze, each against its own twin. */
typedef struct {
    const workload_results *size;
    bool is_first_solve;
    judged_ratio ours, textbook;
} twin_ratios;

static judged_ratio twin_ratio(const workload_results *size, const char *solver,
                               bool is_first_solve) {
    const solver_result *result = result_at(size, solver);
    if (!result || differs_by_setup(result, result_at(size, result->summary->twin)))
        return (judged_ratio){.value = NAN, .low = NAN, .high = NAN, .verdict = RATIO_MISSING};
    return is_first_solve ? result->twin_cold : result->twin_warm;
}

static twin_ratios twin_ratios_at(const workload_results *size, bool is_first_solve) {
    return (twin_ratios){.size = size,
                         .is_first_solve = is_first_solve,
                         .ours = twin_ratio(size, "recursive", is_first_solve),
                         .textbook = twin_ratio(size, "recursive-textbook", is_first_solve)};
}

static bool has_both_ratios(twin_ratios both) {
    return both.ours.verdict != RATIO_MISSING && both.textbook.verdict != RATIO_MISSING;
}

typedef enum {
    PAIR_MISSING,
    PAIRS_AGREE,
    MARGINS_DIFFER,
    WINNERS_DIFFER
} agreement;

static agreement agreement_of(twin_ratios both) {
    if (!has_both_ratios(both))
        return PAIR_MISSING;
    if (is_clear(both.ours) && is_clear(both.textbook) &&
        both.ours.verdict != both.textbook.verdict)
        return WINNERS_DIFFER;
    double gap = fmax(both.ours.low / both.textbook.high, both.textbook.low / both.ours.high);
    return gap > LEAST_GAP ? MARGINS_DIFFER : PAIRS_AGREE;
}

static bool differs_more(twin_ratios one, twin_ratios other) {
    static const int rank[] = {
        [PAIR_MISSING] = 0, [PAIRS_AGREE] = 1, [MARGINS_DIFFER] = 2, [WINNERS_DIFFER] = 3};
    return rank[agreement_of(one)] > rank[agreement_of(other)];
}

/* Returns the ratios on which the two pairs differ most. A tie goes to a repeated solve before a
 * first solve, and then to the first maze. */
static twin_ratios most_different_ratios(const sweep_index *sweep) {
    twin_ratios best = twin_ratios_at(sweep->cases.items[0], false);
    for (int is_first_solve = 0; is_first_solve <= 1; is_first_solve++)
        FOR_EACH (size, &sweep->cases)
            if (differs_more(twin_ratios_at(*size, is_first_solve), best))
                best = twin_ratios_at(*size, is_first_solve);
    return best;
}

bool has_both_pairs(const sweep_index *sweep) {
    return has_both_ratios(most_different_ratios(sweep));
}

/* Names the mazes of the answer on which `recursive` has this verdict against `stack`, or returns
 * "" if there are none. */
static const char *mazes_with(const sweep_index *sweep, ratio_verdict verdict,
                              bool is_first_solve) {
    strings places = {0};
    FOR_EACH (size, &sweep->cases)
        if (twin_ratio(*size, "recursive", is_first_solve).verdict == verdict)
            strings_add(&places, maze_in_sentence((*size)->maze));
    return cases_in_words(sweep, &places);
}

static void add_speed(const sweep_index *sweep, ratio_verdict verdict, strings *findings) {
    const char *word = verdict == RATIO_ABOVE ? "slower" : "faster";
    const char *repeated = mazes_with(sweep, verdict, false);
    const char *first = mazes_with(sweep, verdict, true);
    if (*repeated && same_text(repeated, first))
        SAY(findings, "is %s on %s", word, repeated);
    else if (*repeated && *first)
        SAY(findings, "is %s in a repeated solve of %s and a first solve of %s", word, repeated,
            first);
    else if (*repeated || *first)
        SAY(findings, "is %s in a %s solve of %s", word, *repeated ? "repeated" : "first",
            *repeated ? repeated : first);
}

static bool recursion_needs_more_memory(const sweep_index *sweep) {
    FOR_EACH (size, &sweep->cases) {
        const solver_result *recursive = result_at(*size, "recursive");
        const solver_result *stack = result_at(*size, "stack");
        if (!recursive || !stack || !(recursive->memory > stack->memory))
            return false;
    }
    return true;
}

static const char *what_holds_here(const sweep_index *sweep) {
    strings findings = {0};
    if (recursion_needs_more_memory(sweep))
        strings_add(&findings, "needs more memory");
    add_speed(sweep, RATIO_ABOVE, &findings);
    add_speed(sweep, RATIO_BELOW, &findings);
    if (findings.count == 0)
        return "stack and recursive are just one way to write each method. ";
    return intern_format("In this code, recursive %s, compared with stack. ", in_words(&findings));
}

static const char *what_style_changes(const sweep_index *sweep) {
    twin_ratios both = most_different_ratios(sweep);
    if (!has_both_ratios(both))
        return "";
    return intern_format(
        "On %s%s, recursion takes %s%s times as long as an explicit stack here, %s %s%s times with "
        "both "
        "in a beginner's style. ",
        both.is_first_solve ? "a first solve of " : "", maze_in_sentence(both.size->maze),
        is_clear(both.ours) ? "" : "about ", show_rounded(both.ours.value),
        agreement_of(both) == PAIRS_AGREE ? "and" : "but", is_clear(both.textbook) ? "" : "about ",
        show_rounded(both.textbook.value));
}

void compare_pairs(const sweep_index *sweep, section *answer) {
    if (is_featured(sweep, "stack") && is_featured(sweep, "recursive"))
        SAY(&answer->sentences, "%s%sAnother style or compiler can change which is faster.",
            what_holds_here(sweep), what_style_changes(sweep));
}

void tabulate_pairs(const sweep_index *sweep, section *speed) {
    if (!has_both_pairs(sweep))
        return;
    text_table *listing = add_text_table(
        speed,
        "Recursion's time divided by the explicit stack's, with 95% confidence intervals "
        "in brackets. This code is recursive and stack. The beginner's style is "
        "recursive-textbook and stack-textbook.",
        "lllll");
    TEXT_TABLE_ROW(listing, "maze", "repeated solve, this code", "beginner's style",
                   "first solve, this code", "beginner's style");
    FOR_EACH (size, &sweep->cases) {
        twin_ratios warm = twin_ratios_at(*size, false);
        twin_ratios first = twin_ratios_at(*size, true);
        TEXT_TABLE_ROW(listing, place_of(*size), show_judged(warm.ours), show_judged(warm.textbook),
                       show_judged(first.ours), show_judged(first.textbook));
    }
}
