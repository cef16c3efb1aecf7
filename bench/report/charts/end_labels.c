/* This file names each line at its end, says there why a line stops, and keeps those labels from
 * printing over each other. */
#include "bench/report/charts/script.h"

#include "bench/report/text_table.h"
#include "bench/support/units.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_NAME = 32,
    LONGEST_LINE = 23,
    LONGEST_PHONE_LINE = 17
};

#define TOO_SLOW_NOTE                                                                              \
    "Too slow: a solve took more steps or time than the run allows, and was stopped."

static size_t label_letters(const chart_script *script) {
    return script->form == FORM_PHONE ? LONGEST_PHONE_LINE : LONGEST_LINE;
}

/* Adds a text to a label. The text is broken at each newline, and where it is too wide. */
static void add_text(const chart_script *script, end_label *label, const char *text) {
    while (*text) {
        const char *part = text_before(text, "\n");
        strings lines = wrapped(drawable(script, part), label_letters(script));
        FOR_EACH (line, &lines)
            strings_add(&label->lines, *line);
        text += strlen(part);
        text += strspn(text, "\n");
    }
}

static const char *show_x(const chart *figure, double x) {
    if (figure->x_axis.unit == AXIS_SIDE)
        return intern_format("side %.0f", x);
    return figure->x_axis.unit == AXIS_BYTES ? show_bytes(x) : intern_format("%g", x);
}

/* Returns why a point is not plotted. */
static const char *reason_for_gap(const chart_point *point) {
    if (point->note)
        return point->note;
    return is_finished(point->status) ? "not measured" : failure_in_words(point->status);
}

/* Returns the point that explains why a line is broken, or NULL if none does. That is the first
 * failure, or else the point after the line's end. */
static const chart_point *first_gap(const chart_line *line, const chart_point *end) {
    FOR_EACH (point, &line->points)
        if (!is_finished(point->status))
            return point;
    if (!end)
        return line->points.items;
    return end < &LAST_OF(&line->points) ? end + 1 : NULL;
}

static double last_x_of(const chart_panel *panel) {
    double last = 0;
    FOR_EACH (line, &panel->lines)
        last = fmax(last, LAST_OF(&line->points).x);
    return last;
}

/* Returns whether the line of the same series ends earlier in another run. */
static bool has_shorter_run(const chart_panel *panel, const chart_line *line,
                            const chart_point *end) {
    FOR_EACH (other, &panel->lines) {
        const chart_point *other_end = end_of_line(other, panel->axis);
        if (same_text(other->series, line->series) && other_end && other_end->x < end->x)
            return true;
    }
    return false;
}

/* What a label says of one line. Either part may be NULL. */
typedef struct {
    const char *figure; /* at the line's end */
    const char *remark; /* where that end is, if it is early, and why */
} line_words;

static line_words describe_line(const chart *figure, const chart_panel *panel,
                                const chart_line *line) {
    const chart_point *end = end_of_line(line, panel->axis);
    const chart_point *gap = first_gap(line, end);
    line_words words = {.figure = end ? end->note : NULL};
    /* A figure would be compared with those beside it, so the reader must know if it is for a
     * smaller maze. */
    double figure_x = NAN;
    if (words.figure)
        figure_x = end->note_x > 0 ? end->note_x : end->x;
    bool ends_early = figure_x < last_x_of(panel);
    if (ends_early || (words.figure && has_shorter_run(panel, line, end)))
        words.remark = intern_format("at %s", show_x(figure, figure_x));
    if (!gap)
        return words;
    const char *reason = reason_for_gap(gap);
    if (words.figure && ends_early && gap > end && figure_x == end->x)
        words.remark = intern_format("%s,\nthen %s", words.remark, reason);
    else if (!end && is_finished(gap->status))
        words.remark = reason;
    else
        words.remark = intern_format("%s%s%s\nat %s", ends_early ? words.remark : "",
                                     ends_early ? ",\n" : "", reason, show_x(figure, gap->x));
    return words;
}

