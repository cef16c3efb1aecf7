/* The sentences of a sweep's report, question by question, and its full table. */
#include "bench/report/screen.h"
#include "bench/report/sweep/digest.h"
#include "bench/report/sweep/doubts.h"
#include "bench/report/sweep/processes.h"
#include "bench/report/sweep/wording.h"
#include "bench/support/units.h"

#include <math.h>
#include <mazebench/solve.h>

static const char *ratio_with_interval(const survey *sweep, const sweep_row *row, estimate ratio) {
    bool is_baseline = same_text(row->solver, sweep->baseline);
    return show_interval(show_figure, ratio.value, is_baseline ? NAN : ratio.low, ratio.high);
}

static void tabulate_all(const survey *sweep, section *full) {
    sheet *listing = add_sheet(
        full,
        intern_format("Times, ratios with 95%% confidence intervals, and counters. * marks "
                      "a time that is mostly set-up.%s",
                      process_note(sweep)),
        "lrllrlrrrrrlrr");
    SHEET_ROW(listing, "maze", "size", "solver", "status", "time",
              intern_format("ratio to %s", sweep->baseline), "steps", "max depth", "stack", "heap",
              "first solve", "its ratio", "touched", "path ratio");
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        const metrics *found = &row->metrics;
        estimate warm = {.value = found->ratio, .low = found->ratio_low, .high = found->ratio_high};
        estimate cold = {.value = found->cold_ratio,
                         .low = found->cold_ratio_low,
                         .high = found->cold_ratio_high};
        SHEET_ROW(listing, row->maze, show_size(row->rows, row->cols), row->solver,
                  status_name(row->status),
                  intern_format("%s%s", is_mostly_setup(row) ? "*" : "", show_time(found->time_ns)),
                  ratio_with_interval(sweep, row, warm), show_count(found->steps),
                  show_count(found->max_depth), show_bytes(found->stack_bytes),
                  show_bytes(found->heap_bytes), show_time(found->cold_ns),
                  ratio_with_interval(sweep, row, cold), show_memory(found->touched_bytes),
                  show_figure(found->length_ratio));
    }
}

/* The first size of each maze at which the solver ended so. */
static void say_failure(const survey *sweep, const char *solver, run_status status, strings *to) {
    strings places = {0};
    const sweep_row *previous = NULL;
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (row->status != status || !same_text(row->solver, solver))
            continue;
        if (!previous || !same_text(previous->maze, row->maze))
            strings_add(&places, place_of(row));
        previous = row;
    }
    if (previous)
        SAY(to, "%s first %s on %s.", solver, failure_of(previous), list_in_words(&places));
    strings_free(&places);
}

static void say_failures(const survey *sweep, digest *out) {
    for (size_t i = 0; i < sweep->solvers.count; i++) {
        const char *solver = sweep->solvers.items[i];
        strings *speed = &section_for(out, HOW_FAST)->sentences;
        strings *memory = &section_for(out, HOW_MUCH_MEMORY)->sentences;
        say_failure(sweep, solver, STATUS_WRONG, &out->warnings);
        say_failure(sweep, solver, STATUS_CRASHED, &out->warnings);
        say_failure(sweep, solver, STATUS_TIMEOUT, speed);
        say_failure(sweep, solver, STATUS_STEP_LIMIT, speed);
        say_failure(sweep, solver, STATUS_STACK_OVERFLOW, memory);
        say_failure(sweep, solver, STATUS_OUT_OF_MEMORY, memory);
    }
}

static void say_memory_on(const survey *sweep, const sweep_row *point, section *memory) {
    const sweep_row *least = NULL;
    const sweep_row *most = NULL;
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (!SAME_POINT(row, point) || !is_finished(row->status) || isnan(memory_of(sweep, row)))
            continue;
        if (is_process_row(row)) {
            SAY(&memory->sentences, "On %s, the whole process of %s peaks at %s.", place_of(point),
                row->solver, show_bytes(memory_of(sweep, row)));
            continue;
        }
        if (!least || memory_of(sweep, row) < memory_of(sweep, least))
            least = row;
        if (!most || memory_of(sweep, row) > memory_of(sweep, most))
            most = row;
    }
    const char *verb = has_touched_bytes(sweep) ? "touches" : "allocates";
    if (least && least == most)
        SAY(&memory->sentences, "On %s, %s %s %s.", place_of(point), least->solver, verb,
            show_memory(memory_of(sweep, least)));
    else if (least && most)
        SAY(&memory->sentences, "On %s, a solve %s from %s (%s) to %s (%s).", place_of(point), verb,
            show_memory(memory_of(sweep, least)), least->solver,
            show_memory(memory_of(sweep, most)), most->solver);
}

