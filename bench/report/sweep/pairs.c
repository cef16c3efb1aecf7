/* Recursion against an explicit stack. A method is not our code for it, so the search is written
 * twice each way, and only what both pairs show is said of the methods. */
#include "bench/report/sweep/parts.h"

#define TELLING_GAP 1.1 /* between the intervals of the two pairs */

/* The two recursive solvers on one maze, each against its own twin. */
typedef struct {
    const size_record *size;
    bool is_first_solve;
    judged_ratio ours, textbook;
} contest;

static judged_ratio twin_ratio(const size_record *size, const char *solver, bool is_first_solve) {
    const solver_result *result = result_at(size, solver);
    if (!result)
        return (judged_ratio){.value = NAN, .low = NAN, .high = NAN, .verdict = RATIO_MISSING};
    return is_first_solve ? result->twin_cold : result->twin_warm;
}

static contest contest_at(const size_record *size, bool is_first_solve) {
    return (contest){.size = size,
                     .is_first_solve = is_first_solve,
                     .ours = twin_ratio(size, "recursive", is_first_solve),
                     .textbook = twin_ratio(size, "recursive-textbook", is_first_solve)};
}

static bool is_whole(contest both) {
    return both.ours.verdict != RATIO_MISSING && both.textbook.verdict != RATIO_MISSING;
}

/* 3 if the pairs have different winners, 2 if just their margins differ, 1 if not even those. */
static int disagreement(contest both) {
    if (!is_whole(both))
        return 0;
    if (is_clear(both.ours) && is_clear(both.textbook) &&
        both.ours.verdict != both.textbook.verdict)
        return 3;
    double gap = fmax(both.ours.low / both.textbook.high, both.textbook.low / both.ours.high);
    return gap > TELLING_GAP ? 2 : 1;
}

/* Where the code matters most: the first such, and a warm solve before a first one. */
static contest most_telling_contest(const sweep_index *sweep) {
    contest best = contest_at(sweep->cases.items[0], false);
    for (int is_first_solve = 0; is_first_solve <= 1; is_first_solve++)
        FOR_EACH (size, &sweep->cases)
            if (disagreement(contest_at(*size, is_first_solve)) > disagreement(best))
                best = contest_at(*size, is_first_solve);
    return best;
}

bool has_both_pairs(const sweep_index *sweep) {
    return is_whole(most_telling_contest(sweep));
}

/* The answer's mazes on which both pairs have that verdict; "" if there are none. */
static const char *where_both(const sweep_index *sweep, ratio_verdict verdict,
                              bool is_first_solve) {
    strings places = {0};
    FOR_EACH (size, &sweep->cases) {
        contest both = contest_at(*size, is_first_solve);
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
    static const char *const leads[] = {"", "", "The gap depends on the code. ",
                                        "The winner depends on the code. "};
    contest both = most_telling_contest(sweep);
    if (is_whole(both)) {
        say_what_holds(sweep, answer);
        SAY(&answer->sentences,
            "%sOn %s%s, recursion takes %s times as long as an explicit stack in our code, and %s "
            "times in textbook code.",
            leads[disagreement(both)], both.is_first_solve ? "a first solve of " : "",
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
        contest warm = contest_at(*size, false);
        contest first = contest_at(*size, true);
        TEXT_TABLE_ROW(listing, place_of(*size), show_judged(warm.ours), show_judged(warm.textbook),
                       show_judged(first.ours), show_judged(first.textbook));
    }
}
