#include "src/formats/text.h"

#include "src/number.h"

size_t count_characters(span text) {
    /* Unless a continuation byte strays, this is the count of all other bytes. Each stray is a
     * character to take_character, and the two must agree. */
    size_t count = span_size(text) > 0;
    uint8_t strays = count > 0 && (*text.begin & 0xC0) == 0x80;
    for (size_t i = 1; i < span_size(text); i++) {
        uint8_t continues = (text.begin[i] & 0xC0) == 0x80;
        count += !continues;
        strays |= continues & ((uint8_t)text.begin[i - 1] < 0x80);
    }
    if (!strays)
        return count;
    count = 0;
    for (; text.begin < text.end; count++)
        take_character(&text);
    return count;
}

text_file open_text(const void *bytes, size_t size) {
    span all = {bytes, (const char *)bytes + size};
    if (span_starts(all, "\xEF\xBB\xBF"))
        all.begin += 3;
    return (text_file){all, span_find(all, '\n') ? '\n' : '\r'};
}

bool take_line(const text_file *file, span *rest, span *line) {
    if (rest->begin == rest->end)
        return false;
    const char *newline = span_find(*rest, file->newline);
    *line = trim_end((span){rest->begin, newline ? newline : rest->end}, "\r");
    rest->begin = newline ? newline + 1 : rest->end;
    return true;
}

bool take_filled_line(const text_file *file, span *rest, span *line) {
    while (take_line(file, rest, line))
        if (span_size(trim_end(*line, " \t,;")) > 0)
            return true;
    return false;
}

size_t read_numbers(span line, uint64_t *numbers, size_t most) {
    size_t count = 0;
    for (span word; span_size(word = take_word(&line, " \t,;\"")) > 0; count++)
        if (count == most || !parse_whole(word.begin, span_size(word), &numbers[count]))
            return 0;
    return count;
}

/* Also finds where that line begins. */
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