static void say_call_stack(const survey *sweep, section *memory) {
    strings flat = {0};
    double most_of_flat = 0;
    for (size_t i = 0; i < sweep->solvers.count; i++) {
        const char *solver = sweep->solvers.items[i];
        const sweep_row *most = row_with_most(sweep, solver, "stack_bytes");
        double per_call = bytes_per_call(sweep, solver);
        if (most && !isnan(per_call)) {
            SAY(&memory->sentences,
                "%s needs %.0f bytes of call stack per level of depth. That comes to %s on %s.",
                solver, per_call, show_bytes(most->metrics.stack_bytes), place_of(most));
        } else if (most) {
            strings_add(&flat, solver);
            most_of_flat = fmax(most_of_flat, most->metrics.stack_bytes);
        }
    }
    if (flat.count > 0)
        SAY(&memory->sentences, "%s %s at most %s of call stack.", list_in_words(&flat),
            flat.count > 1 ? "need" : "needs", show_bytes(most_of_flat));
    strings_free(&flat);
}

static void say_detours(const survey *sweep, section *paths) {
    strings exact = {0};
    strings lucky = {0};
    for (size_t i = 0; i < sweep->solvers.count; i++) {
        const char *solver = sweep->solvers.items[i];
        const sweep_row *worst = row_with_most(sweep, solver, "length_ratio");
        if (worst && worst->metrics.length_ratio > 1)
            SAY(&paths->sentences,
                "The paths of %s are furthest from the shortest on %s: %s times as long.", solver,
                place_of(worst), show_figure(worst->metrics.length_ratio));
        else if (worst)
            strings_add(declares(sweep, solver, MB_SHORTEST) ? &exact : &lucky, solver);
    }
    if (exact.count > 0)
        SAY(&paths->sentences, "Every path from %s was checked to be a shortest one.",
            list_in_words(&exact));
    if (lucky.count > 0)
        SAY(&paths->sentences,
            "The median path from %s is a shortest one on these mazes, but that is not promised. "
            "Where only one path exists, as in a perfect maze, every solver finds it.",
            list_in_words(&lucky));
    strings_free(&exact);
    strings_free(&lucky);
}

static void say_no_path(const survey *sweep, section *paths) {
    strings places = {0};
    FOR_ROWS (sweep_row, row, &sweep->summary)
        if (row->status == STATUS_NO_PATH)
            strings_place(&places, place_of(row));
    if (places.count > 0)
        SAY(&paths->sentences, "There is no path on %s. The times there are those of finding so.",
            list_in_words(&places));
    strings_free(&places);
}

/* The least and the greatest size at which a solver finished a family. */
static const char *finished_sizes(const survey *sweep, const fit_row *fit) {
    const sweep_row *least = NULL;
    const sweep_row *most = NULL;
    FOR_ROWS (sweep_row, row, &sweep->summary)
        if (same_text(row->maze, fit->maze) && same_text(row->solver, fit->solver) &&
            is_finished(row->status)) {
            least = least ? least : row;
            most = row;
        }
    if (!least)
        return "";
    return intern_format(" from %s to %s", size_in_words(least), show_size(most->rows, most->cols));
}

static void say_growth(const survey *sweep, const char *solver, section *why) {
    strings exponents = {0};
    for (size_t i = 0; i < sweep->mazes.count; i++) {
        const fit_row *fit = find_fit(table_in(sweep->results, &fits_format), sweep->mazes.items[i],
                                      solver, "steps");
        if (fit)
            SAY(&exponents, "%.2f on %s%s", fit->exponent, fit->maze, finished_sizes(sweep, fit));
    }
    if (exponents.count > 0)
        SAY(&why->sentences,
            "As measured, the steps of %s grew as the tiles to the power %s. A slope holds over "
            "its own sizes only.",
            solver, strings_join(&exponents, "; "));
    strings_free(&exponents);
}

