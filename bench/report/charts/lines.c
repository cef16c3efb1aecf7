/* This file fills in scripts/charts/lines.gp, and writes a block of data for each line. */
#include "bench/report/charts/script.h"

#include "bench/report/text_table.h"
#include "bench/support/units.h"

#include <math.h>

enum {
    Y_LABEL_WIDTH = 44,
    DIGIT_WIDTH = 10,
    LABEL_GAP = 24,
    LEAST_HEIGHT = 140,
    ROW_HEIGHT = 240, /* of a graph, where there are several rows of them */
    FULL_HEIGHT = 340,
    LONGEST_RUN_NAME = 80,
    LONGEST_PHONE_RUN_NAME = 38
};

typedef struct {
    double least, most;
} value_range;

static void widen(value_range *range, double value) {
    range->least = fmin(range->least, value);
    range->most = fmax(range->most, value);
}

static bool has_interval(const chart_point *point) {
    return point->y.high > point->y.low;
}

/* Returns the scale of all the panels that have this axis. */
static chart_scale y_scale_of(const chart *figure, const chart_axis *axis) {
    value_range range = {NAN, NAN};
    FOR_EACH (panel, &figure->panels) {
        if ((*panel)->axis != axis)
            continue;
        FOR_EACH (line, &(*panel)->lines)
            FOR_EACH (point, &line->points) {
                if (!is_plotted(point, axis))
                    continue;
                widen(&range, point->y.value);
                widen(&range, point->y.high);
                widen(&range, point->y.low > 0 ? point->y.low : NAN);
            }
        FOR_EACH (rule, &(*panel)->rules)
            widen(&range, rule->y > 0 ? rule->y : NAN);
    }
    return scale_for(axis, range.least, range.most);
}

/* A point that is not plotted leaves a blank line, so that gnuplot draws nothing across it. */
static size_t write_block(chart_script *script, const panel_scales *scales,
                          const chart_panel *panel, const chart_line *line) {
    const strings *runs = &script->figure->runs;
    const char *title = intern_format("%s, %s", panel->title, line->series);
    if (runs->count > 0)
        title = intern_format("%s, %s", title, runs->items[line->run]);
    const chart_scale *y = &scales->y;
    const char *unit = y->unit_name ? intern_format(" in %s", y->unit_name) : "";
    size_t index = begin_block(script, title,
                               intern_format("%s; %s%s; its low and high bounds; 1 if ringed",
                                             scales->x.axis->label, y->axis->label, unit));
    const char *gap = "";
    bool has_begun = false;
    FOR_EACH (point, &line->points) {
        if (!is_plotted(point, y->axis)) {
            gap = has_begun ? "\n" : "";
            continue;
        }
        double value = point->y.value;
        double low = point->y.low > 0 ? fmin(point->y.low, value) : value;
        text_add(&script->data, "%s%-8s %-11s %-11s %-11s %d\n", gap, scaled(&scales->x, point->x),
                 scaled(y, value), scaled(y, low), scaled(y, fmax(point->y.high, value)),
                 point->ringed);
        has_begun = true;
        gap = "";
    }
    return index;
}

/* Where a chart shows several runs, the dashes and the symbol tell the run. */
static const char *run_style(const chart *figure, size_t run) {
    static const int pointtypes[MOST_CHART_RUNS] = {7, 4, 8, 12};
    if (figure->runs.count == 0)
        return "";
    return intern_format(" dashtype %zu pointtype %d pointsize 0.8", run + 1, pointtypes[run]);
}

static bool is_ringed(const chart_point *point) {
    return point->ringed;
}

static bool any_point(const chart_line *line, const chart_axis *axis,
                      bool (*holds)(const chart_point *)) {
    FOR_EACH (point, &line->points)
        if (is_plotted(point, axis) && holds(point))
            return true;
    return false;
}

static void add_keys(const chart_script *script, template_values *item) {
    const chart *figure = script->figure;
    size_t letters = script->form == FORM_PHONE ? LONGEST_PHONE_RUN_NAME : LONGEST_RUN_NAME;
    for (size_t run = 0; run < figure->runs.count; run++) {
        template_values *key = add_item(item, "keys");
        const char *name = shortened(drawable(script, figure->runs.items[run]), letters);
        set_value(key, "run_style", run_style(figure, run));
        set_value(key, "run_name", quoted(script, intern_format("%c: %s", run_letter(run), name)));
    }
}

