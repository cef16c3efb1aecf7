/* The one screen that a stress run ends with. It is about a single limit: the user's own stack,
 * where the run has it. */
#include "bench/report/screen.h"
#include "bench/report/stress/view.h"
#include "bench/support/units.h"

enum {
    LINES_FOR_WARNINGS = 2
};

static const char *title_of(const stress_view *view) {
    const char *limit = show_limit(view, view->answer_limit);
    if (view->in_calls)
        return intern_format("With a limit of %s", limit);
    if (view->answer_limit == 0)
        return "On an unlimited stack, which is your ulimit -s";
    if (view->answer_limit == view->user_stack_bytes)
        return intern_format("On a stack of %s, which is your ulimit -s", limit);
    if (isnan(view->user_stack_bytes))
        return intern_format("On a stack of %s", limit);
    return intern_format("On a stack of %s (your ulimit -s is %s)", limit,
                         view->user_stack_bytes > 0 ? show_byte_option(view->user_stack_bytes)
                                                    : "unlimited");
}

static void add_summary(const stress_view *view, section *answer) {
    sheet *listing = add_sheet(answer, title_of(view), "lrrrl");
    SHEET_ROW(listing, "solver", "greatest depth", "bytes per level", "side always safe",
              "smallest overflow seen");
    for (size_t i = 0; i < view->solvers.count; i++) {
        const char *solver = view->solvers.items[i];
        const limit_row *probed = find_default_limit(view->limits, solver, view->answer_limit);
        const safety_row *safety = find_safety(view, solver, view->answer_limit);
        const overflow_row *smallest =
            find_crossing(&view->seen, solver, view->answer_limit, NULL).overflows;
        bool is_disproved = safety && has_verdict(safety, VERDICT_CONTRADICTED);
        bool is_unmeasured = !probed && !safety;
        SHEET_ROW(listing, solver, is_disproved || is_unmeasured ? "unknown" : show_depth(probed),
                  probed && !is_disproved ? show_count(probed->bytes_per_level) : "-",
                  show_safe_side(safety),
                  smallest ? show_maze(smallest->maze, smallest->rows, smallest->cols) : "none");
        const char *command = smallest ? overflow_command(view, smallest) : NULL;
        if (command)
            strings_place(&answer->commands, command);
    }
}

static void say_requirement(const stress_view *view, strings *sentences) {
    double side = view->results->environment.facts.required_side;
 if (isnan(side) || view->safety.count == 0)
        return;
    strings unsafe = {0};
    FOR_ROWS (safety_row, row, &view->safety)
        if (!is_safe_at(row, side))
            SAY(&unsafe, "%s on %s", row->solver, show_limit(view, LIMIT_OF(row)));
    if (unsafe.count > 0)
        SAY(sentences, "The required side %.0f is not safe for %s.", side,
            strings_join(&unsafe, ", "));
    else
        SAY(sentences, "The required side %.0f is safe.", side);
    strings_free(&unsafe);
}

static const char *why_unfinished(const stress_view *view, const safety_row *safety,
                                  const char *witness) {
    bool timed_out = false;
    FOR_ROWS (overflow_row, row, &view->seen)
        timed_out |= same_text(row->solver, safety->solver) &&
                     same_text(row->maze, safety->witness) && row->timed_out > 0;
    const char *stack = isnan(safety->derived_side)
                            ? "does not recurse"
                            : intern_format("has the depth for side %.0f", safety->derived_side);
    return intern_format("%s %s, but %s on %s, and that is never counted as safe.", safety->solver,
                         stack, timed_out ? "timed out" : "did not finish", witness);
}

/* A flood fill is wrong even on a probe. */
static const char *hint_at_no_answer(const stress_view *view, const char *solver) {
    const limit_row *probed = find_default_limit(view->limits, solver, view->answer_limit);
    bool may_be_fill = probed && probed->status == STATUS_WRONG;
    return may_be_fill ? " If it returns no path by design, pass --answer none." : "";
}

/* NULL where the table says it all. */
static const char *explain_verdict(const stress_view *view, const safety_row *safety) {
    const char *solver = safety->solver;
    const char *witness = show_maze(safety->witness, safety->witness_rows, safety->witness_cols);
    if (has_verdict(safety, VERDICT_UNFINISHED))
        return why_unfinished(view, safety, witness);
    if (has_verdict(safety, VERDICT_CONTRADICTED))
        return intern_format("%s overflowed on %s, which the probes said it could not. That "
                             "contradicts their limit, so no side is called safe.",
                             solver, witness);
    if (has_verdict(safety, VERDICT_FAULTY))
        return intern_format("%s crashed or was wrong on %s, so no side is called safe.%s", solver,
                             witness, hint_at_no_answer(view, solver));
    if (has_verdict(safety, VERDICT_THREADS))
        return intern_format("%s starts threads, whose stacks are not measured, so no side is "
                             "called safe.",
                             solver);
    if (has_verdict(safety, VERDICT_UNPROBED) && isnan(view->user_stack_bytes))
        return intern_format("This older run probed %s only rightwards, so no side is called safe. "
                             "Run stress again.",
                             solver);
    if (has_verdict(safety, VERDICT_UNPROBED))
        return intern_format("%s failed on a probe corridor, so no side is called safe.%s", solver,
                             hint_at_no_answer(view, solver));
    if (has_verdict(safety, VERDICT_NO_OVERFLOW))
        return intern_format("No probe or maze overflowed %s. Its side is as far as they went.",
                             solver);
    return NULL;
}

