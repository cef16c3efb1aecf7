/* This file makes users' text safe to put in a gnuplot script. */
#include "bench/report/chart.h"

#include "bench/support/support.h"
#include "src/formats/text.h"

const char *gnuplot_quoted(const char *text) {
    text_buffer safe = {0};
    for (span rest = span_of(text); rest.begin < rest.end;) {
        span character = take_character(&rest);
        if (*character.begin == '\'')
            character = span_of("\xE2\x80\x99");
        if ((unsigned char)*character.begin < ' ')
            character = span_of("?");
        text_add(&safe, "%.*s", QUOTED(character));
    }
    return intern_format("'%s'", text_finish(&safe));
}

/* Decodes one UTF-8 character. In a sequence of several bytes, the first starts with a 1 bit for
 * each byte, and the other bytes hold six bits each. */
static unsigned code_point(span character) {
    size_t size = span_size(character);
    unsigned code = (uint8_t)character.begin[0];
    if (size > 1)
        code &= 0x7FU >> (size % 8);
    for (size_t i = 1; i < size; i++)
        code = (code << 6) | ((uint8_t)character.begin[i] & 0x3FU);
    return code;
}

static bool is_in_common_fonts(unsigned code) {
    static const struct {
        unsigned first, last;
    } blocks[] = {{.first = 0x20, .last = 0x7E},      /* ASCII */
                  {.first = 0xA0, .last = 0x24F},     /* more Latin */
                  {.first = 0x38E, .last = 0x3A1},    /* Greek, to its one gap */
                  {.first = 0x3A3, .last = 0x45F},    /* Greek and Cyrillic */
                  {.first = 0x2010, .last = 0x2026}}; /* dashes and quotes */
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        if (code >= blocks[i].first && code <= blocks[i].last)
            return true;
    return false;
}

const char *text_for_png(const char *text) {
    text_buffer shown = {0};
    for (span rest = span_of(text); rest.begin < rest.end;) {
        span character = take_character(&rest);
        if (is_in_common_fonts(code_point(character)))
            text_add(&shown, "%.*s", QUOTED(character));
        else
            text_add(&shown, "(U+%04X)", code_point(character));
    }
    return text_finish(&shown);
}
