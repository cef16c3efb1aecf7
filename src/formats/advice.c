/* Chooses the guesses to try for a refused file, and adds those that work to the error message. */
#include "src/formats/doubts.h"

enum {
    MAX_HEADER_LINES = 12
};

/* Returns whether a line looks like a given row of the grid. A picture's rows may be trimmed, so
 * there it is enough that the line's first symbol occurs in the row. */
static bool resembles_row(span line, span row, char separator) {
    bool is_as_wide = count_tiles(line, separator) == count_tiles(row, separator);
    if (separator)
        return is_as_wide;
    char first = *trim_start(line, PADDING).begin;
    return is_list_of_numbers(line) == is_list_of_numbers(row) &&
           (is_as_wide || (!is_digit(first) && span_find(row, first)));
}

/* Returns the lines at the top that do not resemble the last row, or else one line of labels. */
static span find_header(const reader *in) {
    span above = in->text, line, last;
    if (!take_last_nonblank_line(&in->file, &above, &last))
        return span_of("");
    char separator = find_separator(in, last);
    span header = {above.begin, above.begin};
    for (int i = 0; i <= MAX_HEADER_LINES && take_nonblank_line(&in->file, &above, &line); i++) {
        if (resembles_row(line, last, separator) && (i > 0 || !in->has_labels))
            return header;
        header.end = line.end;
    }
    return in->has_labels ? header : span_of("");
}

static read_settings settings_to_skip(const reader *in, span header) {
    read_settings settings = in->settings;
    settings.has_skip_lines = true;
    settings.skip_lines = span_size(header) > 0 ? line_number(&in->file, header.end) : 0;
    return settings;
}

read_settings skipping_header(const reader *in) {
    return settings_to_skip(in, find_header(in));
}

static void guess_under(advice *found, read_settings settings, int cost, bool may_guess_ends) {
    guess_meanings(found, (guess){found->in->options, settings, .cost = cost}, may_guess_ends);
}

/* Guesses under the current settings, and then with the margin or the short rows read the other
 * way, if either is in doubt. */
static void guess_settings(advice *found) {
    const reader *in = found->in;
    read_settings settings = in->settings;
    guess_under(found, settings, 0, true);
    if (in->kind == IMAGE && in->has_margin && !settings.keeps_margin &&
        !gives_position(&in->options))
        settings.crop = true;
    else if ((in->first_short_row || in->empty_line) &&
             settings.short_rows == SHORT_ROWS_UNSPECIFIED)
        settings.short_rows = short_rows_are_open(in) ? SHORT_ROWS_WALL : SHORT_ROWS_OPEN;
    else
        return;
    guess_under(found, settings, 1, true);
}

static void guess_fixes(advice *found, span header) {
    const reader *in = found->in;
    bool has_numbers = false; /* numbers in a header may be the ends, so then no ends are guessed */
    for (span rest = header, line; take_line(&in->file, &rest, &line);)
        has_numbers |= is_list_of_numbers(line);
    if (span_size(header) > 0)
        guess_under(found, settings_to_skip(in, header), 1, !has_numbers);
    if (in->has_labels && in->options.wall && !in->separator && !in->has_tiles)
        guess_under(found, settings_to_skip(in, span_of("")), 1,
                    true); /* the labels may be a row */
    for (size_t i = 0; i < in->header.candidate_count; i++) {
        const mb_tile *ends = in->header.candidates[i];
        try_guess(found, (guess){in->options, in->settings, .start = ends[0], .goal = ends[1]},
                  &in->maze);
    }
    if (in->header.candidate_count == 0 && (in->maze.tiles || in->empty_line) && !in->has_labels)
        guess_settings(found);
}

/* Returns the bracketed text that jq would take for the largest array. */
static span find_largest_array(span text) {
    span largest = {text.begin, text.begin};
    const char *open = text.begin;
    size_t depth = 0;
    for (const char *c = text.begin; c < text.end; c++) {
        if (*c == '[' && depth++ == 0)
            open = c;
        if (*c == ']' && depth > 0 && --depth == 0 && (size_t)(c - open) >= span_size(largest))
            largest = (span){open, c + 1};
    }
    return largest;
}

static void advise_jq(reader *in) {
    reader *array = read_part(in, find_largest_array(in->file.all));
    if (array)
        append_text(in->error.message, sizeof in->error.message,
                    " To take out its largest array" SUGGEST_COMMAND(
                        "jq '[.. | arrays] | "
                        "max_by(tojson | length)' FILE >" NEW_FILE ".txt"));
    end_rereading(array);
}

/* Names the options that may help, for use when no guess works. */
static void name_options(reader *in, span header) {
    char *text = in->error.message;
    const size_t size = sizeof in->error.message;
    read_settings settings = settings_to_skip(in, header);
    size_t lines = settings.skip_lines;
    mb_read_options without_ends = in->options;
    without_ends.start_optional = true;
    if (in->has_blank_crossings)
        append_text(text, size,
                    " The walls of - and | leave gaps where they meet; draw a + at each crossing.");
    else if (lines > 0 && reads_under(in, without_ends, settings))
        append_text(
            text, size, " If the maze begins after line %zu, %spass --skip-lines %zu.", lines,
            reads_under(in, in->options, settings) ? "" : "give --start and --goal, and ", lines);
    else if (count_with_role(in, ROLE_UNKNOWN) > 0 && !in->has_labels)
        append_text(text, size, " --wall names the walls and makes all else open%s.",
                    in->options.start_optional ? ""
                                               : "; --start and --goal set the start and the goal");
}

void add_advice(reader *in) {
    char *message = in->error.message;
    const size_t size = sizeof in->error.message;
    if (ends_with_command(message))
        return;
    if (message[strlen(message) - 1] != '.')
        append_text(message, size, ".");
    if (in->no_option_helps)
        return;
    if (in->is_json) {
        advise_jq(in);
        return;
    }
    if (*in->notes.warning)
        append_text(message, size, " Note that %s", in->notes.warning);
    unsigned doubts = find_doubts(in); /* a doubt may be the cause of the error */
    if (doubts) {
        append_text(message, size, " Note that ");
        describe_doubts(in, doubts, message, size);
    }
    span header = !in->has_tiles && in->error.line > 0 ? find_header(in) : span_of("");
    advice found = begin_advice(in);
    guess_fixes(&found, header);
    const suggestion *best = found.best;
    for (size_t i = 0; i < MAX_SUGGESTIONS && *best[i].options; i++)
        if (best[i].cost <= best[0].cost + COST_MARGIN)
            append_suggestion(&best[i], message, size);
    if (!*best[0].options)
        name_options(in, header);
}
