/* This file says which solver to use when. For each solver in the answer, it gives any advice that
 * the figures support, and then the facts behind that advice. A user's solver is judged by the same
 * rules as a built-in solver. */
#include "bench/report/sweep/parts.h"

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
            if (has_finished(*other) && !is_clearly_quicker(*result, *other))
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
        return "only where the search stays shallow";
    if (!is_path(own->solver->answer) || own->solver->unverified ||
        smallest_failure(own->sweep, own->solver) || !beats_shortest_path_solvers(own))
        return NULL;
    if (own->solver->flags & MB_SHORTEST)
        return "when the path must be the shortest";
    return is_beaten(own) ? NULL : "when any path will do";
}

static const char *ratio_in_words(const solver_figures *own, const solver_result *result) {
    return intern_format("takes %s%s times as long as %s on %s",
                         is_clear(result->warm) ? "" : "about ", show_rounded(result->warm.value),
                         own->sweep->baseline->label, case_name(own->sweep, result->size));
}

/* Describes the maze on which the ratio of total times is furthest from the typical ratio. Returns
 * NULL if no maze has a spread worth reporting. */
static const char *spread_fact(const solver_figures *own) {
    const solver_result *widest = NULL;
    double widest_gap = -1;
    FOR_EACH (result, &own->results) {
        double gap = fabs(log((*result)->spread.total / (*result)->warm.value));
        if (compares_searches(*result) && has_notable_spread(*result) && gap > widest_gap) {
            widest = *result;
            widest_gap = gap;
        }
    }
    if (!widest)
        return NULL;
    return intern_format("%s (single mazes: %s; all added up: %s)", ratio_in_words(own, widest),
                         show_span(widest->spread.least, widest->spread.most),
                         show_rounded(widest->spread.total));
}

/* Describes the solver's clear ratios, or else a doubtful ratio. Returns NULL if no ratio compares
 * two searches. */
static const char *ratio_fact(const solver_figures *own) {
    const char *baseline = own->sweep->baseline->label;
    const solver_result *doubtful = NULL;
    strings places = {0};
    double least = NAN;
    double greatest = NAN;
    FOR_EACH (result, &own->results) {
        if (!compares_searches(*result))
            continue;
        if (is_clear((*result)->warm)) {
            strings_add(&places, case_name(own->sweep, (*result)->size));
            least = fmin(least, (*result)->warm.value);
            greatest = fmax(greatest, (*result)->warm.value);
        } else if (!doubtful) {
            doubtful = *result;
        }
    }
    if (places.count > 0)
        return intern_format("takes %s times as long as %s on %s", show_span(least, greatest),
                             baseline, cases_in_words(own->sweep, &places));
    if (!doubtful)
        return NULL;
    return intern_format("%s, but the difference is in doubt", ratio_in_words(own, doubtful));
}

static const char *own_time_fact(const solver_figures *own) {
    const solver_result *result = own->results.items[0];
    const char *place = case_name(own->sweep, result->size);
    if (isnan(typical(result)->time_ns))
        return intern_format("takes %s for a first solve of %s",
                             show_time(typical(result)->cold_ns), place);
    return intern_format("takes %s on %s%s", show_time(typical(result)->time_ns), place,
                         is_mostly_setup(result) ? ", which is mostly set-up" : "");
}

/* Describes the solver's use of the call stack, or returns NULL if that gives no cause for
 * concern. */
static const char *stack_fact(const solver_figures *own) {
    const char *usual = show_bytes(USUAL_STACK_BYTES);
    const solver_result *past = first_past_usual_stack(own->sweep, own->solver);
    double per_call = stack_per_call(own->sweep, own->solver);
    if (same_text(own->solver->label, "recursive") && !isnan(own->sweep->safe_side))
        return intern_format("is safe on the usual %s call stack for any maze up to side %.0f",
                             usual, own->sweep->safe_side);
    if (past)
        return intern_format("would overflow the usual %s call stack on %s", usual,
                             overflow_place(past));
    return isnan(per_call)
               ? NULL
               : intern_format("needs %.0f bytes of call stack per level of depth", per_call);
}

static void add_fact(strings *facts, const char *fact) {
    if (fact)
        strings_add(facts, fact);
}

/* Returns the facts as sentences, of which the first lacks its subject. */
static const char *facts_about(const solver_figures *own, bool may_be_empty) {
    strings facts = {0};
    bool is_told_with_pairs =
        same_text(own->solver->label, "recursive") && has_both_pairs(own->sweep);
    if (!is_told_with_pairs)
        add_fact(&facts, spread_fact(own) ? spread_fact(own) : ratio_fact(own));
    if (facts.count == 0 && !may_be_empty)
        add_fact(&facts, own_time_fact(own));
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
        return intern_format("Avoid %s where there are cycles. It takes %s steps per tile on %s.",
                             name,
                             show_rounded(typical(repeating)->steps / tiles_of(repeating->summary)),
                             case_name(own->sweep, repeating->size));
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
