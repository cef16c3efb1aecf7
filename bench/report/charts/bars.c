/* This file fills in scripts/charts/bars.gp, and writes a block of data for each panel. */
#include "bench/report/charts/script.h"

#include "bench/report/text_table.h"

#include <math.h>

enum {
    LONGEST_TEXT = 30,
    LONGEST_PHONE_TEXT = 14,
    TEXT_GAP = 20,
    BAR_GAP = 5,
    PIXELS_PER_TIC = 64
};

static strings text_lines(const chart_script *script, const char *text) {
    size_t letters = script->form == FORM_PHONE ? LONGEST_PHONE_TEXT : LONGEST_TEXT;
    return wrapped(shortened(drawable(script, text), (size_t)2 * LONGEST_TEXT), letters);
}

/* gnuplot takes a tic's text as a format, in which a percent sign must be doubled. */
static const char *tic_at(const chart_script *script, const char *text, size_t row) {
    strings lines = text_lines(script, text);
    text_buffer tic = {0};
    for (const char *letter = gnuplot_string(&lines); *letter; letter++)
        text_add(&tic, *letter == '%' ? "%%%c" : "%c", *letter);
    return intern_format("%s %zu", text_finish(&tic), row);
}

/* Every panel has as many rows as the fullest one, so that all bars are equally thick. */
static size_t count_rows(const chart *figure) {
    size_t most = 0;
    FOR_EACH (panel, &figure->panels)
        if ((*panel)->bars.count > most)
            most = (*panel)->bars.count;
    return most;
}

static panel_needs measure_panels(chart_script *script) {
    panel_needs needs = {0};
    double most_lines = 1;
    FOR_EACH (panel, &script->figure->panels)
        FOR_EACH (bar, &(*panel)->bars) {
            strings name = text_lines(script, bar->name);
            strings note = text_lines(script, bar->note);
            needs.left = fmax(needs.left, text_width(script, &name) + TEXT_GAP);
            needs.right = fmax(needs.right, text_width(script, &note) + TEXT_GAP);
            most_lines = fmax(most_lines, fmax((double)name.count, (double)note.count));
            if (bar->length.high > bar->length.low)
                strings_find_or_add(&script->notes, script->figure->whisker_note);
        }
    double row_height = most_lines * line_height(script) + BAR_GAP;
    needs.least_height = (double)count_rows(script->figure) * row_height;
    return needs;
}

/* On a logarithmic axis, which has no 0, a bar starts at 1. */
static double base_of(const chart_axis *axis) {
    return axis->is_linear ? 0 : 1;
}

/* Returns the scale of all the panels that have this axis. */
static chart_scale scale_of(const chart *figure, const chart_axis *axis) {
    double least = base_of(axis);
    double most = least;
    FOR_EACH (panel, &figure->panels)
        FOR_EACH (bar, &(*panel)->bars) {
            if ((*panel)->axis != axis)
                continue;
            least = fmin(least, fmin(bar->length.value, bar->length.low));
            most = fmax(most, fmax(bar->length.value, bar->length.high));
        }
    return scale_for(axis, least, most);
}

/* Returns the step from tic to tic, which on a logarithmic axis is a factor. gnuplot's own choice
 * crowds a narrow graph. */
static double tic_step(const chart_script *script, const chart_scale *scale) {
    double tics = fmax(2, floor(script->graph_width / PIXELS_PER_TIC));
    if (!scale->axis->is_linear)
        return pow(scale->base, ceil(log(scale->to / scale->from) / log(scale->base) / (tics + 1)));
    double least_step = scale->to / (tics + 1);
    double power = pow(10, floor(log10(least_step)));
    const double multiples[] = {1, 2, 5};
    for (size_t i = 0; i < COUNT_OF(multiples); i++)
        if (multiples[i] * power >= least_step)
            return multiples[i] * power;
    return 10 * power;
}

static void describe_panel(chart_script *script, const chart_scale *scale, const chart_panel *panel,
                           template_values *item) {
    const char *unit = scale->unit_name ? intern_format(" in %s", scale->unit_name) : "";
    size_t index = begin_block(
        script, panel->title,
        intern_format("row; %s%s; its low and high bounds; its darker part; linetype; name",
                      scale->axis->label, unit));
    strings names = {0};
    strings notes = {0};
    bool has_parts = false;
    FOR_EACH (bar, &panel->bars) {
        size_t row = names.count + 1;
        strings_add(&names, tic_at(script, bar->name, row));
        strings_add(&notes, tic_at(script, bar->note, row));
        has_parts = has_parts || bar->part > 0;
        estimate length = bar->length;
        text_add(&script->data, "%-3zu %-11s %-11s %-11s %-11s %zu  # %s\n", row,
                 scaled(scale, length.value), scaled(scale, fmin(length.low, length.value)),
                 scaled(scale, fmax(length.high, length.value)), scaled(scale, bar->part),
                 linetype_of(script, bar->series), quoted(script, bar->name));
    }
    SET_VALUE(item, "index", "%zu", index);
    if (has_parts)
        SET_VALUE(item, "index_of_parts", "%zu", index);
    set_value(item, "names", strings_join(&names, ", "));
    set_value(item, "notes_by_row", strings_join(&notes, ", "));
    SET_VALUE(item, "base", "%g", base_of(panel->axis));
    if (panel->rules.count > 0)
        set_value(item, "rule", scaled(scale, panel->rules.items->x));
}

void describe_bars(chart_script *script) {
    const chart *figure = script->figure;
    for (size_t run = 0; run < figure->runs.count; run++)
        strings_add(&script->notes,
                    intern_format("%c is %s.", run_letter(run), figure->runs.items[run]));
    const char *margins = set_up_page(script, measure_panels(script));
    SET_VALUE(script->values, "last_row", "%zu", count_rows(figure));
    chart_scale scale = {0};
    template_values *group = NULL;
    FOR_EACH (panel, &figure->panels) {
        if (!group || (*panel)->axis != scale.axis) {
            scale = scale_of(figure, (*panel)->axis);
            group = add_group(script, margins);
            describe_scale(script, &scale, 'x', group);
            SET_VALUE(group, "x_step", "%.10g", tic_step(script, &scale));
        }
        describe_panel(script, &scale, *panel, add_panel_item(script, group, *panel));
    }
}
