/* Reads an array pasted from a program: C, Java, Python, NumPy or JSON.
 *
 * A row is an innermost pair of brackets, or a string of several characters. In an array with no
 * inner brackets, a row is a line. Comments, and whatever comes before the data, are passed over.
 */
#include "src/formats/reader.h"
#include "src/number.h"

#define BLANKS " \t\r\n"
#define NO_BREAK_SPACE "\xC2\xA0" /* code copied from a web page is indented with it */

static void skip_line(const reader *in, span *rest) {
    const char *newline = span_find(*rest, in->file.newline);
    rest->begin = newline ? newline : rest->end;
}

/* A '#' with a separator or a bracket after it is a tile, and any other opens a comment. */
static bool is_hash_comment(span rest) {
    if (!span_starts(rest, "#"))
        return false;
    span after = trim_start((span){rest.begin + 1, rest.end}, " \t");
    return span_size(after) > 0 && !is_one_of(*after.begin, ",]}");
}

static void skip_blanks_and_comments(const reader *in, span *rest) {
    for (;;) {
        *rest = trim_start(*rest, BLANKS ",\\");
        if (span_starts(*rest, NO_BREAK_SPACE)) {
            rest->begin += strlen(NO_BREAK_SPACE);
        } else if (span_starts(*rest, "//") || is_hash_comment(*rest)) {
            skip_line(in, rest);
        } else if (span_starts(*rest, "/*")) {
            const char *close = memmem(rest->begin + 2, span_size(*rest) - 2, "*/", 2);
            rest->begin = close ? close + 2 : rest->end;
        } else {
            return;
        }
    }
}

static bool next_is(span rest, const char *set) {
    return rest.begin < rest.end && is_one_of(*rest.begin, set);
}

/* Finds the bracket that opens the data: the first with a bracket or a string inside it, or else
 * the first with several elements. The brackets of a declaration, as in maze[5][5], have neither.
 */
static const char *find_data(const reader *in, span rest) {
    const char *flat = NULL;
    for (skip_blanks_and_comments(in, &rest); rest.begin < rest.end;
         skip_blanks_and_comments(in, &rest)) {
        const char *at = rest.begin++;
        if (!is_one_of(*at, "[{"))
            continue;
        skip_blanks_and_comments(in, &rest);
        if (next_is(rest, "[{\"'"))
            return at;
        if (next_is(rest, "]}"))
            continue;
        span after = rest;
        take_word(&after, BLANKS ",[]{}");
        if (!flat && next_is(after, BLANKS ",") && !next_is(trim_start(after, BLANKS), "]"))
            flat = at;
    }
    return flat;
}

bool is_array(const reader *in) {
    if (in->options.wall && strpbrk(in->options.wall, "[]{}"))
        return false;
    return (span_find(in->text, '[') || span_find(in->text, '{')) && find_data(in, in->text);
}

typedef struct {
    span rest;
    const char *row_start;   /* NULL between rows */
    size_t depth, row_depth; /* of brackets: here, and round the latest row */
    bool has_closed_grid;    /* the bracket round the rows has closed */
    bool is_nested;
} cursor;

static void close_row(reader *in, cursor *at) {
    if (at->row_start)
        end_row(in, at->row_start);
    at->row_start = NULL;
}

/* Takes a run of evenly spaced single digits, as in "0, 1, 1", except for the last digit. Large
 * arrays consist of little else. */
static void take_digits(reader *in, span *rest) {
    const char *first = rest->begin, *at = first;
    size_t pitch = span_size(*rest) > 2 && first[2] == ' ' ? 3 : 2;
    while ((size_t)(rest->end - at) > pitch && is_digit(at[0]) && at[1] == ',' &&
           (pitch == 2 || at[2] == ' ') && is_digit(at[pitch]))
        at += pitch;
    put_spaced(in, first, (size_t)(at - first) / pitch, pitch);
    rest->begin = at;
}

