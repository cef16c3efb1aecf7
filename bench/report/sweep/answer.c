/* The answer's small table: each featured solver on each of a few mazes. */
#include "bench/report/sweep/digest.h"
#include "bench/report/sweep/doubts.h"
#include "bench/report/sweep/processes.h"
#include "bench/report/sweep/wording.h"
#include "bench/support/units.h"

#include <math.h>

#define GLOSSARY                                                                                   \
    "stack and recursive are one depth-first search, on an explicit stack or by calls. relax "     \
    "enters a tile again whenever a shorter route reaches it.\n"
#define DOUBT_MARK "~"
#define SETUP_MARK "*"

enum {
    LONGEST_FILE_NAME = 40
};

static const char *ratio_cell(const survey *sweep, const sweep_row *row, double ratio,
                              ratio_verdict verdict) {
    if (same_text(row->solver, sweep->baseline) && !isnan(ratio))
        return "1x";
    if (isnan(ratio))
        return "-";
    return intern_format("%s%sx", verdict == RATIO_CLEAR ? "" : DOUBT_MARK, show_rounded(ratio));
}

static const char *path_cell(const sweep_row *row) {
    if (row->status == STATUS_NO_PATH)
        return "no path";
    if (isnan(row->metrics.length_ratio))
        return "-";
    if (row->metrics.length_ratio <= 1)
        return "shortest";
    return intern_format("%sx", show_rounded(fmax(row->metrics.length_ratio, 1.01)));
}

/* A maze is named in words, and by its family on the next line if there is one. */
static const char *maze_cell(const survey *sweep, const sweep_row *point, size_t line) {
    const char *words = maze_in_words(point);
    if (line == 0)
        return sweep->featured.count > 1 ? words : point->maze;
    return line == 1 && !same_text(words, point->maze) ? intern_format(" %s", point->maze) : "";
}

static void add_line(const survey *sweep, const sweep_row *point, size_t line, sheet *listing) {
    const char *solver = sweep->featured.items[line];
    const char *maze = maze_cell(sweep, point, line);
    const char *side = line == 0 ? show_size(point->rows, point->cols) : "";
    const sweep_row *row = row_at(sweep, point, solver);
    solver = name_with_kind(sweep, solver);
    if (!row || !is_finished(row->status)) {
        SHEET_ROW(listing, maze, side, solver, row ? status_name(row->status) : "-", "", "", "", "",
                  "");
        return;
    }
    const sweep_row *baseline = row_at(sweep, point, sweep->baseline);
    const metrics *found = &row->metrics;
    bool shows_parts = has_only_processes(sweep); /* every solve is a first one */
    SHEET_ROW(
        listing, maze, side, solver,
        intern_format("%s%s", is_mostly_setup(row) ? SETUP_MARK : "", show_time(found->time_ns)),
        ratio_cell(sweep, row, found->ratio, judge_ratio(row, baseline)),
        show_time(shows_parts ? found->setup_ns : found->cold_ns),
        shows_parts ? show_time(found->cpu_ns)
                    : ratio_cell(sweep, row, found->cold_ratio, judge_cold_ratio(row, baseline)),
        show_memory(memory_of(sweep, row)), path_cell(row));
}

static void note_doubt(const sweep_row *row, double ratio, ratio_verdict verdict, strings *doubts) {
    static const char *const reasons[] = {[RATIO_TOO_FEW_SAMPLES] = "too few samples",
                                          [RATIO_UNCLEAR] = "no clear difference",
                                          [RATIO_WITHIN_LAYOUT] = "code layout can explain it"};
    if (isnan(ratio) || verdict == RATIO_CLEAR)
        return;
    if (verdict == RATIO_TOO_FEW_SAMPLES)
        strings_place(doubts, intern_format("%s for an interval (%s)", reasons[verdict],
                                            how_to_get_an_interval(row)));
    else
        strings_place(doubts, intern(reasons[verdict]));
}

