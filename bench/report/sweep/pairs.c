/* This file compares recursion with an explicit stack. One implementation cannot speak for a
 * method, so the search is written twice each way: in our code and in textbook code. Only what both
 * pairs show is said of the methods. */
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
    if (!result)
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

/* Returns the ratios on which the two pairs differ most. A tie goes to a warm solve before a cold
 * solve, and then to the first maze. */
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

/* Names the mazes of the answer on which both pairs have this verdict, or returns "" if there are
 * none. */
static const char *where_both(const sweep_index *sweep, ratio_verdict verdict,
                              bool is_first_solve) {
    strings places = {0};
    FOR_EACH (size, &sweep->cases) {
        twin_ratios both = twin_ratios_at(*size, is_first_solve);
        if (both.ours.verdict == verdict && both.textbook.verdict == verdict)
            strings_add(&places, case_name(sweep, *size));
    }
    return cases_in_words(sweep, &places);
}

static void add_agreement(const sweep_index *sweep, ratio_verdict verdict, strings *findings) {
    const char *word = verdict == RATIO_ABOVE ? "slower" : "quicker";
    const char *warm = where_both(sweep, verdict, false);
    const char *first = where_both(sweep, verdict, true);
    if (*warm && same_text(warm, first))
        SAY(findings, "is %s on %s", word, warm);
    else if (*warm && *first)
        SAY(findings, "is %s in a warm solve of %s and a first solve of %s", word, warm, first);
    else if (*warm || *first)
        SAY(findings, "is %s in a %s solve of %s", word, *warm ? "warm" : "first",
            *warm ? warm : first);
}

static bool needs_more_memory(const sweep_index *sweep, const char *solver) {
    FOR_EACH (size, &sweep->cases) {
        const solver_result *result = result_at(*size, solver);
        const solver_result *twin = result ? result_at(*size, result->summary->twin) : NULL;
        if (!twin || !(result->memory > twin->memory))
            return false;
    }
    return true;
}

static void say_what_holds(const sweep_index *sweep, section *answer) {
    strings findings = {0};
    if (needs_more_memory(sweep, "recursive") && needs_more_memory(sweep, "recursive-textbook"))
        strings_add(&findings, "needs more memory");
    add_agreement(sweep, RATIO_ABOVE, &findings);
    add_agreement(sweep, RATIO_BELOW, &findings);
    if (findings.count > 0)
        SAY(&answer->sentences,
            "Against an explicit stack, in both our code and textbook code, recursion %s.",
            strings_join(&findings, ", and "));
}

void compare_pairs(const sweep_index *sweep, section *answer) {
    static const char *const leads[] = {[PAIRS_AGREE] = "",
                                        [MARGINS_DIFFER] = "The gap depends on the code. ",
                                        [WINNERS_DIFFER] = "The winner depends on the code. "};
    twin_ratios both = most_different_ratios(sweep);
    if (has_both_ratios(both)) {
        say_what_holds(sweep, answer);
        SAY(&answer->sentences,
            "%sOn %s%s, recursion takes %s times as long as an explicit stack in our code, and %s "
            "times in textbook code.",
            leads[agreement_of(both)], both.is_first_solve ? "a first solve of " : "",
            case_name(sweep, both.size), show_rounded(both.ours.value), show_judged(both.textbook));
    } else if (is_featured(sweep, "stack") && is_featured(sweep, "recursive")) {
        strings_add(&answer->sentences, "stack and recursive are just one way to write each "
                                        "method; other code gives other ratios.");
    }
}

void tabulate_pairs(const sweep_index *sweep, section *speed) {
    if (!has_both_pairs(sweep))
        return;
    text_table *listing =
        add_text_table(speed,
                       "Recursion's time as a ratio to the explicit stack's, with 95% "
                       "confidence intervals. Our code is recursive and stack; "
                       "textbook code is recursive-textbook and stack-textbook.",
                       "lllll");
    TEXT_TABLE_ROW(listing, "maze", "ours, warm", "textbook, warm", "ours, first solve",
                   "textbook, first solve");
    FOR_EACH (size, &sweep->cases) {
        twin_ratios warm = twin_ratios_at(*size, false);
        twin_ratios first = twin_ratios_at(*size, true);
        TEXT_TABLE_ROW(listing, place_of(*size), show_judged(warm.ours), show_judged(warm.textbook),
                       show_judged(first.ours), show_judged(first.textbook));
    }
}
