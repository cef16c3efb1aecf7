/* Reads rows with one symbol per tile. In a "matrix" the tiles are separated, and in a "picture"
 * they are not.
 *
 * A file that has no symbol for floor writes floor as blanks: spaces in a picture, and empty cells
 * in a spreadsheet. The grid is then the bounding box of the symbols, and a blank row inside that
 * box is floor. Blanks outside the box are the margin, which --keep-margin makes floor too. */
#include "src/formats/meaning.h"

static span trim_row(span line) {
    return trim_end(line, PADDING);
}

static bool has_floor_symbol(const reader *in) {
    span previous = span_of("");
    for (span rest = in->body, line; take_nonblank_line(&in->file, &rest, &line);)
        for (span row = trim_row(line); row.begin < row.end;) {
            span symbol = take_symbol(&row, in->separator);
            bool is_repeat =
                span_size(symbol) == span_size(previous) && span_holds(previous, symbol);
            if (is_repeat || is_all(symbol, " "))
                continue;
            if (is_floor_symbol(in, symbol))
                return true;
            previous = symbol;
        }
    return false;
}

/* Returns the whole lines from the first row to the last. A line above or below the symbols belongs
 * to the margin if it holds the character `blank`. */
static span find_rows(reader *in, char blank) {
    span body = in->body, rows = trim(body, PADDING "\r\n");
    if (span_size(rows) == 0)
        return rows;
    if (in->pads_rows && in->settings.keeps_margin) {
        const char *first = span_find((span){body.begin, rows.begin}, blank);
        const char *last = memrchr(rows.end, blank, (size_t)(body.end - rows.end));
        rows = (span){first ? first : rows.begin, last ? last : rows.end};
    }
    const char *before = memrchr(body.begin, in->file.newline, (size_t)(rows.begin - body.begin));
    const char *after = span_find((span){rows.end, body.end}, in->file.newline);
    rows = (span){before ? before + 1 : body.begin, after ? after : body.end};
    if (in->pads_rows && in->pass == FILLING)
        in->has_margin = span_find((span){body.begin, rows.begin}, blank) ||
                         span_find((span){rows.end, body.end}, blank);
    return rows;
}

static mb_status refuse_empty_field(reader *in, const char *at) {
    bool is_corner = in->row == 0 && in->col == 0;
    in->no_option_helps = is_corner;
    return BAD_FILE(in, at, "an empty field, in a sheet that has a symbol for floor. %s",
                    is_corner
                        ? "If the rows and columns have labels, save the sheet without them."
                        : "Give every tile a symbol, or name that one as a wall with --wall.");
}

static mb_status put_fields(reader *in, span row) {
    while (row.begin < row.end) {
        span field = take_field(&row, in->separator);
        span symbol = field_symbol(field);
        if (span_size(symbol) > 0)
            put_symbol(in, symbol);
        else if (in->blank_is_floor || span_find(field, ' '))
            put_tile(in, ' ', field.begin);
        else
            return refuse_empty_field(in, field.begin);
    }
    return MB_OK;
}

static mb_status put_separated(reader *in, span row) {
    size_t pitch = even_pitch(row, in->separator);
    if (pitch > 0)
        put_spaced(in, row.begin, span_size(row) / pitch + 1, pitch);
    else if (in->separator != ' ')
        return put_fields(in, row);
    else
        for (span word; span_size(word = take_word(&row, " \t")) > 0;)
            put_symbol(in, word);
    return MB_OK;
}

/* Blanks after a row's last symbol are floor, as far as the grid reaches. The rest are margin. */
static void put_trailing_blanks(reader *in, const char *at, size_t count) {
    if (in->pass == MEASURING) {
        in->col += in->settings.keeps_margin ? count : 0;
        return;
    }
    for (; in->col < in->cols && count > 0; count--)
        put_tile(in, ' ', at);
    in->has_margin |= count > 0;
}

static size_t count_byte(span text, char byte) {
    size_t count = 0;
    for (const char *c = text.begin; c < text.end; c++)
        count += *c == byte;
    return count;
}

static size_t count_empty_columns(const reader *in) {
    const char separator[] = {in->separator, '\0'};
    size_t fewest = SIZE_MAX;
    for (span rest = in->body, line; fewest > 0 && take_nonblank_line(&in->file, &rest, &line);) {
        size_t empty = span_size(line) - span_size(trim_start(line, separator));
        fewest = empty < fewest ? empty : fewest;
    }
    return fewest;
}

/* Scans a matrix. In a spreadsheet's matrix, empty cells are floor, so rows may be short. */
static mb_status scan_matrix(reader *in) {
    bool is_spreadsheet = in->pads_rows;
    size_t margin = is_spreadsheet && !in->settings.keeps_margin ? count_empty_columns(in) : 0;
    span rest = find_rows(in, in->separator);
    if (is_spreadsheet && in->settings.keeps_margin && in->pass == FILLING)
        append_text(in->remarks, sizeof in->remarks, "; empty cells at its edge are floor");
    if (margin > 0 && in->pass == FILLING) {
        in->has_margin = true;
        append_text(in->remarks, sizeof in->remarks,
                    "; positions count from column %zu, the first with a symbol", margin + 1);
    }
    for (span line; take_line(&in->file, &rest, &line);) {
        span row = trim_row(line);
        size_t empty_cells =
            is_spreadsheet ? count_byte((span){row.end, line.end}, in->separator) : 0;
        bool is_blank = span_size(row) == 0;
        if (is_blank && empty_cells == 0) {
            in->has_blank_line_between_rows = true;
            continue;
        }
        for (size_t i = 0; i < margin; i++)
            take_field(&row, in->separator);
        if ((is_spreadsheet ? put_fields(in, row) : put_separated(in, row)) != MB_OK)
            return MB_ERROR_INPUT;
        put_trailing_blanks(in, row.end, empty_cells + is_blank);
        end_row(in, line.begin);
    }
    return MB_OK;
}

