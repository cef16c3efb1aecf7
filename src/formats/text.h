/* Slices of a text file: lines, characters, and errors that point into it. */
#ifndef SRC_FORMATS_TEXT_H
#define SRC_FORMATS_TEXT_H

#include "src/fail.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* What may follow a row, or fill a blank line, as editors and spreadsheets save it. */
#define PADDING " \t,;"

typedef struct {
    const char *begin, *end;
} span;

typedef struct {
    span all;     /* after any byte-order mark */
    char newline; /* '\n', or '\r' in a file that has no '\n' */
} text_file;

static inline size_t span_size(span text) {
    return (size_t)(text.end - text.begin);
}

static inline span span_of(const char *string) {
    return (span){string, string + strlen(string)};
}

static inline bool span_starts(span text, const char *prefix) {
    return span_size(text) >= strlen(prefix) && memcmp(text.begin, prefix, strlen(prefix)) == 0;
}

static inline bool span_is(span text, const char *string) {
    return span_size(text) == strlen(string) && span_starts(text, string);
}

static inline const char *span_find(span text, char c) {
    return memchr(text.begin, c, span_size(text));
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_printable(char c) {
    return (uint8_t)(c - ' ') <= '~' - ' ';
}

static inline bool is_one_of(char c, const char *set) {
    for (; *set; set++)
        if (c == *set)
            return true;
    return false;
}

static inline span trim_start(span text, const char *set) {
    while (text.begin < text.end && is_one_of(*text.begin, set))
        text.begin++;
    return text;
}

static inline span trim_end(span text, const char *set) {
    while (text.begin < text.end && is_one_of(text.end[-1], set))
        text.end--;
    return text;
}

static inline span trim(span text, const char *set) {
    return trim_end(trim_start(text, set), set);
}

/* Returns whether a text holds nothing but characters of the set. */
static inline bool is_all(span text, const char *set) {
    return span_size(trim_end(text, set)) == 0;
}

static inline bool span_holds(span text, span part) {
    return memmem(text.begin, span_size(text), part.begin, span_size(part)) != NULL;
}

/* Takes the next run of characters that are not `separators`; empty if there is none. */
static inline span take_word(span *rest, const char *separators) {
    *rest = trim_start(*rest, separators);
    const char *begin = rest->begin;
    while (rest->begin < rest->end && !is_one_of(*rest->begin, separators))
        rest->begin++;
    return (span){begin, rest->begin};
}

/* Takes a field and the separator after it. A separator inside quotes belongs to the field. */
static inline span take_field(span *rest, char separator) {
    span field = {rest->begin, rest->begin};
    for (bool quoted = false; field.end < rest->end && (quoted || *field.end != separator);
         field.end++)
        quoted ^= *field.end == '"';
    rest->begin = field.end < rest->end ? field.end + 1 : rest->end;
    return field;
}

/* Returns a field without its blanks and quotes. */
static inline span field_symbol(span field) {
    span symbol = trim(field, " \t");
    if (span_size(symbol) >= 2 && symbol.begin[0] == '"' && symbol.end[-1] == '"')
        return (span){symbol.begin + 1, symbol.end - 1};
    return symbol;
}

/* Takes one UTF-8 code point from a text that is not empty. */
static inline span take_code_point(span *rest) {
    const char *begin = rest->begin++;
    while ((*begin & 0xC0) == 0xC0 && rest->begin < rest->end && (*rest->begin & 0xC0) == 0x80)
        rest->begin++;
    return (span){begin, rest->begin};
}

/* Returns whether the text starts with U+FE0E or U+FE0F, which only choose how the code point
 * before them is drawn. */
static inline bool starts_with_selector(span text) {
    return span_starts(text, "\xEF\xB8\x8E") || span_starts(text, "\xEF\xB8\x8F");
}

/* Rules out most characters quickly: the third byte of a selector, a skin tone or a joiner is 0x8D,
 * 0x8E or 0x8F. */
static inline bool may_be_emoji_part(char third_byte) {
    return (uint8_t)(third_byte - '\x8D') < 3;
}

/* Takes what belongs to the emoji before it: selectors, a keycap, a skin tone and joined parts. */
void take_emoji_parts(span *rest);

/* Takes what shows as one character from a text that is not empty. */
static inline span take_character(span *rest) {
    const char *begin = take_code_point(rest).begin;
    if (span_size(*rest) >= 3 && may_be_emoji_part(rest->begin[2]))
        take_emoji_parts(rest);
    return (span){begin, rest->begin};
}

size_t count_characters(span text);

text_file open_text(const void *bytes, size_t size);

/* Takes the next line, without its ending. Returns false at the end of the text. */
bool take_line(const text_file *file, span *rest, span *line);

/* Takes the next line that holds more than spaces and separators. */
bool take_nonblank_line(const text_file *file, span *rest, span *line);

/* Takes the last line that is not blank from the end of the text. */
bool take_last_nonblank_line(const text_file *file, span *rest, span *line);

/* Counts the runs of characters that are not `separators`. */
size_t count_words(span text, const char *separators);

/* Reads a line of up to `most` whole numbers. Returns how many, or 0 if it holds anything else. */
size_t read_numbers(span line, uint64_t *numbers, size_t most);

/* Returns whether a line is two or more whole numbers, and few enough for a header. */
bool is_list_of_numbers(span line);

size_t line_number(const text_file *file, const char *at);

/* Gives an error the line and column of a place in the file, unless that is NULL. */
void point_at(const text_file *file, const char *at, mb_error *error);

#define BAD_TEXT(file, at, error, ...)                                                             \
    (describe_error(error, __VA_ARGS__), point_at(file, at, error), MB_ERROR_INPUT)

/* Expands to the arguments for "%.*s", cut to a length that suits a message. */
#define QUOTED(text) (int)(span_size(text) < 40 ? span_size(text) : 40), (text).begin

#endif
