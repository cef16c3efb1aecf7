/* The summary that a stress run ends with, which fits one screen. It gives the safe side under
 * every limit, and then details under the featured limit, which is the user's own stack if the run
 * included that. */
#include "bench/measure/rules.h"
#include "bench/report/content.h"
#include "bench/report/stress/parts.h"
#include "bench/support/units.h"

#define REMEDIES "docs/recursion-limits.md"

enum {
    EXAMPLE_SIDE = 1000, /* the side whose stack need is shown if no size is required */
    LINES_FOR_WARNINGS = 2
};

/* Only a built-in solver is known to be safe on every maze, so users' solvers get a table apart. */
static void add_sides(const stress_index *index, bool built_in, section *answer) {
    text_buffer alignment = {0};
    strings fields = {0};
    text_add(&alignment, "l");
    strings_add(&fields, "solver");
    FOR_EACH (limit, &index->limits) {
        text_add(&alignment, "r");
        strings_add(&fields, show_limit(*limit));
    }
    FOR_EACH (solver, &index->solvers) {
        if (is_built_in(solver->info) != built_in)
            continue;
        strings_add(&fields, solver->info->label);
        FOR_EACH (result, &solver->results)
            strings_add(&fields, show_safe_side(&result->safety));
    }
    const char *limit = index->limits.items->unit == UNIT_CALLS ? "limit on calls" : "stack size";
    const char *title = intern_format(
        built_in ? "The side (width in tiles) up to which a square maze is always safe, for each %s"
                 : "The side (width in tiles) up to which no overflow was found, for each %s",
        limit);
    add_text_table(answer, title, text_finish(&alignment))->fields = fields;
}

static const char *title_of(const run_record *run) {
    recursion_limit limit = run->stress.limits.items[run->stress.featured];
    double own = run->environment.facts.user_stack_bytes;
    recursion_limit own_stack = limit_from_columns(own, NAN);
    if (same_limit(limit, own_stack))
        return intern_format("With %s, which is what your programs get (ulimit -s)",
                             describe_limit(limit));
    if (limit.unit == UNIT_CALLS || isnan(own))
        return intern_format("With %s", describe_limit(limit));
    return intern_format("With %s (your programs get %s, by ulimit -s)", describe_limit(limit),
                         show_limit(own_stack));
}

static void add_depths(const run_record *run, section *answer) {
    text_table *listing = add_text_table(answer, title_of(run), "lrrl");
    TEXT_TABLE_ROW(listing, "solver", "deepest search that fits", "bytes per call",
                   "smallest maze seen to overflow");
    FOR_EACH (solver, &run->stress.solvers) {
        const limit_result *result = featured_result(run, solver);
        if (result->builds.count == 0)
            continue;
        const safety_row *safety = &result->safety;
        const overflow_row *smallest = find_crossing(result, NULL).overflows;
        const char *maze = *safety->probe ? "only a test maze" : "none";
        const char *command = NULL;
        double side = safety->overflow_side;
        if (*safety->overflow_file && (!smallest || side * side < maze_tiles(smallest))) {
            maze = show_maze("a test maze", side, side);
            command = saved_overflow_command(run, result);
        } else if (smallest) {
            maze = show_maze(smallest->maze, smallest->rows, smallest->cols);
            command = overflow_command(run, smallest);
        }
        TEXT_TABLE_ROW(listing, solver->info->label, show_depth(result->builds.items),
                       show_count(result->builds.items->bytes_per_level), maze);
        if (command)
            strings_find_or_add(&answer->commands, command);
    }
}

/* Returns words for how much stack or depth a maze of that size needs, rounded up so that the
 * amount is enough. Returns NULL if the size is already safe, or if no side was derived. */
