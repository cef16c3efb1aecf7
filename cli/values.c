/* The types that an option's value can have: one parser and one message for each. */
#include "bench/gate/compare.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"
#include "cli/options.h"
#include "src/grid.h"
#include "src/number.h"
#include "src/problem.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

static _Noreturn void refuse(const option_spec *spec, const char *text, const char *advice) {
    THROW("--%s '%s': %s", spec->name, text, advice);
}

static option_value whole_in_range(const option_spec *spec, const char *text, const char *other) {
    option_value value;
    if (!parse_whole(text, strlen(text), &value.whole) || value.whole < spec->least ||
        value.whole > spec->most)
        refuse(spec, text,
               intern_format("give a whole number from %" PRIu64 " to %" PRIu64 "%s", spec->least,
                             spec->most, other));
    return value;
}

option_value as_whole(const option_spec *spec, const char *text) {
    return whole_in_range(spec, text, "");
}

option_value as_whole_or_none(const option_spec *spec, const char *text) {
    return same_text(text, "none") ? (option_value){0} : whole_in_range(spec, text, ", or none");
}

/* Returns the power of two that a unit such as K or KiB stands for, or -1 if the text is no unit.
 */
static int shift_of_unit(const char *unit) {
    static const char *const names[][2] = {{"", "B"}, {"K", "KiB"}, {"M", "MiB"}, {"G", "GiB"}};
    for (int i = 0; i < (int)COUNT_OF(names); i++)
        if (strcasecmp(unit, names[i][0]) == 0 || strcasecmp(unit, names[i][1]) == 0)
            return 10 * i;
    return -1;
}

option_value as_bytes(const option_spec *spec, const char *text) {
    size_t digits = strspn(text, "0123456789");
    int shift = shift_of_unit(text + digits);
    uint64_t number;
    bool is_well_formed = parse_whole(text, digits, &number) && shift >= 0;
    if (!is_well_formed || number > (MOST_STACK_BYTES >> shift) || (number << shift) < spec->least)
        refuse(spec, text,
               intern_format(
                   "give a whole number of bytes, or of K, M or G (KiB, MiB or GiB), from %s to %s",
                   show_byte_option((double)spec->least),
                   show_byte_option((double)MOST_STACK_BYTES)));
    return (option_value){.whole = number << shift};
}

/* Maps a stack of the given size once, so that an impossible size is refused before any work. */
option_value as_stack(const option_spec *spec, const char *text) {
    option_value value = as_bytes(spec, text);
    guarded_stack stack;
    if (!try_stack_create(value.whole, &stack))
        refuse(spec, text, last_error.message);
    stack_destroy(&stack);
    return value;
}

option_value as_seconds(const option_spec *spec, const char *text) {
    double seconds;
    if (!parse_decimal(text, strlen(text), &seconds) || seconds < 1e-6 || seconds > 1e6)
        refuse(spec, text, "give seconds, from 0.000001 to 1000000");
    return (option_value){.nanoseconds = (int64_t)(seconds * SECOND)};
}

option_value as_percentage(const option_spec *spec, const char *text) {
    size_t length = strlen(text);
    bool has_percent_sign = length > 0 && text[length - 1] == '%';
    double percent;
    size_t number_length = has_percent_sign ? length - 1 : length;
    if (!parse_decimal(text, number_length, &percent) || percent < 0)
        refuse(spec, text, "give a percentage of 0 or more, such as 10 or 2.5%");
    if (!has_percent_sign && percent > 0 && percent < 1)
        refuse(spec, text,
               intern_format("this could be a share or a percentage: write %g%% or %g%%",
                             100 * percent, percent));
    return (option_value){.share = percent / 100};
}

option_value as_size(const option_spec *spec, const char *text) {
    size_t length = strcspn(text, "xX");
    const char *second = text[length] ? text + length + 1 : text;
    uint64_t rows, cols;
    if (!parse_whole(text, length, &rows) || !parse_whole(second, strlen(second), &cols) ||
        rows < 3 || cols < 3)
        refuse(spec, text, "a size is N or ROWSxCOLS, from 3x3 up to 2^30 tiles");
    if (check_size(rows, cols, &last_error) != MB_OK)
        refuse(spec, text, last_error.message);
    return (option_value){.size = {(uint32_t)rows, (uint32_t)cols}};
}

option_value as_order(const option_spec *spec, const char *text) {
    if (!is_order(text))
        refuse(spec, text, "give the letters of URDL, each once, in any order");
    return (option_value){0};
}

option_value as_answer(const option_spec *spec, const char *text) {
    if (answer_form_named(text) == ANSWER_FORM_COUNT)
        refuse(spec, text,
               "choose from moves, tiles, length, tile-count, yes-no, area, components, none");
    return (option_value){.choice = answer_form_named(text)};
}

option_value as_gate_figure(const option_spec *spec, const char *text) {
    const metric *figure = metric_find(same_text(text, "time") ? "time_ns" : text);
    if (figure && (is_count(figure) || figure == metric_find("time_ns")))
        return (option_value){.figure = figure};
    text_buffer counts = {0};
    for (size_t i = 0; metric_at(i); i++)
        if (is_count(metric_at(i)))
            text_add(&counts, ", %s", metric_at(i)->name);
    refuse(spec, text, intern_format("choose from time%s", text_finish(&counts)));
}

const char *show_choices(const option_spec *spec) {
    strings names = {0};
    for (size_t i = 0; i < spec->choice_count; i++)
        if (spec->choices[i])
            strings_add(&names, spec->choices[i]);
    return strings_join(&names, ", ");
}

option_value as_choice(const option_spec *spec, const char *text) {
    for (unsigned i = 0; i < spec->choice_count; i++)
        if (same_text(text, spec->choices[i]))
            return (option_value){.choice = i};
    refuse(spec, text, intern_format("choose from %s", show_choices(spec)));
}
