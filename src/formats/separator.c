/* Finds what separates the tiles of a row, and splits rows by it. */
#include "src/formats/reader.h"

/* Returns whether a row is single ASCII symbols with one separator between. Most matrices are, and
 * this loop has no branch to stop the compiler from vectorising it. */
static bool alternates(span row, char separator) {
    /* A symbol must lie from '#' to '~', which leaves out the space and the double quote. */
    size_t pairs = span_size(row) / 2;
    uint8_t has_mismatch = span_size(row) % 2 == 0 || (uint8_t)(row.end[-1] - '#') > '~' - '#';
    for (size_t i = 0; i < pairs; i++) {
        char symbol = row.begin[2 * i];
        has_mismatch |= ((uint8_t)(symbol - '#') > '~' - '#') | (symbol == separator) |
                        (row.begin[2 * i + 1] != separator);
    }
    return !has_mismatch;
}

/* Returns whether a row repeats itself every `pitch` bytes, but for a digit at the start of each.
 */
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

size_t even_pitch(span row, char separator) {
    if (alternates(row, separator))
        return 2;
    span first = {row.begin, span_find(row, separator)};
    if (!first.end || !is_padded_digit(first))
        return 0;
    size_t pitch = span_size(first) + 1;
    return (span_size(row) + 1) % pitch == 0 && repeats_but_for_digits(row, pitch) ? pitch : 0;
}

span take_symbol(span *rest, char separator) {
    if (separator == 0)
        return take_character(rest);
    return separator == ' ' ? take_word(rest, " \t") : field_symbol(take_field(rest, separator));
}

size_t count_tiles(span line, char separator) {
    size_t count = 0;
    for (span row = trim_end(line, PADDING); row.begin < row.end; count++)
        take_symbol(&row, separator);
    return count;
}

/* A number alone on its line could as well be packed digits, unless it is written like 1.0. */
static bool is_lone_number(span word) {
    return span_size(word) >= 3 && word.begin[1] == '.' && word.begin[2] == '0' && is_number(word);
}

static bool spaces_separate(const text_file *file, span body) {
    bool evidence = false;
    for (span line; take_nonblank_line(file, &body, &line);) {
        span row = trim_start(trim_end(line, PADDING), " \t");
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

static bool splits_some_row(const text_file *file, span body, char candidate) {
    for (span line; take_nonblank_line(file, &body, &line);)
        if (span_find(trim_start(trim_end(line, PADDING), " \t"), candidate))
            return true;
    return false;
}

/* Looks at the last row, because the first may be a header. If the last row has one symbol among
 * empty cells, another row must confirm the separator. */
char find_separator(const reader *in, span body) {
    if (in->declared_separator)
        return in->declared_separator;
    span above = body, last;
    if (!take_last_nonblank_line(&in->file, &above, &last))
        return 0;
    const span samples[] = {last, body};
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        for (const char *candidate = ";\t,"; *candidate; candidate++) {
            bool is_wall = in->options.wall && strchr(in->options.wall, *candidate);
            if (!is_wall && span_find(last, *candidate) &&
                splits_some_row(&in->file, samples[i], *candidate))
                return *candidate;
        }
    return spaces_separate(&in->file, body) ? ' ' : 0;
}