/* Growth is told for the first solver, and for those that repeat work. */
static void say_steps(const survey *sweep, section *why) {
    for (size_t i = 0; i < sweep->featured.count; i++) {
        const char *solver = sweep->featured.items[i];
        const sweep_row *most = row_with_most(sweep, solver, "steps");
        bool repeats = most && repeats_work(most);
        if (repeats)
            SAY(&why->sentences,
                "%s enters the same tiles again and again: on %s it takes %s steps for %s tiles.",
                solver, place_of(most), show_count(most->metrics.steps),
                show_count(tiles_of(most)));
        if (repeats || i == 0)
            say_growth(sweep, solver, why);
    }
}

static void say_certainty(const survey *sweep, section *sure) {
    size_t verdicts[RATIO_CLEAR + 1] = {0};
    const sweep_row *examples[RATIO_CLEAR + 1] = {0};
    size_t total = 0;
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (same_text(row->solver, sweep->baseline) || isnan(row->metrics.ratio))
            continue;
        ratio_verdict verdict = judge_ratio(row, row_at(sweep, row, sweep->baseline));
        verdicts[verdict]++;
        examples[verdict] = row;
        total++;
    }
    const char *doubts = "";
    for (ratio_verdict verdict = RATIO_TOO_FEW_SAMPLES; verdict <= RATIO_WITHIN_LAYOUT; verdict++)
        if (examples[verdict])
            doubts = intern_format("%s For %zu: %s.", doubts, verdicts[verdict],
                                   doubt_in_words(verdict, examples[verdict]));
    if (total > 0)
        SAY(&sure->sentences,
            "Warm ratios that show a clear difference from %s, at 95%% confidence: %zu of %zu.%s",
            sweep->baseline, verdicts[RATIO_CLEAR], total, doubts);
    if (total > 0)
        strings_add(&sure->sentences,
                    "A ratio compares two solvers on the same maze in the same round, so it need "
                    "not equal the quotient of their times. The full table has each interval.");
    strings_add(&sure->sentences,
                "Steps, depths and path lengths belong to the method, and are the same on every "
                "machine. Bytes per call follow the compiler. Times and their ratios follow the "
                "processor, and hold for this one.");
}

/* Until it fits, the answer gives up its glossary, then mazes, and then solvers. */
static void give_answer(survey *sweep, digest *out) {
    bool with_glossary = has_three_methods(sweep);
    for (;;) {
        tabulate_answer(sweep, with_glossary, &out->answer);
        advise(sweep, &out->answer);
        if (answer_lines(&out->answer) <= room_for_answer(&out->warnings) ||
            sweep->featured.count == 1)
            return;
        section_clear(&out->answer);
        if (with_glossary)
            with_glossary = false;
        else if (sweep->case_count > 1)
            sweep->case_count--;
        else
            sweep->featured.count--;
    }
}

static void describe(survey *sweep, digest *out) {
    out->title = sweep_title(sweep);
    section *speed = section_for(out, HOW_FAST);
    section *memory = section_for(out, HOW_MUCH_MEMORY);
    section *paths = section_for(out, HOW_GOOD);
    section *why = section_for(out, WHY);
    tabulate_all(sweep, &out->full);
    describe_speed(sweep, speed);
    for (size_t i = 0; i < sweep->case_count; i++)
        say_memory_on(sweep, sweep->cases[i], memory);
    say_call_stack(sweep, memory);
    say_failures(sweep, out);
    say_detours(sweep, paths);
    say_no_path(sweep, paths);
    explain_depth(sweep, why);
    say_steps(sweep, why);
    say_certainty(sweep, section_for(out, HOW_SURE));
    warn_of_doubts(sweep, out);
    give_answer(sweep, out);
}

void describe_sweep(const run_record *results, digest *out) {
    survey sweep = survey_sweep(results);
    if (sweep.summary.count > 0)
        describe(&sweep, out);
    survey_free(&sweep);
}

void digest_sweep(const run_record *results, digest *out) {
    describe_sweep(results, out);
    chart_sweep(results, out);
    digest_counts(results, out);
}
