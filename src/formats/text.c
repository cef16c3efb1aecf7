/* Splits text into lines, words and characters, and finds the line and column of an error. */
#include "src/formats/text.h"

#include "src/number.h"

#define JOINER "\xE2\x80\x8D" /* U+200D */
#define KEYCAP "\xE2\x83\xA3" /* U+20E3 */

/* The skin tones are U+1F3FB to U+1F3FF. */
static bool starts_with_skin_tone(span text) {
    return span_size(text) >= 4 && span_starts(text, "\xF0\x9F\x8F") &&
           (uint8_t)text.begin[3] >= 0xBB;
}

void take_emoji_parts(span *rest) {
    while (starts_with_selector(*rest) || starts_with_skin_tone(*rest) ||
           span_starts(*rest, KEYCAP) || span_starts(*rest, JOINER))
        if (span_is(take_code_point(rest), JOINER) && rest->begin < rest->end)
            take_code_point(rest);
}

size_t count_characters(span text) {
    /* In most text, each byte but a continuation byte begins a character. This loop has no branch,
     * so it is vectorised. A stray continuation byte or an emoji needs take_character. */
    size_t count = span_size(text) > 0;
    uint8_t is_unusual = count > 0 && (*text.begin & 0xC0) == 0x80;
    for (size_t i = 1; i < span_size(text); i++) {
        uint8_t continues = (text.begin[i] & 0xC0) == 0x80;
        count += !continues;
        is_unusual |= continues & ((uint8_t)text.begin[i - 1] < 0x80);
        is_unusual |= may_be_emoji_part(text.begin[i]);
    }
    if (!is_unusual)
        return count;
    for (count = 0; text.begin < text.end; count++)
        take_character(&text);
    return count;
}

text_file open_text(const void *bytes, size_t size) {
    span all = {bytes, (const char *)bytes + size};
    /* These three bytes are the byte-order mark. */
    if (span_starts(all, "\xEF\xBB\xBF"))
        all.begin += 3;
    return (text_file){.all = all, .newline = span_find(all, '\n') ? '\n' : '\r'};
}

bool take_line(const text_file *file, span *rest, span *line) {
    if (rest->begin == rest->end)
        return false;
    const char *newline = span_find(*rest, file->newline);
    *line = trim_end((span){rest->begin, newline ? newline : rest->end}, "\r");
    rest->begin = newline ? newline + 1 : rest->end;
    return true;
}

bool take_nonblank_line(const text_file *file, span *rest, span *line) {
    while (take_line(file, rest, line))
        if (!is_all(*line, PADDING))
            return true;
    return false;
}

bool take_last_nonblank_line(const text_file *file, span *rest, span *line) {
    span filled = trim_end(*rest, PADDING "\r\n");
    if (span_size(filled) == 0)
        return false;
    const char *newline = memrchr(filled.begin, file->newline, span_size(filled));
    span from_line = {newline ? newline + 1 : rest->begin, rest->end};
    rest->end = from_line.begin;
    return take_line(file, &from_line, line);
}

size_t count_words(span text, const char *separators) {
    size_t count = 0;
    while (span_size(take_word(&text, separators)) > 0)
        count++;
    return count;
}

size_t read_numbers(span line, uint64_t *numbers, size_t most) {
    size_t count = 0;
    for (span word; span_size(word = take_word(&line, PADDING "\"")) > 0; count++)
        if (count == most || !parse_whole(word.begin, span_size(word), &numbers[count]))
            return 0;
    return count;
}

bool is_list_of_numbers(span line) {
    uint64_t numbers[8];
    return read_numbers(line, numbers, COUNT_OF(numbers)) >= 2;
}

/* Returns the number of the line that holds `at`, and sets `before` to the part of that line before
 * `at`. */
static size_t find_line(const text_file *file, const char *at, span *before) {
    size_t line = 1;
    *before = (span){file->all.begin, at};
    for (const char *newline; (newline = span_find(*before, file->newline)); line++)
        before->begin = newline + 1;
    return line;
}

size_t line_number(const text_file *file, const char *at) {
    span before;
    return find_line(file, at, &before);
}

void point_at(const text_file *file, const char *at, mb_error *error) {
    if (!error || !at)
        return;
    span before;
    error->line = find_line(file, at, &before);
    error->column = count_characters(before) + 1;
}