/* Describes a panel's `plot` command: its lines, the key to the runs, and the rings. */
static void describe_plot(chart_script *script, const panel_scales *scales,
                          const chart_panel *panel, template_values *item) {
    size_t first_block = script->blocks;
    bool has_rings = false;
    FOR_EACH (line, &panel->lines) {
        if (!end_of_line(line, panel->axis))
            continue;
        template_values *part = add_item(item, "lines");
        bool has_whiskers = any_point(line, panel->axis, has_interval);
        SET_VALUE(part, "index", "%zu", write_block(script, scales, panel, line));
        set_value(part, "using", has_whiskers ? "1:2:3:4" : "1:2");
        set_value(part, "style", has_whiskers ? "yerrorlines" : "linespoints");
        SET_VALUE(part, "linetype", "%zu", linetype_of(script, line->series));
        set_value(part, "run_style", run_style(script->figure, line->run));
        set_value(part, "title_word", script->figure->runs.count > 0 ? "notitle" : "title");
        set_value(part, "series", quoted(script, line->series));
        has_rings = has_rings || any_point(line, panel->axis, is_ringed);
    }
    if (!has_plotted_point(panel))
        set_value(item, "nothing", "NaN");
    if (script->panels_written == 1)
        add_keys(script, item);
    if (has_rings)
        SET_VALUE(item, "ringed", "%zu:%zu", first_block, script->blocks - 1);
}

static void add_notes(chart_script *script) {
    const chart *figure = script->figure;
    bool has_whiskers = false;
    strings ringed = {0};
    FOR_EACH (panel, &figure->panels)
        FOR_EACH (line, &(*panel)->lines) {
            has_whiskers = has_whiskers || any_point(line, (*panel)->axis, has_interval);
            if (any_point(line, (*panel)->axis, is_ringed))
                strings_find_or_add(&ringed, line->series);
        }
    if (!figure->panels.items[0]->axis->is_linear)
        strings_add(&script->notes, "On a log scale, 1 to 10 is as far as 10 to 100.");
    if (has_whiskers)
        strings_add(&script->notes, figure->whisker_note);
    if (ringed.count > 0)
        strings_add(&script->notes,
                    intern_format("Black ring on %s: %s", in_words(&ringed), figure->ring_note));
}

/* Returns how many characters the longest tic of the scale may have. */
static double longest_tic(const chart_scale *scale) {
    /* gnuplot also draws a tic that lies just outside the range, such as 0.001 below 0.00101. */
    const double slack = 1.1;
    double lowest = scale->from / slack;
    double highest = scale->to * slack;
    double whole_digits = floor(log10(highest)) + 1;
    double decimals = scale->base > 0 ? floor(-log(lowest) / log(scale->base)) : 0;
    if (scale->axis->is_linear && scale->to < 10)
        decimals = 2 - floor(log10(scale->to));
    bool has_sign = scale->axis->unit == AXIS_RATIO || scale->axis->unit == AXIS_PERCENT;
    return fmax(whole_digits, decimals > 0 ? decimals + 2 : 1) + (has_sign ? 1 : 0);
}

static panel_needs measure_panels(chart_script *script) {
    const chart *figure = script->figure;
    bool has_one_row = figure->panels.count <= 3;
    panel_needs needs = {.least_height = LEAST_HEIGHT,
                         .usual_height = has_one_row ? FULL_HEIGHT : ROW_HEIGHT};
    FOR_EACH (panel, &figure->panels) {
        end_labels labels = label_ends(script, *panel);
        double height = 0;
        FOR_EACH (label, &labels) {
            height += line_height(script) * (double)label->lines.count;
            needs.right = fmax(needs.right, text_width(script, &label->lines) + LABEL_GAP);
        }
        needs.least_height = fmax(needs.least_height, height);
        chart_scale y = y_scale_of(figure, (*panel)->axis);
        needs.left = fmax(needs.left, Y_LABEL_WIDTH + longest_tic(&y) * DIGIT_WIDTH);
    }
    return needs;
}

void describe_lines(chart_script *script) {
    const chart *figure = script->figure;
    add_notes(script);
    const char *margins = set_up_page(script, measure_panels(script));
    panel_scales scales = {.x = describe_x_axis(script)};
    if (figure->runs.count == 0)
        set_value(script->values, "no_key", "unset key");
    template_values *group = NULL;
    FOR_EACH (each, &figure->panels) {
        const chart_panel *panel = *each;
        if (!group || panel->axis != scales.y.axis) {
            scales.y = y_scale_of(figure, panel->axis);
            group = add_group(script, margins);
            describe_scale(script, &scales.y, 'y', group);
        }
        template_values *item = add_panel_item(script, group, panel);
        describe_plot(script, &scales, panel, item);
        describe_annotations(script, &scales, panel, item);
    }
}
