/* This file makes the answer: a small table of a few solvers on a few mazes, and the conclusions
 * from that table. */
#include "bench/report/content.h"
#include "bench/report/sweep/parts.h"

enum {
    LONGEST_FILE_NAME = 40
};

static const char *show_path(const solver_result *result) {
    if (result->summary->status == STATUS_NO_PATH)
        return "no path";
    double ratio = typical(result)->length_ratio;
    if (isnan(ratio))
        return "-";
    if (ratio <= 1 && result->shortest_paths == result->paths)
        return "shortest";
    return intern_format("%sx", show_rounded(ratio));
}

/* Returns the maze column of one line. The first line names the maze in words, and the second gives
 * its family. */
static const char *maze_label(const sweep_index *sweep, const workload_results *size, size_t line) {
    const char *name = size->maze->name;
    const char *words = sweep->featured.count > 1 ? maze_in_words(size->maze) : name;
    if (line == 0)
        return intern_format("%s, %s", words, size_in_words(size->rows, size->cols));
    return line == 1 && !same_text(words, name) ? intern_format(" %s", name) : "";
}

static void add_line(const sweep_index *sweep, const workload_results *size, size_t line,
                     text_table *listing) {
    const char *maze = maze_label(sweep, size, line);
    const char *solver = solver_name(sweep, sweep->featured.items[line]);
    const solver_result *result = result_at(size, sweep->featured.items[line]->label);
    if (!has_finished(result)) {
        TEXT_TABLE_ROW(listing, maze, solver, result ? status_name(result->summary->status) : "-",
                       "", "", "", "", "");
        return;
    }
    const metrics *found = typical(result);
    bool shows_parts = has_only_processes(sweep); /* every solve is a cold solve */
    TEXT_TABLE_ROW(listing, maze, solver, show_own_time(result), show_ratio(result, result->warm),
                   show_time(shows_parts ? found->setup_ns : found->cold_ns),
                   shows_parts ? show_time(found->cpu_ns) : show_ratio(result, result->cold),
                   show_memory(result->memory), show_path(result));
}

static void note_doubt(const solver_result *result, judged_ratio ratio, strings *doubts) {
    double mazes = typical(result)->mazes;
    bool lacks_mazes = mazes > 1 && mazes < (double)LEAST_FOR_INTERVAL;
    if (ratio.verdict == RATIO_UNCLEAR)
        strings_find_or_add(doubts, "no clear difference");
    if (ratio.verdict == RATIO_WITHIN_LAYOUT)
        strings_find_or_add(doubts, "the code's position in memory can explain it");
    if (ratio.verdict == RATIO_TOO_FEW_SAMPLES)
        strings_find_or_add(doubts, intern_format("too few samples (use %s %d or more)",
                                                  lacks_mazes ? "--mazes" : "--rounds",
                                                  LEAST_FOR_INTERVAL));
}

static void explain_marks(const sweep_index *sweep, text_buffer *legend) {
    strings doubts = {0};
    bool has_setup = false;
    FOR_EACH (result, &sweep->results) {
        if (!is_in_answer(sweep, result))
            continue;
        has_setup |= is_mostly_setup(result);
        if (result == result->size->baseline)
            continue;
        note_doubt(result, result->warm, &doubts);
        if (!has_only_processes(sweep))
            note_doubt(result, result->cold, &doubts);
    }
    if (has_setup)
        text_add(legend, " *: mostly set-up, not search.");
    if (doubts.count > 0)
        text_add(legend, " ~: %s.", strings_join(&doubts, ", or "));
}

static void count_left_out(size_t count, const char *noun, strings *left_out) {
    if (count > 0)
        SAY(left_out, "%zu %s%s", count, noun, count > 1 ? "s" : "");
}

static void say_left_out(const sweep_index *sweep, text_buffer *legend) {
    size_t mazes = 0;
    FOR_EACH (maze, &sweep->mazes)
        if (!maze->is_extra)
            mazes++;
    FOR_EACH (size, &sweep->cases)
        if (!(*size)->maze->is_extra)
            mazes--;
    strings left_out = {0};
    count_left_out(sweep->solvers.count - sweep->featured.count, "solver", &left_out);
    count_left_out(mazes, "maze", &left_out);
    if (left_out.count > 0)
        text_add(legend, " Not shown: %s.", strings_join(&left_out, ", "));
}

static const char *legend_of(const sweep_index *sweep) {
    text_buffer legend = {0};
    if (has_only_processes(sweep))
        text_add(&legend, "Time: the whole process. Set-up: its start-up and reading, with nothing "
                          "to search. Memory: its peak.");
    else
        text_add(&legend, "Warm: a repeated solve. First: a solve in a fresh process.%s",
                 sweep->has_touched_bytes ? "" : " Memory: heap allocated and call stack.");
    text_add(&legend, " Ratio: typical time against %s. Path: typical length against the shortest.",
             sweep->baseline->label);
    explain_marks(sweep, &legend);
    FOR_EACH (solver, &sweep->featured)
        if ((*solver)->command.file && *(*solver)->command.file)
            text_add(&legend, " %s is %s.", (*solver)->label,
                     shortened((*solver)->command.file, LONGEST_FILE_NAME));
    say_left_out(sweep, &legend);
    return text_finish(&legend);
}

static void tabulate(const sweep_index *sweep, section *answer) {
    text_table *listing = add_text_table(answer, legend_of(sweep), "llrrrrrr");
    if (has_only_processes(sweep))
        TEXT_TABLE_ROW(listing, "maze", "program", "time", "ratio", "set-up", "CPU", "memory",
                       "path");
    else
        TEXT_TABLE_ROW(listing, "maze", "solver", "warm", "ratio", "first", "ratio", "memory",
                       "path");
    FOR_EACH (size, &sweep->cases)
        for (size_t line = 0; line < sweep->featured.count; line++)
            add_line(sweep, *size, line, listing);
}

/* Shortens the answer until it fits the screen. It drops the descriptions of the solvers first,
 * then mazes, and then solvers. */
void give_answer(const sweep_index *sweep, report_content *out) {
    sweep_index shown = *sweep;
    bool explains = true;
    for (;;) {
        tabulate(&shown, &out->answer);
        advise(&shown, explains, &out->answer);
        compare_pairs(&shown, &out->answer);
        if (answer_lines(&out->answer) <= room_for_answer(&out->warnings))
            break;
        if (!explains && shown.cases.count == 1 && shown.featured.count == 1)
            break;
        out->answer = (section){0};
        if (explains)
            explains = false;
        else if (shown.cases.count > 1)
            shown.cases.count--;
        else
            shown.featured.count--;
    }
    chart_headline(sweep, &out->answer);
}
