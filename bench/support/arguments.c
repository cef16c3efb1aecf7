/* Adding options to a list of arguments, and looking up their values. */
#include "bench/support/arguments.h"

#include <string.h>

/* Returns the entry of `latest` for an option, or NULL. This takes no longer if an option is given
 * thousands of times, as --file may be. */
static size_t *latest_place(const arguments *args, const char *name) {
    FOR_EACH (place, &args->latest)
        if (strcmp(args->names.items[*place], name) == 0)
            return place;
    return NULL;
}

void add_option(arguments *args, const char *name, const char *value) {
    size_t *latest = latest_place(args, name);
    if (latest)
        *latest = args->names.count;
    else
        APPEND(&args->latest, args->names.count);
    strings_add(&args->names, name);
    strings_add(&args->values, value);
}

void add_missing(arguments *settings, const arguments *from) {
    size_t original_count = settings->names.count;
    for (size_t i = 0; i < from->names.count; i++) {
        const size_t *latest = latest_place(settings, from->names.items[i]);
        if (!latest || *latest >= original_count)
            add_option(settings, from->names.items[i], from->values.items[i]);
    }
}

void add_defaults(arguments *settings, const default_option *defaults) {
    arguments listed = {0};
    for (; defaults->name; defaults++)
        add_option(&listed, defaults->name, defaults->value);
    add_missing(settings, &listed);
}

void add_default(arguments *settings, const char *name, const char *value) {
    if (!option_text(settings, name))
        add_option(settings, name, value);
}

const char *option_text(const arguments *args, const char *name) {
    const size_t *latest = latest_place(args, name);
    return latest ? args->values.items[*latest] : NULL;
}

static void add_parts(strings *list, const char *text) {
    for (const char *comma = strchr(text, ','); comma; comma = strchr(text, ',')) {
        strings_add(list, intern_format("%.*s", (int)(comma - text), text));
        text = comma + 1;
    }
    strings_add(list, text);
}

strings option_list(const arguments *args, const char *name, bool split) {
    strings list = {0};
    for (size_t i = 0; i < args->names.count; i++) {
        if (strcmp(args->names.items[i], name) != 0)
            continue;
        if (split)
            add_parts(&list, args->values.items[i]);
        else
            strings_add(&list, args->values.items[i]);
    }
    return list;
}
