#include "bench/measure/program/excerpt.h"

#include <ctype.h>
#include <jansson.h>
#include <string.h>

enum {
    QUOTED_BYTES = 60,
    LINE_BYTES = 200,
    LAST_LINES = 12,
    FIRST_LINES = 40
};

bool mentions(written_text text, const char *phrase) {
    return memmem(text.bytes, text.size, phrase, strlen(phrase)) != NULL;
}

static bool is_utf8(const char *bytes, size_t size) {
    json_t *string = json_stringn(bytes, size);
    json_decref(string);
    return string != NULL;
}

/* `most` is at most LINE_BYTES. */
static const char *printable(written_text text, size_t most) {
    size_t size = text.size < most ? text.size : most;
    while (size > 0 && size < text.size && (text.bytes[size] & 0xC0) == 0x80)
        size--; /* to the start of the character that was cut */
    bool keeps_non_ascii = is_utf8(text.bytes, size);
    char shown[2 * LINE_BYTES + 1];
    char *next = shown;
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)text.bytes[i];
        if (byte == '\n')
            next = stpcpy(next, "\\n");
        else if (byte == '\t')
            *next++ = ' ';
        else if (byte != '\r')
            *next++ = (char)(isprint(byte) || (byte >= 0x80 && keeps_non_ascii) ? byte : '?');
    }
    *next = '\0';
    return intern_format("%s%s", shown, size < text.size ? "..." : "");
}

static written_text without_blank_end(written_text text) {
    while (text.size > 0 && isspace((unsigned char)text.bytes[text.size - 1]))
        text.size--;
    return text;
}

const char *quote_beginning(written_text text) {
    return intern_format("'%s'", printable(without_blank_end(text), QUOTED_BYTES));
}

/* Takes the last line that is not blank off the text. It is empty if there is none. */
static written_text take_last_line(written_text *text) {
    *text = without_blank_end(*text);
    const char *newline = memrchr(text->bytes, '\n', text->size);
    size_t start = newline ? (size_t)(newline + 1 - text->bytes) : 0;
    written_text line = {.bytes = text->bytes + start, .size = text->size - start};
    text->size = start;
    return line;
}

static written_text take_first_line(written_text *text) {
    const char *newline = memchr(text->bytes, '\n', text->size);
    written_text line = {text->bytes, newline ? (size_t)(newline - text->bytes) : text->size};
    size_t taken = line.size + (newline != NULL);
    *text = (written_text){text->bytes + taken, text->size - taken};
    return line;
}

const char *first_lines(written_text text) {
    text_buffer lines = {0};
    for (int count = 0; count < FIRST_LINES && text.size > 0; count++)
        text_add(&lines, "  %s\n", printable(take_first_line(&text), LINE_BYTES));
    text_add(&lines, "%s", text.size > 0 ? "  ...\n" : "");
    return text_finish(&lines);
}

const char *last_lines(written_text text) {
    text = without_blank_end(text);
    written_text before = text;
    for (int count = 0; count < LAST_LINES; count++)
        take_last_line(&before);
    return first_lines((written_text){text.bytes + before.size, text.size - before.size});
}

/* The rest of the line on which the phrase first stands; or NULL. */
static const char *line_after(written_text text, const char *phrase) {
    const char *found = memmem(text.bytes, text.size, phrase, strlen(phrase));
    if (!found)
        return NULL;
    found += strlen(phrase);
    written_text rest = {found, text.size - (size_t)(found - text.bytes)};
    return printable(take_first_line(&rest), LINE_BYTES);
}

const char *uncaught_exception(written_text text) {
    const char *type = line_after(text, "terminate called after throwing an instance of ");
    const char *what = line_after(text, "  what():  ");
    if (!type)
        type = line_after(text, " uncaught exception of type "); /* libc++ */
    if (!type)
        return NULL;
    return intern_format("an uncaught exception of type %s%s%s", type, what ? ": " : "",
                         what ? what : "");
}

/* A report's frames, and the source lines that it shows, are indented. */
static bool names_an_error(written_text line) {
    static const char *const signs[] = {"Error", "error", "Exception", "panic:", "panicked at"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (!isspace((unsigned char)*line.bytes) && mentions(line, signs[i]))
            return true;
    return false;
}

const char *telling_line(written_text text) {
    if (uncaught_exception(text))
        return uncaught_exception(text);
    written_text last = take_last_line(&text);
    for (written_text line = last; line.size > 0; line = take_last_line(&text))
        if (names_an_error(line))
            return printable(line, LINE_BYTES);
    return printable(last, LINE_BYTES);
}