static const char *need_at(const limit_result *result, double rows, double cols) {
    const safety_row *safety = &result->safety;
    double safe_tiles = safety->safe_side * safety->safe_side;
    if (!has_verdict(safety, VERDICT_DERIVED) || !(rows * cols > safe_tiles))
        return NULL;
    const char *size = size_in_words(rows, cols);
    /* A size is treated as the smallest square that has as many tiles. */
    double tiles = pow(ceil(sqrt(rows * cols)), 2);
    double need = tiles * safety->cost_per_tile + zero_if_unknown(safety->allowance_bytes);
    if (isnan(need))
        return intern_format("%s may need %s times the depth that its limit allows", size,
                             show_figure(tiles / safe_tiles));
    if (result->limit.unit == UNIT_CALLS)
        return intern_format("%s may need %s", size, show_amount(result->limit, ceil(need)));
    if (need < 10 * MEBIBYTE)
        return intern_format("%s may need %.0f KiB of stack", size, ceil(need / KIBIBYTE));
    return intern_format("%s may need %.0f MiB of stack", size, ceil(need / MEBIBYTE));
}

/* Returns the size from --require-safe, or zeros if there was none. An older run could require only
 * a square. */
static maze_size required_size(const run_record *run) {
    const safety_row *row = &run->stress.solvers.items->results.items->safety;
    if (row->required_rows > 0)
        return (maze_size){(uint32_t)row->required_rows, (uint32_t)row->required_cols};
    uint32_t side = (uint32_t)zero_if_unknown(run->environment.facts.required_side);
    return (maze_size){side, side};
}

static void say_requirement(const run_record *run, strings *sentences) {
    maze_size required = required_size(run);
    if (required.rows == 0)
        return;
    strings unsafe = {0};
    bool is_proven = true;
    FOR_EACH (solver, &run->stress.solvers) {
        is_proven &= is_built_in(solver->info);
        FOR_EACH (result, &solver->results)
            if (!meets_requirement(&result->safety, run->environment.facts.required_side))
                SAY(&unsafe, "%s on %s", solver->info->label, show_limit(result->limit));
    }
    const char *size = size_in_words(required.rows, required.cols);
    if (unsafe.count > 0)
        SAY(sentences, "The required %s is not safe for %s.", size, strings_join(&unsafe, ", "));
    else if (is_proven)
        SAY(sentences, "The required %s is safe.", size);
    else
        SAY(sentences, "The required %s passes: no overflow was found there.", size);
}

static void say_needs(const run_record *run, strings *sentences) {
    maze_size size = required_size(run);
    bool is_required = size.rows > 0;
    if (!is_required)
        size = (maze_size){EXAMPLE_SIDE, EXAMPLE_SIDE};
    strings needs = {0};
    FOR_EACH (solver, &run->stress.solvers) {
        const limit_result *result = featured_result(run, solver);
        if (is_required && meets_requirement(&result->safety, run->environment.facts.required_side))
            result = solver->results.items;
        const char *need = need_at(result, size.rows, size.cols);
        if (need)
            SAY(&needs, "%s, %s", solver->info->label, need);
    }
    if (needs.count > 0)
        SAY(sentences,
            "For %s. Raise the limit, or replace the recursion with a loop and a stack of your "
            "own; " REMEDIES " shows how.",
            strings_join(&needs, "; for "));
}

/* A remark adds sentences about one solver, under the featured limit. */
typedef void remark(const run_record *run, const stress_solver *solver, strings *sentences);

static void say_side_explanation(const run_record *run, const stress_solver *solver,
                                 strings *sentences) {
    const limit_result *result = featured_result(run, solver);
    const char *label = solver->info->label;
    if (explain_side(solver, result))
        strings_add(sentences, explain_side(solver, result));
    if (is_side_of_worst_build(solver, result) && !isnan(result->safety.safe_side))
        strings_add(sentences, explain_build(solver, result));
    if (*result->safety.borderless_failure && !isnan(result->safety.safe_side))
        SAY(sentences, "The side of %s holds only for mazes with a wall round them: %s.", label,
            result->safety.borderless_failure);
    if (*result->safety.failure)
        SAY(sentences, "For %s, %s.%s", label, result->safety.failure,
            isnan(result->safety.safe_side) ? ""
                                            : " Its side comes from smaller or square test mazes.");
}

