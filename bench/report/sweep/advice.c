/* This file says which solver to use when. For each solver in the answer, it gives any advice that
 * the figures support, and then the facts behind that advice. A user's solver is judged by the same
 * rules as a built-in solver. */
#include "bench/report/sweep/parts.h"

/* Ratios that lie within this factor of each other are given as one range. */
#define WIDEST_RANGE 3
/* The factor by which the ratio of total times must exceed the typical ratio to be mentioned. */
#define NOTABLE_TOTAL 1.2

/* These are one solver's results on the mazes of the answer that it finished. */
typedef struct {
    const sweep_index *sweep;
    const solver_info *solver;
    struct {
        const solver_result *items[MAX_CASES];
        size_t count;
    } results;
} solver_figures;

static solver_figures figures_of(const sweep_index *sweep, const solver_info *solver) {
    solver_figures own = {.sweep = sweep, .solver = solver};
    FOR_EACH (size, &sweep->cases)
        if (has_finished(result_at(*size, solver->label)))
            own.results.items[own.results.count++] = result_at(*size, solver->label);
    return own;
}

/* Returns whether the mazes have several paths. Only then is the promise of a shortest path worth
 * anything. */
static bool has_several_paths(const workload_results *size) {
    FOR_EACH (result, &size->results)
        if ((*result)->worst.length_ratio > 1 ||
            (size->maze->kind == MAZE_CYCLIC && (*result)->summary->status == STATUS_OK))
            return true;
    return false;
}

/* Returns whether the solver is quicker than every other solver that promises the shortest path, on
 * the mazes that have several paths. A solver that was stopped for slowness counts as beaten, and a
 * solver that failed in another way is ignored. */
static bool beats_shortest_path_solvers(const solver_figures *own) {
    bool has_won = false;
    FOR_EACH (result, &own->results) {
        if (!has_several_paths((*result)->size))
            continue;
        has_won |= own->sweep->featured.count > 1 && (own->solver->flags & MB_SHORTEST);
        FOR_EACH (other, &(*result)->size->results) {
            if (*other == *result || !is_in_answer(own->sweep, *other) ||
                !((*other)->solver->flags & MB_SHORTEST))
                continue;
            if (has_finished(*other) &&
                (!is_clearly_quicker(*result, *other) || differs_by_setup(*result, *other)))
                return false;
            has_won |= has_finished(*other) || is_too_slow((*other)->summary->status);
        }
    }
    return has_won;
}

/* Returns whether another solver is clearly quicker and could be advised instead, because it cannot
 * overflow. */
static bool is_beaten(const solver_figures *own) {
    FOR_EACH (result, &own->results)
        FOR_EACH (other, &(*result)->size->results) {
            bool counts =
                is_in_answer(own->sweep, *other) && !((*other)->solver->flags & MB_RECURSIVE);
            if (counts && *other != *result && is_clearly_quicker(*other, *result))
                return true;
        }
    return false;
}

/* Returns a result in which the solver repeats work on a maze with cycles. Returns NULL if there is
 * none, or if the solver also repeats work without cycles, since cycles are then not the cause. */
static const solver_result *repeating_on_cycles(const solver_figures *own) {
    const solver_result *found = NULL;
    FOR_EACH (result, &own->results) {
        maze_kind kind = (*result)->size->maze->kind;
        if (!repeats_work(*result))
            continue;
        if (kind == MAZE_PERFECT || kind == MAZE_CORRIDOR)
            return NULL;
        if (!found && has_several_paths((*result)->size))
            found = *result;
    }
    return found;
}

/* Returns when to use the solver, or NULL if the figures do not say. */
static const char *when_to_use(const solver_figures *own) {
    if (!isnan(stack_per_call(own->sweep, own->solver)) ||
        first_past_usual_stack(own->sweep, own->solver))
        return "only where the search cannot go deep";
    if (!is_path(own->solver->answer) || own->solver->unverified ||
        smallest_failure(own->sweep, own->solver) || !beats_shortest_path_solvers(own))
        return NULL;
    if (own->solver->flags & MB_SHORTEST)
        return "when the path must be the shortest";
    return is_beaten(own) ? NULL : "when any path will do";
}