/* What the marks in the table mean, if it has any. */
static const char *marks_in_words(const survey *sweep) {
    strings doubts = {0};
    bool has_setup = false;
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (!is_in_answer(sweep, row))
            continue;
        has_setup |= is_mostly_setup(row);
        const sweep_row *baseline = row_at(sweep, row, sweep->baseline);
        if (row == baseline)
            continue;
        note_doubt(row, row->metrics.ratio, judge_ratio(row, baseline), &doubts);
        if (!has_only_processes(sweep))
            note_doubt(row, row->metrics.cold_ratio, judge_cold_ratio(row, baseline), &doubts);
    }
    const char *text = has_setup ? " " SETUP_MARK " Mostly set-up, not search." : "";
    if (doubts.count > 0)
        text =
            intern_format("%s " DOUBT_MARK " In doubt: %s.", text, strings_join(&doubts, ", or "));
    strings_free(&doubts);
    return text;
}

static const char *files_of_solvers(const survey *sweep) {
    const char *text = "";
    for (size_t i = 0; i < sweep->featured.count; i++) {
        const char *label = sweep->featured.items[i];
        const char *file = solver_in(sweep->results, label)->file;
 if (file && *file)
            text = intern_format("%s %s is %s.", text, label, shortened(file, LONGEST_FILE_NAME));
    }
    return text;
}

static void count_left_out(size_t count, const char *noun, strings *left_out) {
    if (count > 0)
        SAY(left_out, "%zu more %s%s", count, noun, count > 1 ? "s" : "");
}

static const char *left_out_in_words(const survey *sweep) {
    strings mazes = {0};
    FOR_ROWS (sweep_row, row, &sweep->summary)
        if (!is_extra_point(sweep, row))
            strings_place(&mazes, row->maze);
    for (size_t i = 0; i < sweep->case_count; i++)
        strings_place(&mazes, sweep->cases[i]->maze);
    strings left_out = {0};
    count_left_out(sweep->solvers.count - sweep->featured.count, "solver", &left_out);
    count_left_out(mazes.count - sweep->case_count, "maze", &left_out);
    const char *text =
        left_out.count > 0 ? intern_format(" --table has %s.", list_in_words(&left_out)) : "";
    strings_free(&mazes);
    strings_free(&left_out);
    return text;
}

static const char *legend_of(const survey *sweep) {
    if (has_only_processes(sweep))
        return intern_format("Time: the whole process. Set-up: its start-up and reading, with "
                             "nothing to search. Ratios: time against %s, maze by maze. Memory: "
                             "the peak. Path: length against the shortest.%s%s",
                             sweep->baseline, marks_in_words(sweep), files_of_solvers(sweep));
    return intern_format(
        "Warm: a repeated solve. First: one on fresh memory, as in a program that solves one maze. "
        "Ratios: time against %s, maze by maze. Path: length against the shortest.%s%s%s%s",
        sweep->baseline, has_touched_bytes(sweep) ? "" : " Memory: heap allocated and call stack.",
        process_note(sweep), marks_in_words(sweep), files_of_solvers(sweep));
}

void tabulate_answer(const survey *sweep, bool with_glossary, section *answer) {
    const char *title = intern_format("%s%s%s", with_glossary ? GLOSSARY : "", legend_of(sweep),
                                      left_out_in_words(sweep));
    sheet *listing = add_sheet(answer, title, "lrlrrrrrr");
    if (has_only_processes(sweep))
        SHEET_ROW(listing, "maze", "side", "program", "time", "ratio", "set-up", "CPU", "memory",
                  "path");
    else
        SHEET_ROW(listing, "maze", "side", "solver", "warm", "ratio", "first", "ratio", "memory",
                  "path");
    for (size_t i = 0; i < sweep->case_count; i++)
        for (size_t line = 0; line < sweep->featured.count; line++)
            add_line(sweep, sweep->cases[i], line, listing);
}
