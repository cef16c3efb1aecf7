/* This file fills in a template, line by line. */
#include "bench/report/charts/template.h"

#include <assert.h>
#include <string.h>

void set_value(template_values *values, const char *name, const char *text) {
    strings_add(&values->names, name);
    strings_add(&values->texts, text);
}

template_values *add_item(template_values *parent, const char *list) {
    template_values *item = alloc_permanent(1, sizeof *item);
    *item = (template_values){.parent = parent, .list = list};
    APPEND(&parent->items, item);
    return item;
}

/* Returns the innermost value of that name, or NULL. */
static const char *find_value(const template_values *values, const char *name) {
    for (; values; values = values->parent) {
        size_t index = strings_find(&values->names, name);
        if (index < values->names.count)
            return values->texts.items[index];
    }
    return NULL;
}

static void fill_line(const char *line, const template_values *values, text_buffer *out) {
    text_buffer filled = {0};
    bool is_whole = true;
    for (const char *gap; (gap = strstr(line, "{{"));) {
        const char *name = text_before(gap + strlen("{{"), "}");
        const char *value = find_value(values, name);
        is_whole = is_whole && value;
        text_add(&filled, "%.*s%s", (int)(gap - line), line, value ? value : "");
        line = gap + strlen("{{}}") + strlen(name);
    }
    const char *start = text_finish(&filled);
    if (is_whole)
        text_add(out, "%s%s\n", start, line);
}

static const char *next_line(const char *text) {
    return strchrnul(text, '\n') + 1;
}

static void fill_lines(const char *text, const char *end, const template_values *values,
                       text_buffer *out) {
    for (; text < end; text = next_line(text)) {
        if (starts_with(text, "{{!"))
            continue;
        if (!starts_with(text, "{{#")) {
            fill_line(text_before(text, "\n"), values, out);
            continue;
        }
        const char *list = text_before(text + strlen("{{#"), "}");
        const char *closing = strstr(text, intern_format("{{/%s}}", list));
        assert(closing);
        FOR_EACH (item, &values->items)
            if (same_text((*item)->list, list))
                fill_lines(next_line(text), closing, *item, out);
        text = closing;
    }
}

const char *fill_template(const char *template_text, const template_values *values) {
    text_buffer out = {0};
    fill_lines(template_text, template_text + strlen(template_text), values, &out);
    return text_finish(&out);
}