/* Returns whether the advice gives this result as a ratio to the baseline, and not as a time. */
static bool is_told_as_ratio(const solver_result *result) {
    const solver_result *baseline = result->size->baseline;
    return baseline && result != baseline && has_fair_ratio(result, result->warm) &&
           is_program(result->solver) == is_program(baseline->solver);
}

/* Returns the ratios as one range. Returns NULL unless they are all clear, close to each other and
 * on the same side of 1. */
static const char *ratios_as_range(const solver_figures *own) {
    strings places = {0};
    double least = NAN;
    double greatest = NAN;
    FOR_EACH (result, &own->results) {
        if (!is_told_as_ratio(*result) || !compares_searches(*result) || !is_clear((*result)->warm))
            return NULL;
        strings_add(&places, maze_in_sentence((*result)->size->maze));
        least = fmin(least, (*result)->warm.value);
        greatest = fmax(greatest, (*result)->warm.value);
    }
    if (greatest > WIDEST_RANGE * least || (least < 1 && greatest > 1))
        return NULL;
    return intern_format("%s times as long as %s on %s", show_span(least, greatest),
                         own->sweep->baseline->label, cases_in_words(own->sweep, &places));
}

static const char *time_in_words(const solver_result *result) {
    const char *place = maze_in_sentence(result->size->maze);
    if (isnan(typical(result)->time_ns))
        return intern_format("%s for a first solve of %s", show_time(typical(result)->cold_ns),
                             place);
    return intern_format("%s on %s%s", show_time(typical(result)->time_ns), place,
                         is_mostly_setup(result) ? " (mostly set-up)" : "");
}

/* `rival` is " as stack", or "" once the sentence has named the baseline. */
static const char *ratio_in_words(const solver_result *result, const char *rival) {
    const char *remark = compares_searches(result) ? "" : " (set-up included)";
    return intern_format("%s times as long%s on %s%s", show_rounded(result->warm.value), rival,
                         maze_in_sentence(result->size->maze),
                         is_clear(result->warm) ? remark : " (in doubt)");
}

/* Describes the solver's time on each maze of the answer that it finished. None is left out, as a
 * reader would take the rest to be alike. */
static const char *time_fact(const solver_figures *own) {
    if (ratios_as_range(own))
        return intern_format("takes %s", ratios_as_range(own));
    const char *rival = intern_format(" as %s", own->sweep->baseline->label);
    strings parts = {0};
    FOR_EACH (result, &own->results) {
        if (is_told_as_ratio(*result)) {
            strings_add(&parts, ratio_in_words(*result, rival));
            rival = "";
        } else {
            strings_add(&parts, time_in_words(*result));
        }
    }
    return intern_format("takes %s", in_words(&parts));
}

/* Returns the end of a sentence on time, which says how far individual mazes stray from the typical
 * ratio. Returns "" if they tell the same story. */
static const char *spread_in_words(const solver_figures *own) {
    bool is_notable = false;
    double least = NAN;
    double most = NAN;
    const solver_result *costliest = NULL;
    double widest_gap = NOTABLE_TOTAL;
    FOR_EACH (each, &own->results) {
        const solver_result *result = *each;
        if (!is_told_as_ratio(result))
            continue;
        is_notable |= has_notable_spread(result);
        least = fmin(least, result->spread.least);
        most = fmax(most, result->spread.most);
        if (result->spread.total / result->warm.value > widest_gap) {
            costliest = result;
            widest_gap = result->spread.total / result->warm.value;
        }
    }
    if (!is_notable)
        return "";
    const char *range =
        intern_format(". That is typical, and single mazes give %s", show_span(least, most));
    if (!costliest)
        return range;
    return intern_format("%s. Its total time on %s is %s times that of %s", range,
                         maze_in_sentence(costliest->size->maze),
                         show_rounded(costliest->spread.total), own->sweep->baseline->label);
}

/* Describes the maze on which a user's solver does worst, if the table leaves that maze out and the
 * mazes in the table give no hint of it. Otherwise returns NULL. */