static mb_status take_element(reader *in, cursor *at) {
    if (!at->row_start) {
        if (at->has_closed_grid)
            return BAD_FILE(in, at->rest.begin,
                            "this file holds several mazes, or an array of three dimensions: "
                            "another grid begins here. Keep one grid in a file.");
        at->row_start = at->rest.begin;
        at->row_depth = at->depth;
    }
    take_digits(in, &at->rest);
    const char *begin = at->rest.begin;
    if (!next_is(at->rest, "\"'")) {
        put_symbol(in, take_word(&at->rest, BLANKS ",;[]{}/"));
        return MB_OK;
    }
    const char *close = span_find((span){begin + 1, at->rest.end}, *begin);
    if (!close || close == begin + 1)
        return BAD_FILE(in, begin, "this string is %s", close ? "empty" : "never closed");
    at->rest.begin = close + 1;
    if (next_is(trim_start(at->rest, " "), ":")) {
        in->is_json = *begin == '"' && next_is(trim_start(in->file.all, BLANKS), "[{");
        return BAD_FILE(in, begin,
                        "this is a JSON object, not a bare array of tiles. Keep such an array "
                        "alone, and give the rest with --start and --goal.");
    }
    span string = {begin + 1, close};
    put_characters(in, string);
    if (count_characters(string) > 1)
        close_row(in, at);
    return MB_OK;
}

static mb_status take_token(reader *in, cursor *at) {
    if (next_is(at->rest, "/"))
        return BAD_FILE(in, at->rest.begin, "a stray '/' in the array");
    if (!next_is(at->rest, "[{]};"))
        return take_element(in, at);
    close_row(in, at);
    at->depth += next_is(at->rest, "[{");
    at->depth -= next_is(at->rest, "]}");
    /* Two levels out from a row's elements, both the row and the grid have closed. */
    at->has_closed_grid |= at->depth + 2 <= at->row_depth;
    at->is_nested |= at->depth > 1;
    at->rest.begin++;
    return MB_OK;
}

static mb_status check_tail(reader *in, span rest) {
    for (skip_blanks_and_comments(in, &rest); next_is(rest, ");");
         skip_blanks_and_comments(in, &rest))
        rest.begin++;
    if (span_starts(rest, "dtype")) {
        skip_line(in, &rest);
        skip_blanks_and_comments(in, &rest);
    }
    if (rest.begin < rest.end)
        return BAD_FILE(in, rest.begin,
                        "more text follows the array, or the file holds several mazes; keep one "
                        "array alone, and give the rest with --start and --goal");
    return MB_OK;
}

static mb_status scan_array(reader *in) {
    cursor at = {.rest = in->body};
    mb_status status = MB_OK;
    do {
        status = take_token(in, &at);
        const char *gap = at.rest.begin;
        skip_blanks_and_comments(in, &at.rest);
        if (!at.is_nested && span_find((span){gap, at.rest.begin}, in->file.newline))
            close_row(in, &at);
        /* Rows may also follow each other with no brackets round them all. */
    } while (status == MB_OK && at.rest.begin < at.rest.end &&
             (at.depth > 0 || next_is(at.rest, "[{")));
    if (status == MB_OK && at.depth > 0)
        return BAD_FILE(in, in->body.begin, "this bracket is never closed; the array is cut short");
    return status == MB_OK ? check_tail(in, at.rest) : status;
}

/* Takes "[N]" off the end of a declaration. Returns 0 if it is not there, or N is not a number. */
static uint64_t take_dimension(span *declaration) {
    span text = trim_end(*declaration, BLANKS "=");
    const char *open = memrchr(text.begin, '[', span_size(text));
    uint64_t value;
    if (!open || text.end[-1] != ']' ||
        !parse_whole(open + 1, (size_t)(text.end - open - 2), &value))
        return 0;
    declaration->end = open;
    return value;
}

/* Refuses an array whose size differs from its declaration. A compiler would pad or reshape the
 * array, but the reader does not guess. */
static mb_status check_declared_size(reader *in) {
    span declaration = {in->text.begin, in->body.begin};
    uint64_t cols = take_dimension(&declaration), rows = take_dimension(&declaration);
    bool has_strings =
        span_find(in->body, '"') != NULL; /* strings are declared with room for a terminator */
    if (rows && (rows != in->rows || (cols != in->cols && !has_strings)))
        return BAD_FILE(in, declaration.end,
                        "the array is declared %zux%zu, but holds %zux%zu; correct the declaration "
                        "if the array is whole",
                        (size_t)rows, (size_t)cols, in->rows, in->cols);
    return MB_OK;
}

mb_status measure_array(reader *in) {
    in->format = "an array from a program";
    in->scan = scan_array;
    in->body = (span){find_data(in, in->text), in->text.end};
    mb_status status = measure_grid(in);
    return status == MB_OK ? check_declared_size(in) : status;
}