/* One label serves a series in all the runs, and stands at the line that reaches furthest. */
static end_label label_series(const chart_script *script, const chart_panel *panel,
                              const char *series) {
    end_label label = {.series = series, .x = NAN, .y = NAN};
    text_buffer text = {0};
    text_add(&text, "%s", shortened(drawable(script, series), LONGEST_NAME));
    FOR_EACH (line, &panel->lines) {
        if (!same_text(line->series, series))
            continue;
        const chart_point *end = end_of_line(line, panel->axis);
        if (end && (isnan(label.x) || end->x > label.x)) {
            label.x = end->x;
            label.y = end->y.value;
        }
        line_words words = describe_line(script->figure, panel, line);
        bool names_run = script->figure->runs.count > 0 && (words.figure || words.remark);
        if (names_run)
            text_add(&text, "\n%c:", run_letter(line->run));
        if (words.figure) {
            /* A figure is kept whole, on the next line if need be. */
            bool fits = names_run || strlen(series) + strlen(words.figure) < label_letters(script);
            text_add(&text, "%s%s", fits ? " " : "\n", words.figure);
        }
        if (words.remark)
            text_add(&text, "%s%s", names_run ? " " : "\n", words.remark);
    }
    add_text(script, &label, text_finish(&text));
    return label;
}

static void explain_gaps(chart_script *script, const chart_line *line, const chart_axis *axis) {
    FOR_EACH (point, &line->points) {
        if (is_too_slow(point->status))
            strings_find_or_add(&script->notes, TOO_SLOW_NOTE);
        if (is_finished(point->status) && point->y.value == 0 && !axis->is_linear)
            strings_find_or_add(&script->notes, "A log scale has no place for a value of 0.");
    }
}

end_labels label_ends(chart_script *script, const chart_panel *panel) {
    end_labels labels = {0};
    strings labelled = {0};
    FOR_EACH (line, &panel->lines) {
        explain_gaps(script, line, panel->axis);
        if (strings_has(&labelled, line->series))
            continue;
        strings_add(&labelled, line->series);
        end_label label = label_series(script, panel, line->series);
        FOR_EACH (other, &labels)
            if (other->x == label.x && other->y == label.y)
                strings_find_or_add(&script->notes,
                                    "Lines with equal values lie on top of each other.");
        APPEND(&labels, label);
    }
    FOR_EACH (rule, &panel->rules) {
        if (rule->y == 0)
            continue;
        end_label label = {.x = NAN, .y = rule->y};
        add_text(script, &label, rule->label);
        APPEND(&labels, label);
    }
    return labels;
}

static int highest_first(const void *one, const void *other) {
    const end_label *a = one;
    const end_label *b = other;
    int by_height = compare_numbers(b->height, a->height);
    return by_height ? by_height : compare_numbers((double)a->order, (double)b->order);
}

/* Moves each label down until it is below `top` and clear of the label above it. */
static void push_down(const end_labels *labels, double spacing, double top, double *heights) {
    for (size_t i = 0; i < labels->count; i++) {
        heights[i] = fmin(heights[i], top);
        top = heights[i] - spacing * (double)labels->items[i].lines.count;
    }
}

/* Moves each label up until its last line is above the x axis and clear of the label below it. */
static void push_up(const end_labels *labels, double spacing, double *heights) {
    double below = -spacing / 2;
    for (size_t i = labels->count; i-- > 0;) {
        heights[i] = fmax(heights[i], below + spacing * (double)labels->items[i].lines.count);
        below = heights[i];
    }
}

/* Crowded labels can be parted by pushing them down or by pushing them up. The average of the two
 * arrangements keeps them apart as well, and moves them least. */
void place_labels(const chart_script *script, const chart_scale *scale, end_labels *labels) {
    if (labels->count == 0)
        return;
    FOR_EACH (label, labels) {
        label->order = (size_t)(label - labels->items);
        label->height = isnan(label->y) ? 0 : script->graph_height * share_of_axis(scale, label->y);
    }
    qsort(labels->items, labels->count, sizeof(end_label), highest_first);
    double spacing = line_height(script);
    double *lower = alloc_zeroed(labels->count, sizeof *lower);
    double *higher = alloc_zeroed(labels->count, sizeof *higher);
    for (size_t i = 0; i < labels->count; i++)
        lower[i] = higher[i] = labels->items[i].height;
    push_down(labels, spacing, script->graph_height, lower);
    push_up(labels, spacing, lower);
    push_up(labels, spacing, higher);
    push_down(labels, spacing, script->graph_height, higher);
    for (size_t i = 0; i < labels->count; i++)
        labels->items[i].height = (lower[i] + higher[i]) / 2;
    free(lower);
    free(higher);
}
