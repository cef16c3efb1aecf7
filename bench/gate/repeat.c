/* This file judges a run that repeats another with --from, on all that its table of claims does not
 * cover. */
#include "bench/gate/compare.h"

#include "bench/support/units.h"

/* The next smaller size has a quarter of the tiles. If one size passed a time or memory limit, that
 * smaller size was already near the limit. */
#define NEARBY_TILES 4.0

static double stopped_solves(const overflow_row *row) {
    return row->timed_out + row->out_of_memory;
}

static bool was_near_a_limit(const stress_solver *solver, const overflow_row *row) {
    FOR_EACH (result, &solver->results)
        FOR_EACH (other, &result->tried)
            if (same_text(other->maze, row->maze) && stopped_solves(other) > 0 &&
                maze_tiles(other) <= NEARBY_TILES * maze_tiles(row))
                return true;
    return false;
}

typedef struct {
    const run_record *earlier, *results;
    gate_rules rules;
    comparison *found;
} repetition;

/* Returns the list in which a new time-out is reported. `stress` records no times, so other facts
 * must tell a slower machine from a hang. The built-in solvers always end, and so does unchanged
 * code that finished on another processor. */
static strings *list_for_stop(const repetition *both, const solver_info *solver) {
    bool is_same_code = solver->hash && !users_change(both->earlier, both->results, solver->label);
    bool always_ends = is_built_in(solver) ||
                       (is_same_code && difference_in_processor(both->earlier, both->results));
    return always_ends ? &both->found->warnings : &both->found->losses;
}

static void compare_tried(const repetition *both, const stress_solver *solver,
                          const limit_result *result, const limit_result *repeat) {
    FOR_EACH (row, &result->tried) {
        FOR_EACH (again, &repeat->tried) {
            if (!SAME_WORKLOAD(row, again) || stopped_solves(again) == 0 ||
                was_near_a_limit(solver, row))
                continue;
            strings_find_or_add(list_for_stop(both, solver->info),
                                intern_format("%s on %s, size %s: now runs out of %s", row->solver,
                                              row->maze, show_size(row->rows, row->cols),
                                              again->timed_out > 0 ? "time" : "memory"));
        }
    }
}

/* Reports the files that now overflow. The claims count overflows only on generated mazes. */
static void compare_files(const repetition *both, const limit_result *result,
                          const limit_result *repeat) {
    name_index places = {0};
    for (size_t i = 0; i < repeat->files.count; i++)
        index_name(&places, repeat->files.items[i].maze, i);
    FOR_EACH (row, &result->files) {
        size_t place = place_of_name(&places, row->maze);
        if (place == NO_PLACE)
            continue;
        const overflow_row *again = &repeat->files.items[place];
        if (!SAME_WORKLOAD(row, again) || !all_finished(row) || again->overflowed == 0)
            continue;
        bool is_another_build = difference_in_machine(both->earlier, both->results, row->solver) ||
                                !has_same_build(result, repeat);
        bool is_excused =
            is_another_build && !users_change(both->earlier, both->results, row->solver);
        strings_add(is_excused ? &both->found->warnings : &both->found->new_failures,
                    intern_format("%s on %s: now overflows %s", row->solver, row->maze,
                                  describe_limit(result->limit)));
    }
}

static void compare_deepest(const repetition *both, const stress_solver *solver,
                            const limit_result *result, const limit_result *repeat) {
    const limit_row *was = result->builds.count > 0 ? result->builds.items : NULL;
    const limit_row *is = repeat->builds.count > 0 ? repeat->builds.items : NULL;
    if (!was || is_too_slow(was->status))
        return;
    const char *limit = describe_limit(result->limit);
    if (is && is_too_slow(is->status))
        strings_add(list_for_stop(both, solver->info),
                    intern_format("%s in %s: now runs out of time", was->solver, limit));
    else if (!isnan(was->max_depth) && (!is || isnan(is->max_depth)) &&
             !was_typed(both->rules, "max-size"))
        strings_add(
            &both->found->obstacles,
            intern_format("the new run has no deepest search of %s in %s", was->solver, limit));
}

static void compare_stress_solver(const repetition *both, const stress_solver *solver) {
    const char *label = solver->info->label;
    if (!solver_in(both->results, label)) {
        note_missing_solver(label, both->rules, both->found);
        return;
    }
    FOR_EACH (result, &solver->results) {
        const limit_result *repeat =
            find_limit_result(&both->results->stress, label, result->limit);
        if (repeat) {
            compare_deepest(both, solver, result, repeat);
            compare_tried(both, solver, result, repeat);
            compare_files(both, result, repeat);
        } else if (!was_typed(both->rules, "stack") && !was_typed(both->rules, "depth")) {
            strings_add(&both->found->missing, intern_format("%s in %s: missing from the new run",
                                                             label, describe_limit(result->limit)));
        }
    }
}

/* Counts from code that was built on another machine need not agree. But if the user changed the
 * code or its flags, the earlier run's count was tested and has not been confirmed. */
static void find_unjudged_claims(const repetition *both) {
    FOR_ROWS (claim_row, row, run_table(both->results, &claims_format)) {
        if (!same_text(row->verdict, OTHER_BUILD))
            continue;
        const char *reason = users_change(both->earlier, both->results, row->rebuilt_solver);
        if (!reason && both->rules.strict)
            reason = difference_in_code(both->earlier, both->results, row->rebuilt_solver);
        if (reason)
            strings_add(&both->found->obstacles,
                        intern_format("'%s' went from %s to %s, but %s", row->claim,
                                      show_count(row->earlier_count), show_count(row->count),
                                      reason));
    }
}

/* The first release recorded how many plug-ins it had, but not which. */
static void count_plugins(const repetition *both) {
    strings given = option_list(both->rules.typed, "plugin", false);
    size_t had = both->earlier->environment.plugins_without_files;
    if (given.count < had && !was_typed(both->rules, "solver"))
        strings_add(&both->found->missing,
                    intern_format("%zu of the earlier run's %zu plug-ins", had - given.count, had));
}

gate_verdict judge_repeat(const run_record *earlier, const run_record *results, gate_rules rules,
                          comparison *found, mb_error *error) {
    *found = (comparison){.warnings = lesser_differences(earlier, results, NULL)};
    const repetition both = {
        .earlier = earlier, .results = results, .rules = rules, .found = found};
    gate_verdict rows_verdict = GATE_PASSED;
    if (results->kind == RUN_SWEEP)
        rows_verdict = compare_runs(earlier, results, rules, found, error);
    FOR_EACH (solver, &earlier->stress.solvers)
        compare_stress_solver(&both, solver);
    find_unjudged_claims(&both);
    count_plugins(&both);
    return rows_verdict == GATE_PASSED ? judge_findings(found, rules, error) : rows_verdict;
}

gate_verdict judge_counting(const run_record *earlier, const run_record *results, gate_rules rules,
                            mb_error *error) {
    if (rules.allows_missing)
        return GATE_PASSED;
    FOR_EACH (solver, &results->environment.solvers) {
        const solver_info *before = earlier ? solver_in(earlier, solver->label) : NULL;
        bool was_asked = was_typed(rules, "instructions") || (before && !before->why_uncounted);
        if (solver->why_uncounted && was_asked)
            return FAIL(error, GATE_NOT_COMPARED,
                        "the instructions of %s were not counted, because %s; --allow-missing "
                        "accepts that",
                        solver->label, solver->why_uncounted);
    }
    return GATE_PASSED;
}
