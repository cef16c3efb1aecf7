/* This file builds a sweep's report, question by question. Each section is mostly tables, with at
 * most three sentences. */
#include "bench/report/sweep/parts.h"

static void tabulate_all(const sweep_index *sweep, section *full) {
    const char *title =
        "Typical figures, and ratios with 95% confidence intervals. Total, least and most "
        "are the time ratio over all the mazes added up, and on single ones. * marks a time that "
        "is mostly set-up.";
    text_table *listing = add_text_table(full, title, "lrllrlrrrrrlrrrrr");
    TEXT_TABLE_ROW(listing, "maze", "size", "solver", "status", "time",
                   intern_format("ratio to %s", sweep->baseline->label), "steps", "max depth",
                   "stack", "heap", "first solve", "its ratio", "touched", "path ratio", "total",
                   "least", "most");
    FOR_EACH (result, &sweep->results) {
        const workload_results *size = result->size;
        const metrics *found = typical(result);
        TEXT_TABLE_ROW(listing, size->maze->name, show_size(size->rows, size->cols),
                       solver_name(sweep, result->solver), status_name(result->summary->status),
                       show_own_time(result), show_judged(result->warm), show_count(found->steps),
                       show_count(found->max_depth), show_bytes(found->stack_bytes),
                       show_bytes(found->heap_bytes), show_time(found->cold_ns),
                       show_judged(result->cold), show_memory(found->touched_bytes),
                       show_figure(found->length_ratio), show_figure(result->spread.total),
                       show_figure(result->spread.least), show_figure(result->spread.most));
    }
}

/* Shows the baseline's time, or another solver's ratio to that time. Where there is no ratio, it
 * shows the solver's own time. */
static const char *show_speed(const solver_result *result) {
    if (!has_finished(result))
        return result ? status_name(result->summary->status) : "-";
    if (result == result->size->baseline || result->warm.verdict == RATIO_MISSING)
        return show_own_time(result);
    return intern_format("%s%s", is_mostly_setup(result) ? "*" : "",
                         show_ratio(result, result->warm));
}

static void tabulate_speeds(const sweep_index *sweep, section *speed) {
    const char *title = intern_format(
        "%s at the largest size that %s finished, with ratios to it. ~ marks a ratio in "
        "doubt, and * a time that is mostly set-up, not search.",
        time_name(sweep), sweep->baseline->label);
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
        strings_add(&listing->fields, maze->name);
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
        add_text_table(memory, "Call stack, over the mazes that each solver finished.", "lrrl");
    TEXT_TABLE_ROW(
        listing, "solver", "at most", "per level of depth",
        intern_format("first needs over the usual %s on", show_bytes(USUAL_STACK_BYTES)));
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

static bool gave_only_shortest_paths(const sweep_index *sweep, const solver_info *solver) {
    size_t paths = 0;
    size_t shortest = 0;
    FOR_EACH (result, &sweep->results)
        if (result->solver == solver) {
            paths += result->paths;
            shortest += result->shortest_paths;
        }
    return is_path(solver->answer) && paths > 0 && shortest == paths;
}

static void describe_paths(const sweep_index *sweep, section *paths) {
    strings promised = {0};
    strings unpromised = {0};
    text_table *listing = add_remarks(paths, "its longest detour");
    FOR_EACH (solver, &sweep->solvers) {
        const solver_result *worst = result_with_worst(sweep, *solver, "length_ratio");
        if (gave_only_shortest_paths(sweep, *solver))
            strings_add((*solver)->flags & MB_SHORTEST ? &promised : &unpromised, (*solver)->label);
        else if (worst && worst->worst.length_ratio > 1)
            TEXT_TABLE_ROW(listing, (*solver)->label,
                           intern_format("up to %s times the shortest path, on %s",
                                         show_figure(rounded_up(worst->worst.length_ratio, 3)),
                                         place_of(worst->size)));
    }
    if (promised.count > 0)
        SAY(&paths->sentences, "Every path from %s was a shortest one, as promised.",
            in_words(&promised));
    if (unpromised.count > 0)
        SAY(&paths->sentences,
            "Every path from %s was a shortest one, but with cycles that is not promised.",
            in_words(&unpromised));
}

static bool has_no_path(const workload_results *size) {
    size_t paths = 0;
    bool was_shown = false;
    FOR_EACH (result, &size->results) {
        paths += (*result)->paths;
        was_shown |= (*result)->summary->status == STATUS_NO_PATH;
    }
    return was_shown && paths == 0;
}

static void say_no_path(const sweep_index *sweep, section *paths) {
    strings places = {0};
    FOR_EACH (maze, &sweep->mazes)
        FOR_EACH (size, &maze->sizes)
            if (has_no_path(size))
                strings_add(&places, place_of(size));
    if (places.count > 0)
        SAY(&paths->sentences,
            "There is no path on %s, so the times there are those of finding that out.",
            in_words(&places));
}

static void say_certainty(const sweep_index *sweep, section *sure) {
    size_t ratios = 0;
    size_t clear = 0;
    bool has_single_maze = false;
    FOR_EACH (result, &sweep->results) {
        if (result == result->size->baseline || result->warm.verdict == RATIO_MISSING)
            continue;
        ratios++;
        if (is_clear(result->warm))
            clear++;
        has_single_maze |= typical(result)->mazes == 1 && !isnan(result->warm.low);
    }
    if (ratios > 0)
        SAY(&sure->sentences,
            "%zu of %zu time ratios show a clear difference from %s, at 95%% confidence.", clear,
            ratios, sweep->baseline->label);
    if (has_single_maze)
        strings_add(&sure->sentences,
                    "Where there is only one maze, as with serpentine, open or a file, the "
                    "interval is too narrow: another run may well fall outside it.");
    strings_add(&sure->sentences,
                "Steps and path lengths are the same on other machines, but memory follows the "
                "compiler, and times and their ratios follow the processor too.");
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
    say_no_path(sweep, section_for(out, HOW_GOOD));
    explain(results, section_for(out, WHY));
    say_certainty(sweep, section_for(out, HOW_SURE));
    add_charts(sweep, out);
    explain_counts(sweep, section_for(out, WHY));
    warn_of_doubts(sweep, out);
    give_answer(sweep, out);
}
