/* This file makes the answer: a small table of a few solvers on a few mazes, and the conclusions
 * from that table. */
#include "bench/measure/rules.h"
#include "bench/report/content.h"
#include "bench/report/sweep/parts.h"

#include <string.h>
#include <sys/param.h>

enum {
    LEAST_RACE_SOLVERS = 2
};

static const char *show_path(const solver_result *result) {
    if (result->summary->status == STATUS_NO_PATH)
        return "no path";
    if (result->solver->answer == ANSWER_YES_NO)
        return "unchecked";
    double ratio = path_ratio(result);
    if (isnan(ratio))
        return "-";
    if (ratio <= 1 && result->shortest_paths == result->paths)
        return "shortest";
    return intern_format("%sx", show_rounded(ratio));
}

/* Returns the lines of the maze column: the maze's name, what that name means if `explains`, and
 * its family. */
static strings maze_label(const workload_results *size, bool explains) {
    const family_results *maze = size->maze;
    strings lines = {0};
    SAY(&lines, "%s, %s", maze_in_words(maze), size_in_words(size->rows, size->cols));
    if (explains && maze_meaning(maze))
        SAY(&lines, " %.0fx%.0f tiles, %s", size->rows, size->cols, maze_meaning(maze));
    if (maze->stands_for_kind)
        SAY(&lines, " %s", maze->name);
    return lines;
}

/* Returns whether some solver in the answer has a ratio to the baseline on this maze. */
static bool has_comparison(const sweep_index *sweep, const workload_results *size) {
    FOR_EACH (each, &size->results) {
        const solver_result *result = *each;
        if (result != size->baseline && is_in_answer(sweep, result) &&
            (has_fair_ratio(result, result->warm) || has_fair_ratio(result, result->cold)))
            return true;
    }
    return false;
}

/* Returns a ratio in brackets, or "" if there is none to show. */
static const char *bracketed(const sweep_index *sweep, const solver_result *result,
                             judged_ratio ratio) {
    if (!has_comparison(sweep, result->size) || !has_fair_ratio(result, ratio))
        return "";
    return intern_format(" (%s)", show_ratio(result, ratio));
}

/* Returns a time and its ratio. The ratio is padded, so that the times of a column line up. */
static const char *show_solve(const sweep_index *sweep, const solver_result *result,
                              bool is_first) {
    int width = 0;
    FOR_EACH (other, &sweep->results)
        if (is_in_answer(sweep, other)) {
            const char *ratio = bracketed(sweep, other, is_first ? other->cold : other->warm);
            width = MAX(width, (int)strlen(ratio));
        }
    return intern_format("%s%*s",
                         is_first ? show_time(typical(result)->cold_ns) : show_own_time(result),
                         width, bracketed(sweep, result, is_first ? result->cold : result->warm));
}

static void add_line(const sweep_index *sweep, const char *maze, const solver_info *solver,
                     const workload_results *size, text_table *listing) {
    const solver_result *result = solver ? result_at(size, solver->label) : NULL;
    strings *fields = &listing->fields;
    strings_add(fields, maze);
    strings_add(fields, solver ? solver_name(sweep, solver) : "");
    if (result && has_finished(result)) {
        strings_add(fields, show_solve(sweep, result, false));
        if (has_only_processes(sweep)) {
            strings_add(fields, show_time(typical(result)->setup_ns));
            strings_add(fields, show_time(typical(result)->cpu_ns));
        } else {
            strings_add(fields, show_solve(sweep, result, true));
        }
        strings_add(fields, show_memory(result->memory));
        strings_add(fields, show_path(result));
    } else if (solver) {
        strings_add(fields, result ? status_name(result->summary->status) : "-");
    }
    while (fields->count % strlen(listing->alignment) != 0)
        strings_add(fields, "");
}

/* Says how many mazes stand behind the figures of the featured solvers that finished. Times have
 * the fewest, and ratios the most. Returns NULL if there is only one maze. */
static const char *mazes_in_words(const sweep_index *sweep, const workload_results *size) {
    double least = NAN;
    double most = NAN;
    FOR_EACH (result, &size->results) {
        if (!has_finished(*result) || !is_featured(sweep, (*result)->solver->label))
            continue;
        least = fmin(least, typical(*result)->mazes);
        most = fmax(most, fmax(typical(*result)->warm_mazes, typical(*result)->cold_mazes));
    }
    if (!(most > 1))
        return NULL;
    if (least == most)
        return intern_format(" typical of %s mazes", show_count(most));
    return intern_format(" typical of %s to %s mazes", show_count(least), show_count(most));
}

static void add_lines(const sweep_index *sweep, bool explains, text_table *listing) {
    FOR_EACH (size, &sweep->cases) {
        strings label = maze_label(*size, explains);
        if (label.count < sweep->featured.count && mazes_in_words(sweep, *size))
            strings_add(&label, mazes_in_words(sweep, *size));
        for (size_t line = 0; line < MAX(label.count, sweep->featured.count); line++)
            add_line(sweep, line < label.count ? label.items[line] : "",
                     line < sweep->featured.count ? sweep->featured.items[line] : NULL, *size,
                     listing);
    }
}

