/* Refuses text that reads as a grid but whose symbols are not tiles, such as labels or line art.
 * Under --wall every symbol has a meaning, so such text would otherwise be solved with no warning.
 */
#include "src/formats/meaning.h"

enum {
    FEWEST_LABELS = 4
};

/* Returns whether a symbol is a box-drawing character (U+2500 to U+257F) or a half block. */
static bool is_box_drawing(const char *name) {
    span symbol = span_of(name);
    return span_starts(symbol, "\xE2\x94") || span_starts(symbol, "\xE2\x95") ||
           span_is(symbol, "\xE2\x96\x80") || span_is(symbol, "\xE2\x96\x84");
}

/* Names the kind of line art that the file is, or returns NULL. A single box-drawing symbol may
 * well be a tile, so two are needed. */
static const char *name_line_art(const reader *in) {
    if (in->key.count['_'] &&
        (in->key.count['|'] || (in->key.role['_'] == ROLE_WALL && in->key.count[' '])))
        return "an underscore";
    int pieces = 0;
    for (int symbol = FIRST_LONG_SYMBOL; symbol < in->symbols.count; symbol++)
        pieces += in->key.count[symbol] && is_box_drawing(in->symbols.names[symbol]);
    return pieces >= 2 ? "a box-drawing" : NULL;
}

/* Returns whether a symbol would be floor only because --wall makes it so. */
static bool is_unusual(const reader *in, int symbol) {
    bool is_plain = in->key.role[symbol] == ROLE_OPEN || in->key.role[symbol] == ROLE_UNKNOWN;
    return is_plain && !is_one_of((char)symbol, "1" DEFAULT_FLOOR STARTS GOALS);
}

/* The evidence that the first row or column holds labels: unusual symbols that the rest of the grid
 * lacks. */
typedef struct {
    size_t label_score; /* the number of such symbols, where a word counts twice */
    bool is_numbered;   /* all tiles differ, as in 0 1 2 3, and two are such symbols */
} edge_survey;

/* Looks at the tiles from 0,0 in steps of `step`. */
static edge_survey survey_edge(const reader *in, size_t tiles, size_t step) {
    size_t count[SYMBOL_COUNT] = {0}, kinds = 0, exclusive = 0, words = 0;
    for (size_t i = 0; i < tiles; i++) {
        uint8_t symbol = row_tiles(&in->maze, 0)[i * step];
        kinds += count[symbol] == 0;
        count[symbol]++;
    }
    for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++)
        if (count[symbol] && count[symbol] == in->key.count[symbol] && is_unusual(in, symbol)) {
            exclusive++;
            words += count_characters(span_of(in->symbols.names[symbol])) > 1;
        }
    bool is_numbered = in->separator && kinds == tiles && tiles >= FEWEST_LABELS && exclusive >= 2;
    return (edge_survey){.label_score = exclusive + words, .is_numbered = is_numbered};
}

/* Finds a list of numbers above or below a picture, or returns NULL. The list counts only if the
 * other rows have no digit, or have no blank and a different width. */
static const char *find_stray_numbers(const reader *in) {
    span core = in->body, line;
    span stray = {0};
    for (span rest = core;
         take_last_nonblank_line(&in->file, &rest, &line) && is_list_of_numbers(line);) {
        stray = line;
        core = rest;
    }
    for (span rest = core;
         take_nonblank_line(&in->file, &rest, &line) && is_list_of_numbers(line);) {
        stray = line;
        core = rest;
    }
    bool has_row = false, has_digit = false, is_alike = false;
    while (stray.begin && take_nonblank_line(&in->file, &core, &line)) {
        has_row = true;
        is_alike |= count_words(line, PADDING) > 1 || span_size(line) == span_size(stray);
        for (const char *c = line.begin; c < line.end; c++)
            has_digit |= is_digit(*c);
    }
    return has_row && !(has_digit && is_alike) ? stray.begin : NULL;
}

/* Returns whether a blank has '-' beside it and '|' above or below. A path could slip through that
 * corner.
 */
static bool has_blank_crossing(const reader *in) {
    const mb_maze *maze = &in->maze;
    if (!in->key.count['-'] || !in->key.count['|'])
        return false;
    ptrdiff_t down = maze->stride;
    for (uint32_t row = 0; row < maze->rows; row++)
        for (const uint8_t *tile = row_tiles(maze, row), *end = tile + maze->cols; tile < end;
             tile++)
            if (*tile == ' ' && (tile[-1] == '-' || tile[1] == '-') &&
                (tile[-down] == '|' || tile[down] == '|'))
                return true;
    return false;
}

static mb_status check_labels(reader *in) {
    const mb_maze *maze = &in->maze;
    span rest = in->body, top = in->body;
    take_nonblank_line(&in->file, &rest, &top);
    edge_survey names = maze->rows > 1 ? survey_edge(in, maze->cols, 1) : (edge_survey){0};
    if (names.label_score >= 3) {
        in->has_labels = true;
        return BAD_FILE(in, top.begin,
                        "this line looks like column names or a header, not a row of tiles.");
    }
    const char *numbers = in->separator || !in->pads_rows ? NULL : find_stray_numbers(in);
    if (numbers && !is_list_of_numbers(top)) {
        in->no_option_helps = true;
        return BAD_FILE(
            in, numbers,
            "this line looks like a size or a position, below the grid. Delete it, and give any "
            "position with --start or --goal. If it is a row of tiles, pass --skip-lines 0.");
    }
    if (numbers || names.is_numbered) {
        in->has_labels = true;
        in->header_line = top.begin;
    } else if (maze->cols > 1 && survey_edge(in, maze->rows, maze->stride).is_numbered) {
        in->no_option_helps = true;
        return BAD_FILE(in, top.begin,
                        "the first column looks like row labels; save the sheet without it. If it "
                        "holds tiles, pass --skip-lines 0.");
    }
    return MB_OK;
}

mb_status check_tiles(reader *in) {
    if (in->kind != SYMBOLS)
        return MB_OK;
    in->has_blank_crossings = has_blank_crossing(in);
    const char *line_art = name_line_art(in);
    if (line_art && in->settings.tile_size == 0) {
        in->no_option_helps = true;
        return BAD_FILE(in, trim_start(in->body, PADDING "\r\n").begin,
                        "this is %s picture, in which one character may be both a wall and a "
                        "corridor. Redraw it with +--+ walls. If each character is one tile, pass "
                        "--tile-size 1 and name the walls with --wall.",
                        line_art);
    }
    return line_art || says_every_line_is_a_row(&in->settings) ? MB_OK : check_labels(in);
}
