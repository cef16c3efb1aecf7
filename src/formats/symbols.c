/* Maps each symbol of a file to one byte. */
#include "src/formats/reader.h"
#include "src/number.h"

bool is_padded_digit(span text) {
    if (span_size(text) < 2 || !is_digit(text.begin[0]) || !is_one_of(text.begin[1], ".,"))
        return false;
    span tail = trim_start((span){text.begin + 2, text.end}, "0");
    return span_size(tail) == 0 || span_is(tail, "e+00") || span_is(tail, "E+00");
}

bool is_number(span text) {
    double value;
    return is_padded_digit(text) || parse_decimal(text.begin, span_size(text), &value);
}

bool normalise_symbol(span text, char *name) {
    double value;
    if (is_padded_digit(text))
        text.end = text.begin + 1;
    /* The bounds of 1e9 keep the conversion to int defined. */
    if (span_size(text) > 1 && parse_decimal(text.begin, span_size(text), &value) && value > -1e9 &&
        value < 1e9 && value == (int)value)
        return snprintf(name, SYMBOL_BYTES, "%d", (int)value) > 0;
    if (span_size(text) >= SYMBOL_BYTES)
        return false;
    for (const char *first = text.begin; text.begin < text.end;) {
        span code_point = take_code_point(&text);
        if (code_point.begin == first || !starts_with_selector(code_point))
            name = mempcpy(name, code_point.begin, span_size(code_point));
    }
    *name = '\0';
    return true;
}

void symbols_init(symbol_table *table) {
    *table = (symbol_table){.count = FIRST_LONG_SYMBOL};
    for (int c = ' '; c <= '~'; c++)
        table->names[c][0] = (char)c;
}

static int look_up(const symbol_table *table, const char *name) {
    if (is_printable(name[0]) && name[1] == '\0')
        return (unsigned char)name[0];
    for (int symbol = FIRST_LONG_SYMBOL; symbol < table->count; symbol++)
        if (strcmp(table->names[symbol], name) == 0)
            return symbol;
    return NO_SYMBOL;
}

int symbol_find(const symbol_table *table, span text) {
    char name[SYMBOL_BYTES];
    return normalise_symbol(text, name) ? look_up(table, name) : NO_SYMBOL;
}

static const char *find_encoding_problem(span text) {
    while (text.begin < text.end) {
        span character = take_code_point(&text);
        uint8_t lead = (uint8_t)*character.begin;
        if (lead == '\t')
            return "a tab among the tiles; use spaces, or split every row by tabs";
        if (lead < ' ' || lead == 0x7F)
            return "a control character among the tiles";
        /* In UTF-8, the first byte says whether a code point has 2, 3 or 4 bytes. */
        if (lead >= 0x80 && span_size(character) != 2U + (lead >= 0xE0) + (lead >= 0xF0))
            return "this is not UTF-8; save the file as UTF-8";
    }
    return NULL;
}

const char *symbol_add(symbol_table *table, span text, uint8_t *symbol) {
    char name[SYMBOL_BYTES];
    if (!normalise_symbol(text, name))
        return "this is too long to be a tile";
    int found = look_up(table, name);
    if (found == NO_SYMBOL) {
        if (find_encoding_problem(text))
            return find_encoding_problem(text);
        if (table->count == SYMBOL_COUNT)
            return "too many different symbols for a maze";
        found = table->count++;
        memcpy(table->names[found], name, strlen(name) + 1);
    }
    *symbol = (uint8_t)found;
    return NULL;
}