static void note_doubt(const solver_result *result, judged_ratio ratio, strings *doubts) {
    if (!has_fair_ratio(result, ratio))
        return;
    double mazes = typical(result)->mazes;
    bool lacks_mazes = mazes > 1 && mazes < (double)LEAST_FOR_INTERVAL;
    if (ratio.verdict == RATIO_UNCLEAR)
        strings_find_or_add(doubts, "no clear difference");
    if (ratio.verdict == RATIO_WITHIN_LAYOUT)
        strings_find_or_add(doubts, "where the code lies in memory could explain the gap");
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
        text_add(legend, " A time with * is mostly set-up, not search.");
    if (doubts.count > 0)
        text_add(legend, " A ratio with ~ is in doubt: %s.", strings_join(&doubts, ", or "));
}

static void count_left_out(size_t count, const char *noun, strings *left_out) {
    if (count > 0)
        SAY(left_out, "%zu more %s%s", count, noun, count > 1 ? "s" : "");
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
        text_add(legend, " The full report (--table) has %s.", in_words(&left_out));
}

static void explain_figures(const sweep_index *sweep, text_buffer *legend) {
    bool has_time_ratio = false;
    bool has_path_ratio = false;
    bool is_under_a_page = false;
    FOR_EACH (result, &sweep->results) {
        if (!is_in_answer(sweep, result) || !has_finished(result))
            continue;
        has_time_ratio |= has_comparison(sweep, result->size);
        has_path_ratio |= strchr(show_path(result), 'x') != NULL;
        is_under_a_page |= result->memory == 0;
    }
    if (has_time_ratio)
        text_add(legend,
                 " (2x) is twice the time of %s. It is taken maze by maze, which is more exact "
                 "than dividing the typical times.",
                 sweep->baseline->label);
    if (has_path_ratio)
        text_add(legend, " A 2x path is twice the shortest.");
    if (is_under_a_page)
        text_add(legend, " A page of memory is usually 4 KiB.");
}

/* `rules` are the options that restricted the mazes, each after a space. */
static const char *legend_of(const sweep_index *sweep, const char *rules) {
    text_buffer legend = {0};
    if (has_only_processes(sweep))
        text_add(&legend, "Time and memory are those of the whole process. Set-up is its time to "
                          "start and read a maze, with nothing to search.");
    else
        text_add(&legend, "A first solve runs in a new process; a repeated solve reuses one.%s",
                 sweep->has_touched_bytes ? "" : " Memory is the heap plus the call stack.");
    explain_figures(sweep, &legend);
    explain_marks(sweep, &legend);
    FOR_EACH (solver, &sweep->featured)
        if ((*solver)->command.file && *(*solver)->command.file)
            text_add(&legend, " %s is %s.", (*solver)->label,
                     shortened((*solver)->command.file, LONGEST_FILE_NAME));
    if (*rules)
        text_add(&legend, " The mazes obey%s.", rules);
    say_left_out(sweep, &legend);
    return text_finish(&legend);
}

static void tabulate(const sweep_index *sweep, const char *rules, bool explains, section *answer) {
    bool has_parts = has_only_processes(sweep); /* each solve of a program is a first solve */
    text_table *listing =
        add_text_table(answer, legend_of(sweep, rules), has_parts ? "llrrrrr" : "llrrrr");
    if (has_parts)
        TEXT_TABLE_ROW(listing, "maze", "program", "time", "set-up", "CPU time", "memory", "path");
    else
        TEXT_TABLE_ROW(listing, "maze", "solver", "repeated solve", "first solve", "memory",
                       "path");
    size_t headings = listing->fields.count;
    /* A maze's meaning costs no line where there are three solvers, but it may cost width. */
    add_lines(sweep, explains || sweep->featured.count > 2, listing);
    if (text_table_width(listing) > SCREEN_COLUMNS) {
        listing->fields.count = headings;
        add_lines(sweep, false, listing);
    }
}

/* Returns how many lines a race's verdict takes, or 0 if the run is no race. answer_lines counts a
 * line for the report's path, which here stands for the blank line above the verdict. */
static size_t race_lines(const run_record *run) {
    report_content race = {0};
    add_race_content(run, &race);
    return has_text(&race.verdict) ? answer_lines(&race.verdict) : 0;
}

static bool features_only_built_ins(const sweep_index *sweep) {
    FOR_EACH (solver, &sweep->featured)
        if (!is_built_in(*solver))
            return false;
    return true;
}

/* Returns whether the descriptions of the solvers should go before another maze does. A reader who
 * brought no solver needs the descriptions more than a third maze. */
static bool drops_descriptions_next(const sweep_index *shown) {
    return shown->cases.count < MAX_CASES || !features_only_built_ins(shown);
}

/* Shortens the answer until it fits the screen. It drops the descriptions of the solvers and all
 * mazes but one, and then solvers. */
void give_answer(const run_record *run, report_content *out) {
    const sweep_index *sweep = &run->sweep;
    sweep_index shown = *sweep;
    size_t verdict_lines = race_lines(run);
    size_t least_solvers = verdict_lines > 0 ? LEAST_RACE_SOLVERS : 1;
    bool explains = true;
    for (;;) {
        tabulate(&shown, rule_words(&run->environment.settings), explains, &out->answer);
        /* A race's verdict takes the place of advice. */
        if (verdict_lines == 0) {
            advise(&shown, explains, &out->answer);
            compare_pairs(&shown, &out->answer);
        }
        if (answer_lines(&out->answer) + verdict_lines <= room_for_answer(&out->warnings))
            break;
        if (!explains && shown.cases.count == 1 && shown.featured.count <= least_solvers)
            break;
        out->answer = (section){0};
        if (explains && (verdict_lines > 0 || drops_descriptions_next(&shown)))
            explains = false;
        else if (shown.cases.count > 1)
            shown.cases.count--;
        else
            shown.featured.count--;
    }
}
