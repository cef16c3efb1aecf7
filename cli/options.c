#include "cli/options.h"

#include <assert.h>
#include <string.h>

static bool check_value(const option_spec *spec, const char *text, mb_error *error) {
    option_value unused;
    return spec->parse(spec, text, &unused, error) ||
           REFUSE(error, "--%s '%s': %s", spec->name, text, error->message);
}

static bool check_option(const option_spec *spec, const arguments *args, mb_error *error) {
    if (!spec->parse || !option_text(args, spec->name))
        return true;
    if (spec->most_items == 0)
        return check_value(spec, option_text(args, spec->name), error);
    strings items = option_list(args, spec->name, true);
    bool ok = items.count <= spec->most_items ||
              REFUSE(error, "--%s: give at most %zu", spec->name, spec->most_items);
    for (size_t i = 0; ok && i < items.count; i++)
        ok = check_value(spec, items.items[i], error);
    strings_free(&items);
    return ok;
}

bool check_options(const arguments *args, mb_error *error) {
    FOR_OPTIONS (spec, args->table)
        if (!check_option(spec, args, error))
            return false;
    return true;
}

bool complete_settings(const arguments *typed, arguments *settings, mb_error *error) {
    settings->table = typed->table;
    FOR_OPTIONS (spec, typed->table) {
        if (!spec->name || option_text(typed, spec->name))
            continue;
        if (spec->by_default)
            add_default(settings, spec->name, spec->by_default);
        if (!check_option(spec, settings, error))
            return false;
    }
    return true;
}

static const option_spec *find_option(const arguments *args, const char *name) {
    FOR_OPTIONS (spec, args->table)
        if (spec->name && strcmp(spec->name, name) == 0)
            return spec;
    return NULL;
}

option_value value_of(const arguments *args, const char *name) {
    const option_spec *spec = find_option(args, name);
    option_value value = {0};
    if (!spec)
        return value;
    assert(spec->parse);
    const char *text = option_text(args, name) ? option_text(args, name) : spec->by_default;
    if (text)
        spec->parse(spec, text, &value, &(mb_error){0});
    return value;
}

size_t values_of(const arguments *args, const char *name, option_value *items) {
    const option_spec *spec = find_option(args, name);
    strings texts = option_list(args, name, true);
    size_t count = texts.count;
    assert(spec && count <= spec->most_items);
    for (size_t i = 0; i < count; i++)
        spec->parse(spec, texts.items[i], &items[i], &(mb_error){0});
    strings_free(&texts);
    return count;
}
