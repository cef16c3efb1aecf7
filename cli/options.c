/* This file checks and reads the values of options, as their rows in a command's table describe. */
#include "cli/options.h"

#include <assert.h>
#include <string.h>

static void check_option(const option_spec *spec, const arguments *args) {
    if (!spec->parse || !option_text(args, spec->name))
        return;
    if (spec->most_items == 0) {
        spec->parse(spec, option_text(args, spec->name));
        return;
    }
    strings items = option_list(args, spec->name, true);
    if (items.count > spec->most_items)
        THROW("--%s: give at most %zu", spec->name, spec->most_items);
    FOR_EACH (item, &items)
        spec->parse(spec, *item);
}

void check_options(const arguments *args) {
    FOR_OPTIONS (spec, args->table)
        check_option(spec, args);
}

void complete_settings(arguments *settings) {
    FOR_OPTIONS (spec, settings->table)
        if (spec->by_default)
            add_default(settings, spec->name, spec->by_default);
    check_options(settings);
}

static const option_spec *find_option(const arguments *args, const char *name) {
    FOR_OPTIONS (spec, args->table)
        if (spec->name && strcmp(spec->name, name) == 0)
            return spec;
    return NULL;
}

option_value value_of(const arguments *args, const char *name) {
    const option_spec *spec = find_option(args, name);
    if (!spec)
        return (option_value){0};
    assert(spec->parse);
    const char *text = option_text(args, name) ? option_text(args, name) : spec->by_default;
    return text ? spec->parse(spec, text) : (option_value){0};
}

option_values values_of(const arguments *args, const char *name) {
    const option_spec *spec = find_option(args, name);
    assert(spec);
    strings texts = option_list(args, name, true);
    option_values values = {0};
    FOR_EACH (text, &texts)
        APPEND(&values, spec->parse(spec, *text));
    return values;
}
