/* This file builds a sweep's report, question by question. Each section is mostly tables, with at
 * most three sentences. */
#include "bench/report/sweep/charted.h"

static void tabulate_all(const sweep_index *sweep, section *full) {
    const char *title =
        "Typical figures over the mazes of each size. A ratio is a time divided by the baseline's, "
        "with its 95% confidence interval in brackets. The last three columns give that ratio for "
        "the total time over the mazes, and for the best and the worst maze. A time with * is "
        "mostly set-up, not search.";
    text_table *listing = add_text_table(full, title, "lrllrlrrrrrlrrrrr");
    TEXT_TABLE_ROW(listing, "maze", "size", "solver", "status",
                   has_only_processes(sweep) ? "time" : "repeated solve",
                   intern_format("ratio to %s", sweep->baseline->label), "steps", "max depth",
                   "call stack", "heap", "first solve", "its ratio", "memory used", "path ratio",
                   "total", "best", "worst");
    FOR_EACH (result, &sweep->results) {
        const workload_results *size = result->size;
        const metrics *found = typical(result);
        TEXT_TABLE_ROW(listing, size->maze->name, show_size(size->rows, size->cols),
                       solver_name(sweep, result->solver), status_name(result->summary->status),
                       show_own_time(result), show_judged(result->warm), show_count(found->steps),
                       show_count(found->max_depth), show_bytes(found->stack_bytes),
                       show_bytes(found->heap_bytes), show_time(found->cold_ns),
                       show_judged(result->cold), show_memory(found->touched_bytes),
                       show_figure(path_ratio(result)), show_figure(result->spread.total),
                       show_figure(result->spread.least), show_figure(result->spread.most));
    }
}

/* Shows the baseline's time, or another solver's ratio to that time. Where there is no ratio, it
 * shows the solver's own time. */
static const char *show_speed(const solver_result *result) {
    if (!has_finished(result))
        return result ? status_name(result->summary->status) : "-";
    if (result == result->size->baseline || !has_fair_ratio(result, result->warm))
        return show_own_time(result);
    return intern_format("%s%s", is_mostly_setup(result) ? "*" : "",
                         show_ratio(result, result->warm));
}

static void tabulate_speeds(const sweep_index *sweep, section *speed) {
    const char *title = intern_format(
        "%s, at the largest size that %s finished. 2x is twice the time of %s. A ratio with ~ is "
        "in doubt, and a figure with * is mostly set-up, not search.",
        time_name(sweep), sweep->baseline->label, sweep->baseline->label);
    text_buffer alignment = {0};
    for (size_t i = 0; i < 2 + sweep->solvers.count; i++)
        text_add(&alignment, i == 0 ? "l" : "r");
    text_table *listing = add_text_table(speed, title, text_finish(&alignment));
    strings_add(&listing->fields, "maze");
    strings_add(&listing->fields, "side");
    FOR_EACH (solver, &sweep->solvers)
        strings_add(&listing->fields, solver_name(sweep, *solver));
    FOR_EACH (maze, &sweep->mazes) {
        if (maze->is_extra)
            continue;
        const workload_results *largest = maze->sizes.items;
        FOR_EACH (size, &maze->sizes)
            if (has_finished(size->baseline))
                largest = size;
        strings_add(&listing->fields,
                    maze->stands_for_kind
                        ? intern_format("%s (%s)", maze_in_words(maze), maze->name)
                        : maze->name);
        strings_add(&listing->fields, show_size(largest->rows, largest->cols));
        FOR_EACH (solver, &sweep->solvers)
            strings_add(&listing->fields, show_speed(result_at(largest, (*solver)->label)));
    }
}

static text_table *add_remarks(section *part, const char *heading) {
    text_table *listing = add_text_table(part, NULL, "ll");
    TEXT_TABLE_ROW(listing, "solver", heading);
    return listing;
}

static void tabulate_solvers(const sweep_index *sweep, section *speed) {
    text_table *listing = add_remarks(speed, "how it searches");
    FOR_EACH (solver, &sweep->solvers)
        if (solver_summary(*solver))
            TEXT_TABLE_ROW(listing, (*solver)->label, solver_summary(*solver));
}

static bool has_failed(run_status status) {
    return !is_finished(status) && status != STATUS_SKIPPED;
}

static void tabulate_failures(const sweep_index *sweep, section *speed) {
    text_table *listing = add_remarks(speed, "where it first failed");
    FOR_EACH (solver, &sweep->solvers)
        FOR_EACH (maze, &sweep->mazes)
            FOR_EACH (size, &maze->sizes) {
                const solver_result *result = result_at(size, (*solver)->label);
                if (result && has_failed(result->summary->status)) {
                    TEXT_TABLE_ROW(listing, (*solver)->label, failure_of(result));
                    break;
                }
            }
}

static const char *show_bytes_bound(double bytes) {
    double unit = pow(1024, floor(log2(bytes) / 10));
    return show_bytes(unit * rounded_up(bytes / unit, 3));
}

static void tabulate_call_stacks(const sweep_index *sweep, section *memory) {
    text_table *listing =
        add_text_table(memory,
                       "The call stack holds the calls that are in progress, and a program crashes "
                       "if it overflows. These figures cover the mazes in runs.csv that each "
                       "solver finished.",
                       "lrrl");
    TEXT_TABLE_ROW(
        listing, "solver", "at most", "per call",
        intern_format("smallest maze that overflows the usual %s", show_bytes(USUAL_STACK_BYTES)));
    FOR_EACH (solver, &sweep->solvers) {
        const solver_result *worst = result_with_worst(sweep, *solver, "stack_bytes");
        if (!worst)
            continue;
        const solver_result *past = first_past_usual_stack(sweep, *solver);
        TEXT_TABLE_ROW(listing, (*solver)->label, show_bytes_bound(worst->worst.stack_bytes),
                       show_bytes(round(stack_per_call(sweep, *solver))),
                       past ? overflow_place(past) : "-");
    }
}

