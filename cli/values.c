/* The types that an option's value can have: one parser and one message for each. */
#include "bench/gate/compare.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"
#include "cli/options.h"
#include "src/grid.h"
#include "src/number.h"
#include "src/problem.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

bool as_whole(const option_spec *spec, const char *text, option_value *value, mb_error *error) {
    if (!parse_whole(text, strlen(text), &value->whole) || value->whole < spec->least ||
        value->whole > spec->most)
        return REFUSE(error, "give a whole number from %" PRIu64 " to %" PRIu64, spec->least,
                      spec->most);
    return true;
}

bool as_whole_or_none(const option_spec *spec, const char *text, option_value *value,
                      mb_error *error) {
    value->whole = 0;
    return strcmp(text, "none") == 0 || as_whole(spec, text, value, error) ||
           REFUSE(error, "%s, or none", error->message);
}

bool as_bytes(const option_spec *spec, const char *text, option_value *value, mb_error *error) {
    static const char suffixes[] = "KMG";
    size_t digits = strspn(text, "0123456789");
    const char *suffix =
        text[digits] ? strchr(suffixes, toupper((unsigned char)text[digits])) : NULL;
    int shift = suffix ? 10 * (int)(suffix - suffixes + 1) : 0;
    uint64_t number;
    if (!parse_whole(text, digits, &number) || text[digits + (suffix != NULL)] ||
        number > MOST_STACK_BYTES >> shift || number << shift < spec->least)
        return REFUSE(error, "give a whole number of bytes, or of K, M or G, from %s to %s",
                      show_byte_option((double)spec->least),
                      show_byte_option((double)MOST_STACK_BYTES));
    value->whole = number << shift;
    return true;
}

bool as_stack(const option_spec *spec, const char *text, option_value *value, mb_error *error) {
    guarded_stack stack;
    if (!as_bytes(spec, text, value, error) || !stack_create(value->whole, &stack, error))
        return false;
    stack_destroy(&stack);
    return true;
}

bool as_seconds(const option_spec *spec, const char *text, option_value *value, mb_error *error) {
    (void)spec;
    double seconds;
    if (!parse_decimal(text, strlen(text), &seconds) || seconds < 1e-6 || seconds > 1e6)
        return REFUSE(error, "give seconds, from 0.000001 to 1000000");
    value->nanoseconds = (int64_t)(seconds * SECOND);
    return true;
}

bool as_percentage(const option_spec *spec, const char *text, option_value *value,
                   mb_error *error) {
    (void)spec;
    size_t length = strlen(text);
    bool has_sign = length > 0 && text[length - 1] == '%';
    double percent;
    if (!parse_decimal(text, length - has_sign, &percent) || percent < 0)
        return REFUSE(error, "give a percentage of 0 or more, such as 10 or 2.5%%");
    if (!has_sign && percent > 0 && percent < 1)
        return REFUSE(error, "this could be a share or a percentage: write %g%% or %g%%",
                      100 * percent, percent);
    value->share = percent / 100;
    return true;
}

bool as_size(const option_spec *spec, const char *text, option_value *value, mb_error *error) {
    (void)spec;
    size_t length = strcspn(text, "xX");
    const char *second = text[length] ? text + length + 1 : text;
    uint64_t rows, cols;
    if (!parse_whole(text, length, &rows) || !parse_whole(second, strlen(second), &cols) ||
        rows < 3 || cols < 3)
        return REFUSE(error, "a size is N or ROWSxCOLS, from 3x3 up to 2^30 tiles");
    if (check_size(rows, cols, error) != MB_OK)
        return false;
    value->size = (maze_size){(uint32_t)rows, (uint32_t)cols};
    return true;
}

bool as_order(const option_spec *spec, const char *text, option_value *value, mb_error *error) {
    (void)spec, (void)value;
    return is_order(text) || REFUSE(error, "give the letters of URDL, each once, in any order");
}

bool as_answer(const option_spec *spec, const char *text, option_value *value, mb_error *error) {
    (void)spec;
    value->choice = answer_form_named(text);
    return value->choice < ANSWER_FORM_COUNT ||
           REFUSE(error,
                  "choose from moves, tiles, length, tile-count, yes-no, area, components, none");
}

bool as_gate_figure(const option_spec *spec, const char *text, option_value *value,
                    mb_error *error) {
    (void)spec;
    value->figure = metric_find(same_text(text, "time") ? "time_ns" : text);
    if (value->figure && (is_count(value->figure) || value->figure == metric_find("time_ns")))
        return true;
    text_buffer counts = {0};
    for (size_t i = 0; metric_at(i); i++)
        if (is_count(metric_at(i)))
            text_add(&counts, ", %s", metric_at(i)->name);
    return REFUSE(error, "choose from time%s", text_finish(&counts));
}

const char *show_choices(const option_spec *spec) {
    strings names = {0};
    for (size_t i = 0; i < spec->choice_count; i++)
        if (spec->choices[i])
            strings_add(&names, spec->choices[i]);
    return take_joined(&names, ", ");
}

bool as_choice(const option_spec *spec, const char *text, option_value *value, mb_error *error) {
    for (size_t i = 0; i < spec->choice_count; i++) {
        if (spec->choices[i] && strcmp(text, spec->choices[i]) == 0) {
            value->choice = (unsigned)i;
            return true;
        }
    }
    return REFUSE(error, "choose from %s", show_choices(spec));
}
