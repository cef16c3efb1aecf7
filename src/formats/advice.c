/* Choosing what to try for a file that is refused or in doubt, and adding it to the message. */
#include "src/formats/advice.h"

#include "src/formats/separator.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MOST_HEADER_LINES = 12,
    MOST_DOUBTED_TILES = 1 << 22 /* a file that reads should not wait long for advice */
};

/* No other tab is in a message, so a program can break the line there. */
#define TRY "\ttry:"
#define NAME_THEM                                                                                  \
    " --wall names the walls and makes all else open; --start and --goal name the ends."

#define SAY(in, ...) append_text((in)->error->message, sizeof(in)->error->message, __VA_ARGS__)

static bool is_shaped_like(span line, span row) {
    for (const char *separator = ",;\t"; *separator; separator++)
        if (span_find(row, *separator) &&
            count_tiles(line, *separator) == count_tiles(row, *separator))
            return true;
    size_t words = count_words(line, PADDING);
    if (words > 1 && words == count_words(row, PADDING))
        return true;
    bool is_as_wide =
        count_tiles(line, 0) == count_tiles(row, 0) || span_size(line) == span_size(row);
    return is_as_wide && is_list_of_numbers(line) == is_list_of_numbers(row);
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
        guess_meanings(in, base, !has_numbers, list);
        if (reads_under(in, base.settings, true))
            return base.settings.skip_lines;
    }
    return 0;
}

static void advise_skipping(const reader *in, uint64_t lines, char *text, size_t size) {
    read_settings settings = in->settings;
    settings.has_skip_lines = true;
    settings.skip_lines = lines;
    bool needs_ends = !reads_under(in, settings, in->options.start_optional);
    if (lines > 0)
        append_text(text, size,
                    " If the maze begins after line %" PRIu64 ", %spass --skip-lines %" PRIu64 ".",
                    lines, needs_ends ? "give --start and --goal, and " : "", lines);
    else if (!needs_ends)
        append_text(text, size, " If it is a row, pass --skip-lines 0.");
}

static void spell_header_end(header_position tile, const char *option, char *text) {
    if (tile.at)
        append_text(text, SYMBOL_BYTES, "%" PRIu64 ",%" PRIu64, tile.row, tile.col);
    else if (option)
        append_text(text, SYMBOL_BYTES, "%s", option);
}

static void guess_header_ends(const reader *in, guess_list *list) {
    for (size_t i = 0; i < in->header.fitting_count; i++) {
        guess next = {.settings = in->settings};
        append_text(next.wall, sizeof next.wall, "%s", in->options.wall ? in->options.wall : "");
        spell_header_end(in->header.fitting[i][0], in->options.start, next.start);
        spell_header_end(in->header.fitting[i][1], in->options.goal, next.goal);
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

static void advise_jq(reader *in) {
    trial array;
    if (try_part(&array, in, find_largest_array(in->file.all)))
        SAY(in, " To take out its largest array, run: jq '[.. | arrays] | max_by(tojson | length)' "
                "FILE >maze.txt");
    mb_maze_free(&array.maze);
}

static void advise_on_refusal(reader *in, const legend *key, guess_list *list) {
    char *message = in->error->message;
    size_t size = sizeof in->error->message;

    uint64_t header = !in->has_tiles && in->error->line > 0 ? guess_headers(in, list) : 0;
    if (in->header.fitting_count > 0)
        guess_header_ends(in, list);
    else if ((in->maze->tiles || in->empty_line) && !in->has_labels)
        guess_settings(in, list);
    if (in->has_labels && in->options.wall && !in->separator && !in->has_tiles)
        advise_skipping(in, 0, message, size);
    if (offer_guesses(in, list, message, size, TRY, TRY) > 0)
        return;
    if (header > 0)
        advise_skipping(in, header, message, size);
    else if (count_with_role(key, ROLE_UNKNOWN) > 0 && !in->has_labels)
        SAY(in, NAME_THEM);
}

static void advise_on_doubts(reader *in, bool doubts_symbols, guess_list *list) {
    char *warning = in->notes->warning;
    size_t size = sizeof in->notes->warning;

    uint64_t header = in->has_labels ? guess_headers(in, list) : 0;
    if (header > 0)
        advise_skipping(in, header, warning, size);
    if (!doubts_symbols)
        return;
    if (tile_count(in->maze) <= MOST_DOUBTED_TILES)
        guess_meanings(in, (guess){.settings = in->settings}, false, list);
    if (offer_guesses(in, list, warning, size, " To settle it, pass", ", or else") > 0)
        append_text(warning, size, ".");
    else if (in->kind != IMAGE)
        append_text(warning, size, NAME_THEM);
}

mb_status review(reader *in, const legend *key, mb_status status) {
    if (refuse_several_mazes(in) != MB_OK)
        return MB_ERROR_INPUT;
    bool doubts_symbols = in->has_tiles && raise_doubts(in, key, status == MB_OK);
    const char *message = in->error->message;
    if (status != MB_OK && message[strlen(message) - 1] != '.')
        SAY(in, ".");
    if (status != MB_OK && *in->notes->warning) /* a doubt may be the cause */
        SAY(in, " Note that %s", in->notes->warning);
    if (in->has_row_labels)
        return status;
    guess_list *list = calloc(1, sizeof *list);
    if (!list)
        return NO_MEMORY(in->error);
    if (in->is_json)
        advise_jq(in);
    else if (status != MB_OK)
        advise_on_refusal(in, key, list);
    else
        advise_on_doubts(in, doubts_symbols, list);
    free(list);
    return status;
}