static void say_memory_on(const sweep_index *sweep, const workload_results *size, section *memory) {
    const solver_result *least = NULL;
    const solver_result *most = NULL;
    FOR_EACH (result, &size->results) {
        if (!has_finished(*result) || isnan((*result)->memory))
            continue;
        if (!least || (*result)->memory < least->memory)
            least = *result;
        if (!most || (*result)->memory > most->memory)
            most = *result;
    }
    if (least && most && least != most)
        SAY(&memory->sentences, "On %s, a typical solve needs between %s with %s and %s with %s.",
            place_of(size), show_memory(least->memory), solver_name(sweep, least->solver),
            show_memory(most->memory), solver_name(sweep, most->solver));
}

/* These are the counts of a sweep's time ratios by what they show. */
typedef struct {
    size_t all, clear, within_layout, within_setup, without_interval;
    double layout_effect; /* the greatest among the ratios that it could explain */
} ratio_counts;

static void count_ratio(const solver_result *result, ratio_counts *counts) {
    counts->all++;
    if (!has_fair_ratio(result, result->warm)) {
        counts->within_setup++;
    } else if (is_clear(result->warm)) {
        counts->clear++;
    } else if (result->warm.verdict == RATIO_TOO_FEW_SAMPLES) {
        counts->without_interval++;
    } else if (result->warm.verdict == RATIO_WITHIN_LAYOUT) {
        counts->within_layout++;
        counts->layout_effect =
            fmax(counts->layout_effect, layout_effect(result, result->size->baseline));
    }
}

static const char *counts_in_words(const sweep_index *sweep, const ratio_counts *counts) {
    text_buffer words = {0};
    text_add(&words,
             "The difference from %s is clear in %zu of %zu comparisons of time. To be clear, the "
             "ratio's 95%% confidence interval must exclude 1.",
             sweep->baseline->label, counts->clear, counts->all);
    if (counts->within_layout > 0)
        text_add(&words,
                 " In %zu more it does exclude 1, but the gap is under a factor of %s. That much "
                 "can come from where code lies in memory, and one solver or both were timed in "
                 "only one place, as a program or a ready-built plug-in is.",
                 counts->within_layout, show_rounded(counts->layout_effect));
    if (counts->within_setup > 0)
        text_add(&words, " In %zu the slower time is mostly set-up, so neither search wins.",
                 counts->within_setup);
    if (counts->without_interval > 0)
        text_add(&words, " In %zu there are too few samples for an interval.",
                 counts->without_interval);
    return text_finish(&words);
}

static void say_certainty(const sweep_index *sweep, section *sure) {
    ratio_counts counts = {0};
    FOR_EACH (result, &sweep->results) {
        if (result == result->size->baseline || result->warm.verdict == RATIO_MISSING)
            continue;
        count_ratio(result, &counts);
    }
    if (counts.all > 0)
        strings_add(&sure->sentences, counts_in_words(sweep, &counts));
    strings_add(&sure->sentences,
                "Steps and path lengths are the same on other machines, but memory depends on the "
                "compiler, and times and their ratios depend on the processor too.");
}

static void say_what_is_not_charted(const run_record *run, const charted_runs *runs,
                                    section *speed) {
    strings solvers = {0};
    FOR_EACH (solver, &run->sweep.solvers)
        strings_add(&solvers, (*solver)->label);
    text_buffer options = {0};
    text_add(&options, " --solver %s", shell_word(strings_join(&solvers, ",")));
    bool leaves_out_some = solvers.count > runs->solvers.count;
    FOR_EACH (maze, &run->sweep.mazes) {
        if (maze->is_extra)
            continue;
        text_add(&options, " --maze %s", shell_word(maze->name));
        leaves_out_some =
            leaves_out_some || place_of_name(&runs->maze_places, maze->name) == NO_PLACE;
    }
    const char *all = text_finish(&options);
    if (!leaves_out_some)
        return;
    strings_add(&speed->sentences,
                "The tables have every solver and maze, and the charts only the main ones. In the "
                "run's folder, this command charts them all:");
    SAY(&speed->commands, "mazebench report .%s --out all", all);
}

void add_sweep_content(const run_record *results, report_content *out) {
    const sweep_index *sweep = &results->sweep;
    if (sweep->results.count == 0)
        return;
    out->title = sweep_title(sweep);
    tabulate_all(sweep, &out->full);

    section *speed = section_for(out, HOW_FAST);
    tabulate_solvers(sweep, speed);
    tabulate_speeds(sweep, speed);
    tabulate_pairs(sweep, speed);
    tabulate_failures(sweep, speed);

    section *memory = section_for(out, HOW_MUCH_MEMORY);
    FOR_EACH (size, &sweep->cases)
        say_memory_on(sweep, *size, memory);
    tabulate_call_stacks(sweep, memory);

    describe_paths(sweep, section_for(out, HOW_GOOD));
    explain(results, section_for(out, WHY));
    say_certainty(sweep, section_for(out, HOW_SURE));
    charted_runs runs = {0};
    chart_run(&runs, results, NULL);
    add_charts(&runs, out);
    say_what_is_not_charted(results, &runs, speed);
    chart_repeat(results, section_for(out, HOW_SURE));
    explain_counts(&runs, section_for(out, WHY));
    tabulate_summary(&runs, out);
    warn_of_doubts(sweep, out);
    give_answer(results, out);
    chart_headline(&runs, &out->answer);
}
