/* Choosing what to try for a file that is refused or in doubt, and adding it to the message. */
#include "src/formats/advice.h"

#include "src/formats/separator.h"

#include <inttypes.h>

enum {
    MOST_HEADER_LINES = 12,
    MOST_TRIED_TILES = 1 << 26
};

#define TRY "\ttry:" /* no other tab is in a message, so a program can break the line there */

static bool is_shaped_like(span line, span row) {
    for (const char *separator = ",;\t"; *separator; separator++)
        if (span_find(row, *separator) &&
            count_tiles(line, *separator) == count_tiles(row, *separator))
            return true;
    size_t words = count_words(line, PADDING);
    if (words > 1 && words == count_words(row, PADDING))
        return true;
    return count_tiles(line, 0) == count_tiles(row, 0) &&
           is_list_of_numbers(line) == is_list_of_numbers(row);
}

/* Whether no line of the header passes for a row like the one below it. */
static bool stands_apart(const reader *in, span header, span below) {
    span row, line;
    if (!take_filled_line(&in->file, &below, &row))
        return false;
    while (take_filled_line(&in->file, &header, &line))
        if (is_shaped_like(line, row) && !in->has_labels)
            return false;
    return true;
}

/* Guesses under each header that could be skipped. Returns the fewest lines that leave a maze, or
 * 0. Numbers in a header may be the ends, so none are guessed below them. */
static uint64_t guess_headers(const reader *in, guess_list *list) {
    guess base = {.settings = in->settings, .cost = 1};
    base.settings.has_skip_lines = true;
    span rest = in->file.all, line;
    for (uint64_t given = 0; given < in->settings.skip_lines; given++)
        take_line(&in->file, &rest, &line);
    const char *top = rest.begin;
    bool has_numbers = false;
    for (; base.cost <= MOST_HEADER_LINES && take_filled_line(&in->file, &rest, &line);
         base.cost++) {
        has_numbers |= is_list_of_numbers(line);
        if (!stands_apart(in, (span){top, rest.begin}, rest))
            continue;
        base.settings.skip_lines = line_number(&in->file, line.begin);
        if (list)
            guess_meanings(in, base, !has_numbers, list);
        if (reads_under(in, base.settings, true))
            return base.settings.skip_lines;
    }
    return 0;
}

static void guess_header_ends(const reader *in, guess_list *list) {
    for (size_t i = 0; i < in->header.fitting_count; i++) {
        guess next = {.settings = in->settings};
        const char *given[] = {in->options.start, in->options.goal};
        char *ends[] = {next.start, next.goal};
        for (int end = 0; end < 2; end++) {
            header_position tile = in->header.fitting[i][end];
            if (tile.at)
                append_text(ends[end], SYMBOL_BYTES, "%" PRIu64 ",%" PRIu64, tile.row, tile.col);
            else
                append_text(ends[end], SYMBOL_BYTES, "%s", given[end] ? given[end] : "");
        }
        append_text(next.wall, sizeof next.wall, "%s", in->options.wall ? in->options.wall : "");
        add_guess(list, &next);
    }
}

/* Guesses under the settings as they are, and under each that a doubt calls for. */
static void guess_settings(const reader *in, guess_list *list) {
    guess base = {.settings = in->settings};
    guess_meanings(in, base, true, list);
    base.cost = 1;
    bool has_margin = in->frame.rows < in->maze->rows || in->frame.cols < in->maze->cols;
    if (in->kind == IMAGE && has_margin && !in->options.start && !in->options.goal)
        base.settings.crop = true;
    else if ((in->first_short_row || in->empty_line) &&
             in->settings.short_rows == SHORT_ROWS_UNSAID)
        base.settings.short_rows = short_rows_are_open(in) ? SHORT_ROWS_WALL : SHORT_ROWS_OPEN;
    else
        return;
    guess_meanings(in, base, true, list);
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

#define SAY(in, ...) append_text((in)->error->message, sizeof(in)->error->message, __VA_ARGS__)

static void advise_jq(reader *in) {
    trial array;
    if (try_part(&array, in, find_largest_array(in->file.all)))
        SAY(in, " To take out its largest array, run: jq '[.. | arrays] | max_by(tojson | length)' "
                "FILE >maze.txt");
    mb_maze_free(&array.maze);
}

static void advise_on_refusal(reader *in, const legend *key, bool may_try) {
    char *message = in->error->message;
    guess_list list = {0};
    uint64_t header = 0;
    if (may_try && !in->has_tiles && in->error->line > 0)
        header = guess_headers(in, &list);
    if (may_try && in->header.fitting_count > 0)
        guess_header_ends(in, &list);
    else if (may_try)
        guess_settings(in, &list);
    if (message[strlen(message) - 1] != '.' && (*in->notes->warning || header > 0))
        SAY(in, ".");
    if (*in->notes->warning) /* a doubt may be the cause */
        SAY(in, " Note that %s", in->notes->warning);
    if (offer_guesses(in, &list, message, sizeof in->error->message, "\ttry:", "\ttry:") > 0)
        return;
    if (header > 0)
        SAY(in,
            " If the maze begins after line %" PRIu64
            ", give --start and --goal, and pass --skip-lines %" PRIu64 ".",
            header, header);
    else if (count_with_role(key, ROLE_UNKNOWN) > 0 && !in->has_labels)
        SAY(in, " Name the walls with --wall, which makes all else open, and the ends with --start "
                "and --goal.");
}

static void advise_on_doubts(reader *in, bool doubts_symbols) {
    char *warning = in->notes->warning;
    uint64_t header = in->has_labels ? guess_headers(in, NULL) : 0;
    if (header > 0)
        append_text(warning, sizeof in->notes->warning,
                    " If the maze begins after line %" PRIu64 ", pass --skip-lines %" PRIu64 ".",
                    header, header);
    guess_list list = {0};
    if (doubts_symbols)
        guess_meanings(in, (guess){.settings = in->settings}, false, &list);
    if (offer_guesses(in, &list, warning, sizeof in->notes->warning, " To settle it, pass",
                      ", or else") > 0)
        append_text(warning, sizeof in->notes->warning, ".");
}

mb_status review(reader *in, const legend *key, mb_status status) {
    if (refuse_several_mazes(in) != MB_OK)
        return MB_ERROR_INPUT;
    bool may_try = tile_count(in->maze) <= MOST_TRIED_TILES && !in->has_row_labels;
    bool doubts_symbols = in->has_tiles && raise_doubts(in, key, status == MB_OK);
    if (in->is_json)
        advise_jq(in);
    else if (status != MB_OK)
        advise_on_refusal(in, key, may_try);
    else if (may_try)
        advise_on_doubts(in, doubts_symbols);
    return status;
}