/* Where the seed plays no part, the edge is exact unless time-outs hide it. */
static void say_brackets(const stress_view *view, const char *solver, strings *sentences) {
    for (size_t i = 0; i < view->families.count; i++) {
        const char *family = view->families.items[i];
        crossing edge = find_crossing(&view->seen, solver, view->answer_limit, family);
        if (!edge.times_out || !edge.overflows)
            continue;
        double side = last_finished_side(&view->seen, solver, family, maze_tiles(edge.times_out));
        const char *finishes = isnan(side) ? "" : intern_format("finishes at side %.0f and ", side);
        SAY(sentences,
            "On %s, %s %soverflows at %s. It timed out in between, so its edge is only known to "
            "lie in that bracket; a longer --timeout may narrow it.",
            family, solver, finishes, show_size(edge.overflows->rows, edge.overflows->cols));
    }
}

static void say_build(const stress_view *view, const char *solver, strings *sentences) {
    const bench_solver *record = solver_in(view->results, solver);
    const limit_row *probed = find_default_limit(view->limits, solver, view->answer_limit);
    const char *flags =
        probed ? flags_of_build(record, probed->build) : "";
    if (*flags)
        SAY(sentences, "%s is %s, compiled with %s.", solver, record->file,
            flags);
    if (!probed || view->in_calls)
        return;
    const limit_row *least = probed;
    FOR_ROWS (limit_row, row, view->limits) {
        bool is_lower = row->max_depth < fmin(least->max_depth, INFINITY);
        if (same_text(row->solver, solver) && LIMIT_OF(row) == view->answer_limit && is_lower)
            least = row;
    }
    /* A few levels either way come from the frames around the search. */
    if (least != probed && least->max_depth < 0.99 * fmin(probed->max_depth, INFINITY))
        SAY(sentences, "Built with -%s, %s finishes a depth of only %s, so allow for less there.",
            least->build, solver, show_count(least->max_depth));
}

static void say_cause(const stress_view *view, const char *solver, strings *sentences) {
    const limit_row *probed = find_default_limit(view->limits, solver, view->answer_limit);
    if (!probed || !*probed->cause)
        return;
    if (probed->status != STATUS_OK)
        SAY(sentences, "The probe of %s ended as %s, %s.", solver, status_name(probed->status),
            probed->cause);
    else if (probed->max_depth_high > probed->max_depth)
        SAY(sentences, "The limit of %s moves between runs, so count on its low end. Past it: %s.",
            solver, probed->cause);
    else
        SAY(sentences, "Past the limit of %s: %s.", solver, probed->cause);
}

static strings sentences_by_weight(const stress_view *view) {
    strings sentences = {0};
    say_requirement(view, &sentences);
    bool gives_side = false;
    FOR_ROWS (safety_row, safety, &view->safety) {
        if (LIMIT_OF(safety) != view->answer_limit)
            continue;
        gives_side |= !isnan(safety->safe_side);
        if (explain_verdict(view, safety))
            strings_add(&sentences, explain_verdict(view, safety));
    }
    for (size_t i = 0; i < view->solvers.count; i++)
        say_cause(view, view->solvers.items[i], &sentences);
    if (gives_side || table_in(view->results, &files_format)->count > 0)
        strings_add(&sentences, allowance_sentence(view));
    for (size_t i = 0; i < view->solvers.count; i++)
        say_build(view, view->solvers.items[i], &sentences);
    for (size_t i = 0; i < view->solvers.count; i++)
        say_brackets(view, view->solvers.items[i], &sentences);
    return sentences;
}

void write_stress_answer(const stress_view *view, digest *out) {
    section *answer = &out->answer;
    add_summary(view, answer);
    add_files_sheet(view, false, answer);
    strings sentences = sentences_by_weight(view);
    for (size_t i = 0; i < sentences.count; i++) {
        strings_add(&answer->sentences, sentences.items[i]);
        if (i > 0 && answer_lines(answer) >= SCREEN_LINES - LINES_FOR_WARNINGS) {
            answer->sentences.count--;
            strings_add(&section_for(out, "What else is there to know?")->sentences,
                        sentences.items[i]);
        }
    }
    strings_free(&sentences);
    if (answer->commands.count > 0)
        SAY(&answer->sentences,
            "To see %s:", answer->commands.count > 1 ? "those overflows" : "that overflow");
}