/* The facts that decide whether a picture's blank line is a row. */
typedef struct {
    size_t width; /* in characters; 0 until the picture is surveyed */
    bool spaces_are_floor, is_double_spaced;
} picture_shape;

static picture_shape survey_picture(const reader *in) {
    picture_shape picture = {0};
    size_t rows = 0, rows_after_gap = 0;
    bool follows_gap = false;
    for (span rest = in->body, line; take_line(&in->file, &rest, &line);) {
        span row = trim_row(line);
        size_t width = count_characters(row);
        picture.width = width > picture.width ? width : picture.width;
        picture.spaces_are_floor |= span_find(row, ' ') != NULL;
        rows_after_gap += width > 0 && rows > 0 && follows_gap;
        rows += width > 0;
        follows_gap = width == 0;
    }
    picture.spaces_are_floor = picture.spaces_are_floor || !has_floor_symbol(in);
    picture.is_double_spaced = rows > 2 && rows_after_gap == rows - 1;
    return picture;
}

/* Returns whether a blank line is a row of floor. An empty line may be a row whose spaces were
 * trimmed, which only the user can tell, so it is recorded as a doubt. */
static bool is_floor_row(reader *in, span blank, picture_shape *picture) {
    if (picture->width == 0)
        *picture = survey_picture(in);
    if (!picture->spaces_are_floor || span_find(blank, '\t'))
        return false;
    size_t spaces = count_byte(blank, ' ');
    if (spaces >= picture->width || in->settings.short_rows == SHORT_ROWS_OPEN)
        return true;
    if (picture->is_double_spaced)
        return false;
    if (spaces == 0 && in->pass == FILLING && !in->empty_line)
        in->empty_line = blank.begin;
    return spaces > 0;
}

/* A spreadsheet or a program may put a picture's rows in quotes. */
static span unquote_row(const reader *in, span line) {
    span row = trim_row(line);
    bool is_quoted = span_size(row) > 2 && row.begin[0] == '"' && row.end[-1] == '"';
    if (!is_quoted || is_known_symbol(in, span_of("\"")))
        return line;
    return (span){row.begin + 1, row.end - 1};
}

static void put_picture_row(reader *in, span line) {
    line = unquote_row(in, line);
    span row = trim_row(line), tail = {row.end, line.end};
    size_t spaces = span_size(tail) - span_size(trim_start(tail, " "));
    if (in->is_spaced_out) {
        spaces = (spaces + (span_size(row) == 0)) / 2;
        for (; row.begin < row.end; row.begin += span_starts(row, " "))
            put_symbol(in, take_character(&row));
    } else if (in->pass == MEASURING) {
        in->col = count_characters(row);
    } else {
        put_characters(in, row);
    }
    put_trailing_blanks(in, tail.begin, spaces);
}

static mb_status scan_picture(reader *in) {
    picture_shape picture = {0};
    for (span rest = find_rows(in, ' '), line; take_line(&in->file, &rest, &line);) {
        if (is_all(line, PADDING) && !is_floor_row(in, line, &picture)) {
            in->has_blank_line_between_rows = true;
            continue;
        }
        put_picture_row(in, line);
        end_row(in, line.begin);
    }
    if (in->has_margin && in->pass == FILLING)
        in->has_margin = survey_picture(in).spaces_are_floor;
    return MB_OK;
}

/* Returns whether every second character is a space, under a top row that is mostly wall: "# # #
 * #". */
static bool is_spaced_out(const reader *in) {
    span rest = in->body, line;
    if (!take_nonblank_line(&in->file, &rest, &line))
        return false;
    size_t symbols = count_words(line, PADDING), width = count_tiles(line, 0);
    if (symbols < 3 || 3 * symbols < width)
        return false;
    do {
        for (span row = trim_row(line); row.begin < row.end;) {
            take_character(&row);
            if (row.begin < row.end && *row.begin++ != ' ')
                return false;
        }
    } while (take_nonblank_line(&in->file, &rest, &line));
    return true;
}

/* Where no symbol is floor, a run of spaces is more than a separator. */
static bool has_run_of_spaces(const reader *in) {
    for (span rest = in->body, line; take_nonblank_line(&in->file, &rest, &line);)
        if (span_holds(trim_row(line), span_of("  ")))
            return true;
    return false;
}

static const char *const matrix_names[] = {
    [' '] = "a matrix split by spaces", ['\t'] = "a matrix split by tabs",
    [','] = "a matrix split by commas", [';'] = "a matrix split by semicolons",
    [':'] = "a matrix split by colons", ['|'] = "a matrix split by bars"};

mb_status measure_rows(reader *in, span body) {
    in->kind = SYMBOLS;
    in->body = body;
    in->has_blank_line_between_rows = false;
    in->separator = find_separator(in, body);
    in->blank_is_floor = in->separator && !has_floor_symbol(in);
    bool spaces_may_be_floor = in->separator == ' ' && in->blank_is_floor;
    in->is_spaced_out = spaces_may_be_floor && is_spaced_out(in);
    if (in->separator == 0 || in->is_spaced_out || (spaces_may_be_floor && has_run_of_spaces(in))) {
        in->separator = 0;
        in->scan = scan_picture;
        in->format = in->is_spaced_out ? "a picture with a space between tiles"
                                       : "a picture of one character per tile";
    } else {
        in->scan = scan_matrix;
        in->format = matrix_names[(uint8_t)in->separator];
    }
    in->pads_rows = in->separator == 0 || (in->blank_is_floor && in->separator != ' ');
    return measure_grid(in);
}
