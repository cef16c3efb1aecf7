/* This file makes users' text safe to put in a gnuplot script. */
#include "bench/report/charts/script.h"

#include "bench/support/terminal.h"
#include "src/formats/text.h"

/* Between double quotes, gnuplot runs what stands in backticks, and gives a backslash a meaning. A
 * double quote becomes a typographic one, because gnuplot's scanners do not all agree on an escaped
 * quote. */
static void add_escaped(text_buffer *safe, const char *text) {
    for (; *text; text++) {
        if (*text == '"')
            text_add(safe, "\xE2\x80\x9D");
        else if (*text == '`' || *text == '\\')
            text_add(safe, "\\%03o", (unsigned)*text);
        else
            text_add(safe, "%c", (unsigned char)*text < ' ' ? '?' : *text);
    }
}

const char *gnuplot_string(const strings *lines) {
    text_buffer safe = {0};
    for (size_t i = 0; i < lines->count; i++) {
        text_add(&safe, "%s", i > 0 ? "\\n" : "");
        add_escaped(&safe, lines->items[i]);
    }
    return intern_format("\"%s\"", text_finish(&safe));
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

/* Replaces every character but Latin, Greek and Cyrillic by its code point. If no font has a
 * character, gnuplot's PNG terminal draws a box that covers the whole chart. */
static const char *text_for_png(const char *text) {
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

const char *drawable(const chart_script *script, const char *text) {
    text = on_one_line(text);
    return script->form == FORM_PNG ? text_for_png(text) : text;
}

const char *quoted(const chart_script *script, const char *text) {
    const char *lines[] = {drawable(script, text)};
    return gnuplot_string(&STRINGS_IN(lines));
}
