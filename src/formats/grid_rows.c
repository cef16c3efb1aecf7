#include "src/formats/grid_rows.h"

static span trim_row(span line) {
    return trim_end(line, " \t,;");
}

/* Whether a row is single ASCII symbols with one separator between. Most matrices are, and this
 * loop has no branch to stop the compiler from vectorising it. */
static bool alternates(span row, char separator) {
    size_t pairs = span_size(row) / 2;
    uint8_t misfit = span_size(row) % 2 == 0 || (uint8_t)(row.end[-1] - '#') > '~' - '#';
    for (size_t i = 0; i < pairs; i++) {
        char symbol = row.begin[2 * i];
        misfit |= ((uint8_t)(symbol - '#') > '~' - '#') | (symbol == separator) |
                  (row.begin[2 * i + 1] != separator);
    }
    return !misfit;
}

/* Whether a row repeats itself every `pitch` bytes, but for a digit at the start of each. */
static bool repeats_but_for_digits(span row, size_t pitch) {
    size_t changes = 0;
    bool all_digits = true;
    for (const char *c = row.begin + pitch; c < row.end; c++)
        changes += c[0] != *(c - pitch);
    for (size_t i = pitch; i < span_size(row); i += pitch) {
        changes -= row.begin[i] != row.begin[i - pitch];
        all_digits &= is_digit(row.begin[i]);
    }
    return all_digits && changes == 0;
}

/* The bytes from tile to tile, in a row whose tiles can be picked out without parsing; else 0. */
static size_t even_pitch(span row, char separator) {
    if (alternates(row, separator))
        return 2;
    span first = {row.begin, span_find(row, separator)};
    if (!first.end || !is_padded_digit(first))
        return 0;
    size_t pitch = span_size(first) + 1;
    return (span_size(row) + 1) % pitch == 0 && repeats_but_for_digits(row, pitch) ? pitch : 0;
}

static span unquote(span field) {
    if (span_size(field) >= 2 && field.begin[0] == '"' && field.end[-1] == '"')
        return (span){field.begin + 1, field.end - 1};
    return field;
}

/* A separator inside quotes belongs to the field. */
static span take_field(span *rest, char separator) {
    span field = {rest->begin, rest->begin};
    for (bool quoted = false; field.end < rest->end && (quoted || *field.end != separator);
         field.end++)
        quoted ^= *field.end == '"';
    rest->begin = field.end < rest->end ? field.end + 1 : rest->end;
    return field;
}

static mb_status put_fields(reader *in, span row) {
    while (row.begin < row.end) {
        span field = take_field(&row, in->separator);
        span symbol = unquote(trim_end(trim_start(field, " \t"), " \t"));
        if (span_size(symbol) > 0)
            put_symbol(in, symbol);
        else if (span_find(field, ' '))
            put_tile(in, ' ', field.begin);
        else
            return BAD_FILE(in, field.begin,
                            "an empty field; give every tile a symbol, such as 0 for an open one");
    }
    return MB_OK;
}

static mb_status scan_separated(reader *in) {
    mb_status status = MB_OK;
    for (span rest = in->body, line;
         status == MB_OK && take_filled_line(&in->file, &rest, &line);) {
        span row = trim_row(line);
        size_t pitch = even_pitch(row, in->separator);
        if (pitch > 0)
            put_spaced(in, row.begin, span_size(row) / pitch + 1, pitch);
        else if (in->separator != ' ')
            status = put_fields(in, row);
        else
            for (span word; span_size(word = take_word(&row, " \t")) > 0;)
                put_symbol(in, word);
        if (status == MB_OK)
            end_row(in, line.begin);
    }
    return status;
}

/* Spaces after a row's last symbol are open tiles, as far as the picture reaches. */
static void put_trailing_spaces(reader *in, span tail) {
    for (; in->pass != MEASURING && in->col < in->cols && span_starts(tail, " "); tail.begin++)
        put_tile(in, ' ', tail.begin);
}

/* Where spaces are the open tiles, a full line of them between rows is a row, not a blank line. */
static size_t open_row_width(const reader *in) {
    size_t width = 0;
    bool has_spaces = false;
    for (span rest = in->body, line; take_filled_line(&in->file, &rest, &line);) {
        size_t characters = count_characters(trim_row(line));
        width = characters > width ? characters : width;
        has_spaces |= span_find(trim_row(line), ' ') != NULL;
    }
    return has_spaces ? width : SIZE_MAX;
}

static mb_status scan_packed(reader *in) {
    const char *last_row_end = trim_end(in->body, " \t,;\r\n").end;
    size_t open_width = 0; /* found on first need */
    for (span rest = in->body, line;
         rest.begin < last_row_end && take_line(&in->file, &rest, &line);) {
        span row = trim_row(line);
        if (span_size(row) == 0) {
            if (in->row == 0 || span_size(line) == 0 || span_size(trim_end(line, " ")) > 0)
                continue;
            open_width = open_width ? open_width : open_row_width(in);
            if (span_size(line) < open_width)
                continue;
        }
        if (in->pass == MEASURING)
            in->col = count_characters(row);
        else
            put_characters(in, row);
        put_trailing_spaces(in, (span){row.end, line.end});
        end_row(in, line.begin);
    }
    return MB_OK;
}

/* A number alone on its line could as well be packed digits, unless it is written like 1.0. */
static bool is_lone_number(span word) {
    return span_size(word) >= 3 && word.begin[1] == '.' && word.begin[2] == '0' && is_number(word);
}

static bool spaces_separate(const text_file *file, span body) {
    bool evidence = false;
    for (span line; take_filled_line(file, &body, &line);) {
        span row = trim_start(trim_row(line), " \t");
        bool alone = !span_find(row, ' ') && !span_find(row, '\t');
        evidence |= !alone || is_lone_number(row);
        if (even_pitch(row, ' ') > 0)
            continue;
        for (span word; span_size(word = take_word(&row, " \t")) > 0;)
            if (!(alone ? is_lone_number(word) : is_number(word)) && count_characters(word) > 1)
                return false;
    }
    return evidence;
}

/* Goes by the last row, because the first may be a title. */
static char find_separator(const reader *in) {
    span last = {in->body.begin, in->body.begin};
    for (span rest = in->body, line; take_filled_line(&in->file, &rest, &line);)
        last = trim_start(trim_row(line), " \t");
    for (const char *candidate = ";\t,"; *candidate; candidate++)
        if (span_find(last, *candidate) &&
            !(in->options.wall && strchr(in->options.wall, *candidate)))
            return *candidate;
    return spaces_separate(&in->file, in->body) ? ' ' : 0;
}

static const char *name_format(char separator) {
    switch (separator) {
    case ' ':
        return "a matrix split by spaces";
    case '\t':
        return "a matrix split by tabs";
    case ',':
        return "a matrix split by commas";
    case ';':
        return "a matrix split by semicolons";
    default:
        return "a picture of one character a tile";
    }
}

mb_status measure_rows(reader *in, span body) {
    in->body = body;
    in->separator = find_separator(in);
    in->scan = in->separator ? scan_separated : scan_packed;
    in->pads_rows = !in->separator;
    in->format = name_format(in->separator);
    return measure_grid(in);
}