/* Solvers for which the same number of calls fit share one sentence. */
static void say_why_always_safe(const run_record *run, strings *sentences) {
    strings depths = {0};
    FOR_EACH (solver, &run->stress.solvers)
        if (has_proven_side(solver, featured_result(run, solver)))
            strings_find_or_add(&depths, show_depth(featured_result(run, solver)->builds.items));
    FOR_EACH (depth, &depths) {
        strings labels = {0};
        FOR_EACH (solver, &run->stress.solvers) {
            const limit_result *result = featured_result(run, solver);
            if (has_proven_side(solver, result) &&
                same_text(show_depth(result->builds.items), *depth))
                strings_add(&labels, solver->info->label);
        }
        SAY(sentences,
            "For %s, each tile of the path so far holds one call, and %s calls fit. So a maze with "
            "somewhat fewer tiles than that cannot overflow.",
            in_words(&labels), *depth);
    }
}

static void say_why_any_side(const run_record *run, strings *sentences) {
    strings labels = {0};
    FOR_EACH (solver, &run->stress.solvers)
        if (has_verdict(&featured_result(run, solver)->safety, VERDICT_NO_RECURSION))
            strings_add(&labels, solver->info->label);
    if (labels.count > 0)
        SAY(sentences, "There is no recursion in %s, so no maze can overflow the call stack there.",
            in_words(&labels));
}

static void say_overflow_share(const run_record *run, const stress_solver *solver,
                               strings *sentences) {
    FOR_EACH (family, &run->stress.families) {
        crossing edge = find_crossing(featured_result(run, solver), *family);
        if (!family_named(*family).seeded || !may_recurse(solver->info) ||
            (!edge.finishes && !edge.overflows))
            continue;
        text_buffer words = {0};
        text_add(&words, "On random %s mazes, %s overflowed", *family, solver->info->label);
        if (edge.finishes)
            text_add(&words, " in none of %.0f at side %s%s", edge.finishes->mazes,
                     show_size(edge.finishes->rows, edge.finishes->cols),
                     edge.overflows ? ", and" : "");
        if (edge.overflows)
            text_add(&words, " in %.0f of %.0f at side %s", edge.overflows->overflowed,
                     edge.overflows->mazes, show_size(edge.overflows->rows, edge.overflows->cols));
        SAY(sentences, "%s.", text_finish(&words));
        return;
    }
}

static void say_cause(const run_record *run, const stress_solver *solver, strings *sentences) {
    const limit_row *build_row = featured_result(run, solver)->builds.items;
    if (!build_row || !*build_row->cause || build_row->status != STATUS_OK)
        return;
    if (build_row->max_depth_high > build_row->max_depth)
        SAY(sentences,
            "The depth that fits for %s changes from run to run, so rely on the lower figure. When "
            "it went deeper: %s.",
            build_row->solver, build_row->cause);
    else
        SAY(sentences, "When %s went too deep: %s.", build_row->solver, build_row->cause);
}

/* A build that never overflowed has no depth, and must compare as deeper than any other. */
static double depth_or_unlimited(double max_depth) {
    return isnan(max_depth) ? INFINITY : max_depth;
}

/* Says how the solver was built and, unless the side holds for every build, how much less depth
 * another build gives. */
static void say_build(const run_record *run, const stress_solver *solver, strings *sentences) {
    const limit_result *result = featured_result(run, solver);
    const limit_row *usual = result->builds.items;
    if (!usual)
        return;
    const char *flags = flags_of_build(solver->info, usual->build);
    if (*flags)
        SAY(sentences, "%s is %s, compiled with %s.", usual->solver, solver->info->command.file,
            flags);
    if (is_side_of_worst_build(solver, result))
        return;
    const limit_row *least = usual;
    FOR_EACH (row, &result->builds)
        if (row->max_depth < depth_or_unlimited(least->max_depth))
            least = row;
    /* A few levels either way come from the frames around the search. */
    if (least->max_depth < 0.99 * depth_or_unlimited(usual->max_depth))
        SAY(sentences,
            "Built with -%s, %s can go only %s calls deep, so its safe side is smaller there.",
            least->build, least->solver, show_count(least->max_depth));
}

