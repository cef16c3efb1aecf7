#include "src/formats/text.h"

#include "src/number.h"

size_t count_characters(span text) {
    /* Eight bytes at a time for as long as they are ASCII. */
    size_t count = 0;
    for (uint64_t word; span_size(text) >= sizeof word; text.begin += sizeof word) {
        memcpy(&word, text.begin, sizeof word);
        if (word & UINT64_C(0x8080808080808080))
            break;
        count += sizeof word;
    }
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
