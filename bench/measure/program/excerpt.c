/* This file cuts excerpts from a program's text, and makes them safe to show. */
#include "bench/measure/program/excerpt.h"

#include <ctype.h>
#include <jansson.h>
#include <string.h>

#define BLANKS " \t\n\v\f\r"

enum {
    QUOTED_BYTES = 60,
    LINE_BYTES = 200,
    LAST_LINES = 12,
    FIRST_LINES = 40
};

static bool is_utf8(const char *bytes, size_t size) {
    json_t *string = json_stringn(bytes, size);
    json_decref(string);
    return string != NULL;
}

/* A newline is shown as two characters, and "..." may follow. */
typedef struct {
    char text[2 * (size_t)LINE_BYTES + sizeof "..."];
} printable_line;

/* Returns up to `most` bytes of the text, made safe to show. `most` is at most LINE_BYTES. */
static printable_line make_printable(span text, size_t most) {
    size_t size = span_size(text) < most ? span_size(text) : most;
    while (size > 0 && size < span_size(text) && (text.begin[size] & 0xC0) == 0x80)
        size--; /* to the start of the character that was cut */
    bool keeps_non_ascii = is_utf8(text.begin, size);
    printable_line shown;
    char *next = shown.text;
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)text.begin[i];
        if (byte == '\n')
            next = stpcpy(next, "\\n");
        else if (byte == '\t')
            *next++ = ' ';
        else if (byte != '\r')
            *next++ = (char)(isprint(byte) || (byte >= 0x80 && keeps_non_ascii) ? byte : '?');
    }
    stpcpy(next, size < span_size(text) ? "..." : "");
    return shown;
}

static const char *printable(span text, size_t most) {
    printable_line shown = make_printable(text, most);
    return intern(shown.text);
}

const char *quote_beginning(span text) {
    return intern_format("'%s'", printable(trim_end(text, BLANKS), QUOTED_BYTES));
}

/* Removes the last line that is not blank from the text, and returns that line. The line is empty
 * if the whole text is blank. */
static span take_last_line(span *text) {
    span line = trim_end(*text, BLANKS);
    const char *newline = memrchr(line.begin, '\n', span_size(line));
    text->end = line.begin = newline ? newline + 1 : line.begin;
    return line;
}

static span take_first_line(span *text) {
    span line = *text;
    take_line(&(text_file){.newline = '\n'}, text, &line);
    return line;
}

char *first_lines(span text) {
    text_buffer lines = {0};
    for (int count = 0; count < FIRST_LINES && span_size(text) > 0; count++) {
        printable_line line = make_printable(take_first_line(&text), LINE_BYTES);
        text_add(&lines, "  %s\n", line.text);
    }
    text_add(&lines, "%s", span_size(text) > 0 ? "  ...\n" : "");
    return lines.bytes;
}

char *last_lines(span text) {
    text = trim_end(text, BLANKS);
    span before = text;
    for (int count = 0; count < LAST_LINES; count++)
        take_last_line(&before);
    return first_lines((span){before.end, text.end});
}

/* Returns the rest of the line after the phrase's first occurrence, or NULL if there is none. */
static const char *line_after(span text, const char *phrase) {
    const char *found = memmem(text.begin, span_size(text), phrase, strlen(phrase));
    if (!found)
        return NULL;
    span rest = {found + strlen(phrase), text.end};
    return printable(take_first_line(&rest), LINE_BYTES);
}

const char *uncaught_exception(span text) {
    const char *type = line_after(text, "terminate called after throwing an instance of ");
    const char *what = line_after(text, "  what():  ");
    if (!type)
        type = line_after(text, " uncaught exception of type "); /* libc++ */
    if (!type)
        return NULL;
    return intern_format("an uncaught exception of type %s%s%s", type, what ? ": " : "",
                         what ? what : "");
}

/* An indented line does not count, because a report indents its frames and quoted source lines. */
static bool names_an_error(span line) {
    static const char *const signs[] = {"Error",  "error",       "Exception",
                                        "panic:", "panicked at", "Sanitizer: "};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (!isspace((unsigned char)*line.begin) && mentions(line, signs[i]))
            return true;
    return false;
}

const char *error_line(span text) {
    if (uncaught_exception(text))
        return uncaught_exception(text);
    span last = take_last_line(&text);
    for (span line = last; span_size(line) > 0; line = take_last_line(&text))
        if (names_an_error(line))
            return printable(line, LINE_BYTES);
    return printable(last, LINE_BYTES);
}