/* Names the solvers that timed out within their safe side. A solver that does not recurse was run
 * only under the smallest limit. */
static void say_slowness(const run_record *run, strings *sentences) {
    strings slow = {0};
    FOR_EACH (solver, &run->stress.solvers) {
        const limit_result *result =
            may_recurse(solver->info) ? featured_result(run, solver) : solver->results.items;
        const overflow_row *first = NULL;
        FOR_EACH (row, &result->tried)
            if (!first && row->timed_out > 0)
                first = row;
        if (first && is_safe_at(&result->safety, fmax(first->rows, first->cols)))
            SAY(&slow, "%s timed out on %s", first->solver,
                show_maze(first->maze, first->rows, first->cols));
    }
    if (slow.count > 0)
        SAY(sentences, "A search that fits the stack can still be too slow: %s.", in_words(&slow));
}

static void say_startup_stack(const run_record *run, strings *sentences) {
    double bytes = NAN;
    bool runs_in_harness = false;
    FOR_EACH (solver, &run->stress.solvers) {
        bytes = fmax(bytes, solver->results.items->safety.allowance_bytes);
        runs_in_harness |= !is_program(solver->info);
    }
    if (run->stress.limits.items->unit == UNIT_CALLS)
        SAY(sentences,
            "Subtract your program's own call depth, where it starts to search, from the limit.");
    else if (!isnan(bytes))
        SAY(sentences,
            "These sides allow %s of stack for a program's start and a printf. If your program "
            "uses "
            "more before it searches, subtract that from the stack size.",
            show_bytes(bytes));
    else if (runs_in_harness)
        SAY(sentences, "This run did not measure the stack that a program uses before it searches, "
                       "so its sides allow nothing for that.");
}

/* The user's own solvers come first, since the screen may not hold all that there is to say. */
static void say_of_each(const run_record *run, remark *say, strings *sentences) {
    FOR_EACH (solver, &run->stress.solvers)
        if (!is_built_in(solver->info))
            say(run, solver, sentences);
    FOR_EACH (solver, &run->stress.solvers)
        if (is_built_in(solver->info))
            say(run, solver, sentences);
}

static strings sentences_by_importance(const run_record *run) {
    strings sentences = {0};
    say_requirement(run, &sentences);
    const char *rules = rule_words(&run->environment.settings);
    if (*rules)
        SAY(&sentences, "Every maze obeys%s, and a safe side holds only for such mazes.", rules);
    say_of_each(run, say_side_explanation, &sentences);
    say_why_always_safe(run, &sentences);
    say_needs(run, &sentences);
    say_startup_stack(run, &sentences);
    say_why_any_side(run, &sentences);
    say_of_each(run, say_overflow_share, &sentences);
    say_of_each(run, say_cause, &sentences);
    say_slowness(run, &sentences);
    say_of_each(run, say_build, &sentences);
    return sentences;
}

/* Sentences that do not fit the screen are moved to the section of full tables. */
void write_stress_answer(const run_record *run, report_content *out) {
    section *answer = &out->answer;
    add_sides(&run->stress, false, answer);
    add_sides(&run->stress, true, answer);
    add_depths(run, answer);
    add_files_text_table(run, false, answer);
    drop_empty_text_tables(answer);
    strings sentences = sentences_by_importance(run);
    FOR_EACH (sentence, &sentences) {
        strings_add(&answer->sentences, *sentence);
        if (sentence > sentences.items &&
            answer_lines(answer) >= SCREEN_LINES - LINES_FOR_WARNINGS) {
            answer->sentences.count--;
            strings_add(&out->full.sentences, *sentence);
        }
    }
    if (answer->commands.count > 0)
        SAY(&answer->sentences,
            "To see %s:", answer->commands.count > 1 ? "those overflows" : "that overflow");
}
