/* This file writes a chart's script, and fills in the values that lines and bars have in common. */
#include "bench/report/charts/script.h"

#include "bench/report/pictures/picture.h"
#include "bench/report/text_table.h"
#include "bench/support/embedded.h"
#include "bench/support/terminal.h"

extern const embedded_file chart_templates[];

size_t linetype_of(chart_script *script, const char *series) {
    return 1 + strings_find_or_add(&script->series, series);
}

/* A solver's colour and symbol follow from its name, so it looks the same in every chart. Of two
 * solvers whose lines often coincide, the second has a larger, hollow symbol, so that both show. */
static void describe_linetypes(chart_script *script) {
    static const struct {
        int pointtype;
        bool is_hollow;
    } symbols[] = {{7, false},  {4, true}, {9, false}, {10, true},  {13, false}, {2, true},
                   {11, false}, {6, true}, {14, true}, {15, false}, {12, true},  {3, true}};
    size_t others = 0;
    FOR_EACH (series, &script->series) {
        size_t style = style_of(*series, &others);
        size_t symbol = style % COUNT_OF(symbols);
        template_values *item = add_item(script->values, "linetypes");
        SET_VALUE(item, "linetype", "%zu", linetype_of(script, *series));
        SET_VALUE(item, "colour", "#%06X", colour_of(style));
        SET_VALUE(item, "pointtype", "%d", symbols[symbol].pointtype);
        double size = symbols[symbol].is_hollow ? 1 : 0.7;
        SET_VALUE(item, "pointsize", "%g", script->has_dense_points ? size / 2 : size);
        set_value(item, "series", quoted(script, *series));
    }
}

size_t begin_block(chart_script *script, const char *title, const char *columns) {
    const char *gap = script->blocks > 0 ? "\n\n" : ""; /* two blank lines end a block */
    text_add(&script->data, "%s# index %zu: %s\n# %s\n", gap, script->blocks, on_one_line(title),
             columns);
    return script->blocks++;
}

template_values *add_group(chart_script *script, const char *margins) {
    template_values *group = add_item(script->values, "groups");
    if (script->panels_written == 0)
        set_value(group, "margins", margins);
    return group;
}

template_values *add_panel_item(chart_script *script, template_values *group,
                                const chart_panel *panel) {
    template_values *item = add_item(group, "panels");
    if (script->panels_written++ > 0)
        set_value(item, "clear_labels", "unset label; unset arrow");
    /* A title's type is a third larger than small type. */
    size_t letters = script->title_letters * 3 / 4;
    set_value(item, "title", quoted(script, shortened(drawable(script, panel->title), letters)));
    if (!panel->subtitle)
        return item;
    strings lines = wrapped(drawable(script, panel->subtitle), script->title_letters);
    set_value(item, "subtitle", gnuplot_string(&lines));
    return item;
}

const char *write_script(const chart *figure, chart_form form, const char **data) {
    chart_script script = {
        .figure = figure, .form = form, .values = alloc_permanent(1, sizeof(template_values))};
    set_value(script.values, "name", figure->name);
    set_value(script.values, "output", picture_name(figure, form));
    FOR_EACH (note, &figure->notes)
        strings_add(&script.notes, *note);
    /* The series get their colours in this order, whether or not they have anything to draw. */
    FOR_EACH (panel, &figure->panels)
        FOR_EACH (line, &(*panel)->lines)
            linetype_of(&script, line->series);
    if (has_bars(figure))
        describe_bars(&script);
    else
        describe_lines(&script);
    describe_linetypes(&script);
    *data = text_finish(&script.data);
    const char *top = embedded_text(chart_templates, "page.gp");
    const char *body = embedded_text(chart_templates, has_bars(figure) ? "bars.gp" : "lines.gp");
    return fill_template(intern_format("%s%s", top, body), script.values);
}
