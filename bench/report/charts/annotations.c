/* This file describes what stands around the lines of a panel: dashed rules, and labels. */
#include "bench/report/charts/script.h"

#include <math.h>

/* A line that ends before this share of the x axis needs a dotted line to lead to its label. */
#define EARLY_END 0.85

static void describe_rules(const chart_script *script, const panel_scales *scales,
                           const chart_panel *panel, template_values *item) {
    FOR_EACH (rule, &panel->rules) {
        if (rule->y > 0) {
            set_value(add_item(item, "level_rules"), "y", scaled(&scales->y, rule->y));
        } else if (rule->x > scales->x.from && rule->x < scales->x.to) {
            template_values *upright = add_item(item, "upright_rules");
            set_value(upright, "x", scaled(&scales->x, rule->x));
            set_value(upright, "text", quoted(script, rule->label));
        }
    }
}

/* A label is tied to its line's last value, so that it moves with the line if the axis is edited.
 */
static void describe_label(chart_script *script, const panel_scales *scales, const end_label *label,
                           template_values *values) {
    bool has_end = !isnan(label->y);
    double shift = label->height / script->graph_height;
    if (has_end)
        shift -= share_of_axis(&scales->y, label->y);
    set_value(values, "text", gnuplot_string(&label->lines));
    set_value(values, "y",
              has_end ? intern_format("first %s", scaled(&scales->y, label->y)) : "graph 0");
    SET_VALUE(values, "shift", "%.3f", shift);
    if (label->series) {
        SET_VALUE(values, "colour", "linetype %zu", linetype_of(script, label->series));
        set_value(values, "series", quoted(script, label->series));
    } else {
        set_value(values, "colour", "rgb \"#555555\"");
    }
    if (share_of_axis(&scales->x, label->x) < EARLY_END)
        set_value(values, "early_x", scaled(&scales->x, label->x));
    /* All rules look alike, so a rule's label that had to move is joined to its rule. */
    if (!label->series && fabs(shift) * script->graph_height > line_height(script) / 3)
        SET_VALUE(values, "moved_by", "%.3f", shift);
}

void describe_annotations(chart_script *script, const panel_scales *scales,
                          const chart_panel *panel, template_values *item) {
    describe_rules(script, scales, panel, item);
    end_labels labels = label_ends(script, panel);
    place_labels(script, &scales->y, &labels);
    FOR_EACH (label, &labels)
        describe_label(script, scales, label, add_item(item, "end_labels"));
}
