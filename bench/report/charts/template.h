/* The templates in scripts/charts are gnuplot scripts with gaps, which this module fills in.
 *
 *     {{name}}       is replaced by a value. If no value has that name, the line is left out.
 *     {{#name}}      starts some lines that are written once for each item of a list,
 *     {{/name}}      and this ends them. An item also sees the values of what holds it.
 *     {{! words      is a line for the template's reader, and is left out.
 *
 * A value is written as it is, so users' text must first go through gnuplot_string. */
#ifndef BENCH_REPORT_CHARTS_TEMPLATE_H
#define BENCH_REPORT_CHARTS_TEMPLATE_H

#include "bench/support/support.h"

typedef struct template_values {
    const struct template_values *parent; /* NULL at the top */
    const char *list;                     /* the parent's list to which this item belongs */
    strings names, texts;
    PERMANENT_ARRAY_OF(struct template_values *) items; /* of all its lists */
} template_values;

#define SET_VALUE(values, name, ...) set_value(values, name, intern_format(__VA_ARGS__))

void set_value(template_values *values, const char *name, const char *text);

/* Adds an item at the end of a list, and returns the item's values, which are empty. */
template_values *add_item(template_values *parent, const char *list);

/* Returns the template with its gaps filled in. Each of its lines must end in a newline. */
const char *fill_template(const char *template_text, const template_values *values);

#endif