static const char *worst_elsewhere_fact(const solver_figures *own) {
    double greatest = 1;
    FOR_EACH (result, &own->results)
        greatest = fmax(greatest, (*result)->warm.value);
    greatest *= WIDEST_RANGE;
    const solver_result *worst = NULL;
    FOR_EACH (maze, &own->sweep->mazes) {
        const workload_results *size = most_finished_size(maze, &own->sweep->featured);
        const solver_result *result = result_at(size, own->solver->label);
        if (result && is_told_as_ratio(result) && result->warm.value > greatest) {
            worst = result;
            greatest = result->warm.value;
        }
    }
    if (!worst || is_built_in(own->solver))
        return NULL;
    return intern_format("takes %s%s times as long as %s on a maze that the table leaves out: %s",
                         is_clear(worst->warm) ? "" : "about ", show_rounded(worst->warm.value),
                         own->sweep->baseline->label, place_of(worst->size));
}

/* Describes the solver's use of the call stack, or returns NULL if that gives no cause for
 * concern. */
static const char *stack_fact(const solver_figures *own) {
    const char *usual = show_bytes(USUAL_STACK_BYTES);
    const solver_result *past = first_past_usual_stack(own->sweep, own->solver);
    double per_call = stack_per_call(own->sweep, own->solver);
    if (same_text(own->solver->label, "recursive") && !isnan(own->sweep->safe_side))
        return intern_format("fits the usual %s call stack on any maze up to side %.0f%s", usual,
                             own->sweep->safe_side, past ? "; this run gave it a larger one" : "");
    if (past)
        return intern_format("would overflow the usual %s call stack on %s", usual,
                             overflow_place(past));
    return isnan(per_call)
               ? NULL
               : intern_format("needs %.0f bytes of call stack for each call that is in progress",
                               per_call);
}

static void add_fact(strings *facts, const char *fact) {
    if (fact)
        strings_add(facts, fact);
}

/* Returns the facts as sentences, of which the first lacks its subject. */
static const char *facts_about(const solver_figures *own, bool may_be_empty) {
    strings facts = {0};
    bool is_told_with_pairs = same_text(own->solver->label, "recursive") &&
                              is_featured(own->sweep, "stack") && has_both_pairs(own->sweep);
    bool has_ratio = false;
    FOR_EACH (result, &own->results)
        has_ratio |= is_told_as_ratio(*result);
    if (!may_be_empty || (has_ratio && !is_told_with_pairs))
        SAY(&facts, "%s%s", time_fact(own), spread_in_words(own));
    add_fact(&facts, worst_elsewhere_fact(own));
    add_fact(&facts, stack_fact(own));
    const solver_result *failure = smallest_failure(own->sweep, own->solver);
    add_fact(&facts, failure ? failure_of(failure) : NULL);
    return strings_join(&facts, ". It ");
}

/* Returns the advice on one solver, which it calls `name`. */
static const char *advice_on(const solver_figures *own, const char *name) {
    const solver_result *failure = smallest_failure(own->sweep, own->solver);
    if (failure && is_fault(failure->summary->status))
        return intern_format("Do not rely on %s: it %s.", name, failure_of(failure));
    if (own->results.count == 0 && failure)
        return intern_format("%s %s.", name, failure_of(failure));
    if (own->results.count == 0)
        return intern_format("%s was not measured on these mazes.", name);
    const solver_result *repeating = repeating_on_cycles(own);
    if (repeating)
        return intern_format(
            "Avoid %s where there are cycles. It takes %s steps to search the %s tiles of %s.",
            name, show_count(typical(repeating)->steps), show_count(tiles_of(repeating->summary)),
            maze_in_sentence(repeating->size->maze));
    const char *occasion = when_to_use(own);
    const char *facts = facts_about(own, occasion != NULL);
    if (!occasion)
        return intern_format("%s %s.", name, facts);
    return intern_format("Use %s %s%s%s.", name, occasion, *facts ? ". It " : "", facts);
}

void advise(const sweep_index *sweep, bool explains, section *answer) {
    FOR_EACH (solver, &sweep->featured) {
        const char *name = solver_name(sweep, *solver);
        if (explains && solver_summary(*solver))
            name = intern_format("%s (%s)", name, solver_summary(*solver));
        solver_figures own = figures_of(sweep, *solver);
        strings_add(&answer->sentences, advice_on(&own, name));
    }
}
