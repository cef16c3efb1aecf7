/* Choosing what to try for a file that is refused or in doubt, and adding it to the message. */
#include "src/formats/advice.h"

enum {
    MOST_HEADER_LINES = 12,
    MOST_REREADINGS = 1000,
    MOST_WORK = 1 << 29,         /* tiles and bytes, over all rereadings */
    MOST_DOUBTED_TILES = 1 << 22 /* a file that reads should not wait long for advice */
};

#define SAY(text, ...) append_text(text, sizeof(text), __VA_ARGS__)

/* A picture's rows may be trimmed, so there a line also passes by its first symbol. */
static bool is_like(span line, span row, char separator) {
    bool is_as_wide = count_tiles(line, separator) == count_tiles(row, separator);
    if (separator)
        return is_as_wide;
    char first = *trim_start(line, PADDING).begin;
    return is_list_of_numbers(line) == is_list_of_numbers(row) &&
           (is_as_wide || (!is_digit(first) && span_find(row, first)));
}

/* The lines at the top that are not like the last row, or else one line of labels. */
static span find_header(const reader *in) {
    span above = in->text, line, last;
    if (!take_last_filled_line(&in->file, &above, &last))
        return span_of("");
    char separator = find_separator(in, last);
    span header = {above.begin, above.begin};
    for (int i = 0; i <= MOST_HEADER_LINES && take_filled_line(&in->file, &above, &line); i++) {
        if (is_like(line, last, separator) && (i > 0 || !in->has_labels))
            return header;
        header.end = line.end;
    }
    return in->has_labels ? header : span_of("");
}

static read_settings skipping(const reader *in, span header) {
    read_settings settings = in->settings;
    settings.has_skip_lines = true;
    settings.skip_lines = span_size(header) > 0 ? line_number(&in->file, header.end) : 0;
    return settings;
}

/* Guesses under the settings as they are, and under each that a doubt calls for. */
static void guess_settings(advice *found) {
    const reader *in = found->in;
    read_settings settings = in->settings;
    guess_meanings(found, settings, 0, true);
    bool has_margin = in->frame.rows < in->maze.rows || in->frame.cols < in->maze.cols;
    if (in->kind == IMAGE && has_margin && !in->options.start && !in->options.goal)
        settings.crop = true;
    else if ((in->first_short_row || in->empty_line) && settings.short_rows == SHORT_ROWS_UNSAID)
        settings.short_rows = short_rows_are_open(in) ? SHORT_ROWS_WALL : SHORT_ROWS_OPEN;
    else
        return;
    guess_meanings(found, settings, 1, true);
}

static void guess_cure(advice *found, span header) {
    const reader *in = found->in;
    bool has_numbers = false; /* which may be the ends, so that none are guessed below them */
    for (span rest = header, line; take_line(&in->file, &rest, &line);)
        has_numbers |= is_list_of_numbers(line);
    if (span_size(header) > 0)
        guess_meanings(found, skipping(in, header), 1, !has_numbers);
    if (in->has_labels && in->options.wall && !in->separator && !in->has_tiles)
        guess_meanings(found, skipping(in, span_of("")), 1, true); /* the labels may be a row */
    for (size_t i = 0; i < in->header.fitting_count; i++) {
        const mb_tile *ends = in->header.fitting[i];
        consider(found, (guess){in->options, in->settings, .start = ends[0], .goal = ends[1]},
                 &in->maze);
    }
    if (in->header.fitting_count == 0 && (in->maze.tiles || in->empty_line) && !in->has_labels)
        guess_settings(found);
}

/* The bracketed text that jq would take for the largest array. */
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
        SAY(in->error.message, " To take out its largest array" RUN "jq '[.. | arrays] | "
                               "max_by(tojson | length)' FILE >" NEW_FILE ".txt");
    end_rereading(array);
}

/* Adds the offers, or else what is left to say. No other tab is in a message, so a program can
 * break the line before each "try:". */
static void give_advice(const advice *found, span header, bool is_refusal, char *text,
                        size_t size) {
    const reader *in = found->in;
    const offer *best = found->best;
    for (size_t i = 0; i < MOST_OFFERS && *best[i].options; i++) {
        const char *in_prose = i == 0 ? " To settle it, pass" : ", or else";
        const char *lead = is_refusal ? "\ttry:" : in_prose;
        if (best[i].cost <= best[0].cost + COST_MARGIN &&
            strlen(text) + strlen(lead) + strlen(best[i].options) + 1 < size)
            append_text(text, size, "%s%s", lead, best[i].options);
    }
    if (*best[0].options) {
        append_text(text, size, "%s", is_refusal ? "" : ".");
        return;
    }
    read_settings settings = skipping(in, header);
    size_t lines = settings.skip_lines;
    mb_read_options endless = in->options;
    endless.start_optional = true;
    bool is_about_symbols = is_refusal ? count_with_role(in, ROLE_UNKNOWN) > 0 : in->kind != IMAGE;
    if (lines > 0 && reads_under(in, endless, settings))
        append_text(
            text, size, " If the maze begins after line %zu, %spass --skip-lines %zu.", lines,
            reads_under(in, in->options, settings) ? "" : "give --start and --goal, and ", lines);
    else if (is_about_symbols && !in->has_labels)
        append_text(text, size, " --wall names the walls and makes all else open%s.",
                    in->options.start_optional ? "" : "; --start and --goal name the ends");
}

mb_status review(reader *in, mb_status status) {
    if (refuse_several_mazes(in) != MB_OK)
        return MB_ERROR_INPUT;
    if (status != MB_OK && ends_with_command(in->error.message))
        return status;
    bool doubts_symbols = in->has_tiles && raise_doubts(in, status == MB_OK);
    if (status != MB_OK && in->error.message[strlen(in->error.message) - 1] != '.')
        SAY(in->error.message, ".");
    if (status != MB_OK && *in->notes.warning) /* a doubt may be the cause */
        SAY(in->error.message, " Note that %s", in->notes.warning);
    size_t rereadings = MOST_WORK / (1 + tile_count(&in->maze) + span_size(in->file.all));
    advice found = {.in = in,
                    .rereadings_left = rereadings < MOST_REREADINGS ? rereadings : MOST_REREADINGS};
    for (size_t i = 0; i < MOST_OFFERS; i++)
        found.best[i].cost = NO_OFFER;
    if (in->has_row_labels)
        return status;
    bool doubts_header = status == MB_OK ? in->has_labels : !in->has_tiles && in->error.line > 0;
    span header = doubts_header ? find_header(in) : span_of("");
    if (in->is_json) {
        advise_jq(in);
    } else if (status != MB_OK) {
        guess_cure(&found, header);
        give_advice(&found, header, true, in->error.message, sizeof in->error.message);
    } else if (doubts_symbols || doubts_header) {
        bool is_settled = in->options.wall && in->options.start_optional; /* but for the ends */
        if (doubts_symbols && !is_settled && tile_count(&in->maze) <= MOST_DOUBTED_TILES)
            guess_meanings(&found, in->settings, 0, false);
        give_advice(&found, header, false, in->notes.warning, sizeof in->notes.warning);
    }
    return status;
}
