/* NAME.data: a chart's numbers and names, as gnuplot variables. Panels and series count from 1. */
#include "bench/report/chart.h"
#include "bench/report/pictures/picture.h"
#include "bench/report/text_table.h"

#include <math.h>
#include <stdlib.h>

enum {
    LONGEST_TITLE = 43 /* the presets' longest family, with its side */
};

typedef struct {
    const chart *figure;
    const chart_point **points; /* in order of x */
    size_t count;
    strings panels, series;
    FILE *stream;
} writer;

static bool has_value(const chart_point *point) {
    return is_finished(point->status) && isfinite(point->y.value);
}

static bool is_drawn(const chart_point *point) {
    return has_value(point) && point->y.value > 0;
}

static bool is_mark(const chart_point *point) {
    return !is_finished(point->status) && !point->earlier;
}

/* One for each panel and series, from 0. */
static size_t block_of(const writer *out, const chart_point *point) {
    return strings_find(&out->panels, point->panel) * out->series.count +
           strings_find(&out->series, point->series);
}

static void write_text(const writer *out, const char *name, const char *text) {
    fprintf(out->stream, "%s = %s; png_%s = %s\n", name, gnuplot_quoted(text), name,
            gnuplot_quoted(text_for_png(text)));
}

static void write_settings(const writer *out) {
    const chart *figure = out->figure;
    fprintf(out->stream, "chart = '%s'; is_slide = %d\n", figure->name, figure->slide);
    write_text(out, "own_heading", figure->heading ? figure->heading : "");
    write_text(out, "baseline", figure->baseline ? figure->baseline : "");
    for (size_t i = 0; i < figure->texts.count; i++)
        write_text(out, figure->text_names.items[i], figure->texts.items[i]);
}

static void write_names(const writer *out) {
    fprintf(out->stream, "panels = %zu; series = %zu\n", out->panels.count, out->series.count);
    fputs("array title_of[panels]; array png_title_of[panels]\n"
          "array name_of[series]; array colour_of[series]; array style_of[series]\n",
          out->stream);
    for (size_t i = 0; i < out->panels.count; i++) {
        const char *title = out->panels.items[i];
        fprintf(out->stream, "i = %zu; title_of[i] = %s; png_title_of[i] = %s\n", i + 1,
                gnuplot_quoted(shortened(title, LONGEST_TITLE)),
                gnuplot_quoted(shortened(text_for_png(title), LONGEST_TITLE)));
    }
    size_t others = 0;
    for (size_t i = 0; i < out->series.count; i++) {
        size_t style = style_of(out->series.items[i], &others);
        fprintf(out->stream, "i = %zu; name_of[i] = %s; colour_of[i] = 0x%06X; style_of[i] = %zu\n",
                i + 1, gnuplot_quoted(out->series.items[i]), colour_of(style), style);
    }
}

/* Of one panel, or of all if it is NULL. */
static estimate y_range(const writer *out, const char *panel) {
    estimate range = {.low = INFINITY, .high = 0};
    for (size_t i = 0; i < out->count; i++) {
        const chart_point *point = out->points[i];
        if (is_drawn(point) && (!panel || same_text(point->panel, panel))) {
            range.low = fmin(range.low, fmin(point->y.value, point->y.low));
            range.high = fmax(range.high, fmax(point->y.value, point->y.high));
        }
    }
    FOR_EACH (rule, &out->figure->rules) {
        if (rule->x == 0) {
            range.low = fmin(range.low, rule->y);
            range.high = fmax(range.high, rule->y);
        }
    }
    return range.high > 0 ? range : (estimate){.low = 1, .high = 10};
}

static void write_ranges(const writer *out) {
    estimate all = y_range(out, NULL);
    fprintf(out->stream, "x_min = %e; x_max = %e; y_min = %e; y_max = %e\n", out->points[0]->x,
            out->points[out->count - 1]->x, all.low, all.high);
    fputs("array y_min_of[panels]; array y_max_of[panels]\n", out->stream);
    for (size_t i = 0; i < out->panels.count; i++) {
        estimate own = y_range(out, out->panels.items[i]);
        fprintf(out->stream, "i = %zu; y_min_of[i] = %e; y_max_of[i] = %e\n", i + 1, own.low,
                own.high);
    }
    fputs("x_values = '", out->stream);
    for (size_t i = 0; i < out->count; i++)
        if (i == 0 || out->points[i]->x != out->points[i - 1]->x)
            fprintf(out->stream, " %e", out->points[i]->x);
    fputs("'\n", out->stream);
}

/* Of a curve's notes, gnuplot keeps the last. */
static void write_notes(const writer *out) {
    fputs("array note_of[panels * series]\ndo for [i = 1:|note_of|] { note_of[i] = '' }\n",
          out->stream);
    for (size_t i = 0; i < out->count; i++) {
        const chart_point *point = out->points[i];
        if (point->note && !point->earlier)
            fprintf(out->stream, "note_of[%zu] = %s\n", block_of(out, point) + 1,
                    gnuplot_quoted(point->note));
    }
}

/* Marks at one place stand side by side: this is how many places from the middle. */
static double mark_shift(const writer *out, const chart_point *mark) {
    double shift = 0;
    for (size_t i = 0; i < out->count; i++) {
        const chart_point *other = out->points[i];
        if (is_mark(other) && other != mark && same_text(other->panel, mark->panel) &&
            other->x == mark->x)
            shift += other < mark ? 0.5 : -0.5;
    }
    return shift;
}

static void write_marks(const writer *out) {
    fprintf(out->stream,
            "size = %zu\narray mark_panel[size]; array mark_series[size]; array mark_x[size]\n"
            "array mark_shift[size]; array mark_status[size]\n",
            out->count);
    size_t marks = 0;
    for (size_t i = 0; i < out->count; i++) {
        const chart_point *point = out->points[i];
        if (!is_mark(point))
            continue;
        marks++;
        fprintf(out->stream,
                "i = %zu; mark_panel[i] = %zu; mark_series[i] = %zu; mark_x[i] = %e; "
                "mark_shift[i] = %.1f; mark_status[i] = '%s'\n",
                marks, strings_find(&out->panels, point->panel) + 1,
                strings_find(&out->series, point->series) + 1, point->x, mark_shift(out, point),
                status_name(point->status));
    }
    fprintf(out->stream, "marks = %zu\n", marks);
}

static void write_rules(const writer *out) {
    fprintf(out->stream,
            "rules = %zu; size = rules + 1\n"
            "array rule_panel[size]; array rule_x[size]; array rule_y[size]; "
            "array rule_label[size]\n",
            out->figure->rules.count);
    for (size_t i = 0; i < out->figure->rules.count; i++) {
        const chart_rule *rule = &out->figure->rules.items[i];
        size_t panel = rule->panel ? strings_find(&out->panels, rule->panel) + 1 : 0;
        fprintf(out->stream,
                "i = %zu; rule_panel[i] = %zu; rule_x[i] = %e; rule_y[i] = %e; "
                "rule_label[i] = %s\n",
                i + 1, panel, rule->x, rule->y, gnuplot_quoted(rule->label));
    }
}

/* A failed point leaves a blank line, so that no line is drawn across it. */
static void write_block(const writer *out, size_t block, bool earlier) {
    bool has_begun = false;
    bool after_gap = false;
    for (size_t i = 0; i < out->count; i++) {
        const chart_point *point = out->points[i];
        if (block_of(out, point) != block || point->earlier != earlier)
            continue;
        if (!has_value(point)) {
            after_gap = has_begun;
            continue;
        }
        fprintf(out->stream, "%s%.9g %.9g %.9g %.9g %d %.9g\n", after_gap ? "\n" : "", point->x,
                point->y.value, fmin(point->y.value, point->y.low),
                fmax(point->y.value, point->y.high), point->ringed, point->part);
        has_begun = true;
        after_gap = false;
    }
    fputs(has_begun ? "\n\n" : "NaN NaN NaN NaN 0 NaN\n\n\n", out->stream);
}

static void write_blocks(const writer *out, bool earlier) {
    fprintf(out->stream,
            "# x y low high ringed part; one block for each panel and series\n$%s << END\n",
            earlier ? "earlier" : "points");
    for (size_t block = 0; block < out->panels.count * out->series.count; block++)
        write_block(out, block, earlier);
    fputs("END\n", out->stream);
}

/* Points at one x keep their order. */
static int by_x(const void *one, const void *other) {
    const chart_point *a = *(const chart_point *const *)one;
    const chart_point *b = *(const chart_point *const *)other;
    if (a->x != b->x)
        return a->x < b->x ? -1 : 1;
    return a < b ? -1 : 1;
}

void chart_write_data(const chart *figure, FILE *stream) {
    writer out = {.figure = figure, .count = figure->points.count, .stream = stream};
    out.points = (const chart_point **)alloc_zeroed(out.count, sizeof(chart_point *));
    for (size_t i = 0; i < out.count; i++) {
        out.points[i] = &figure->points.items[i];
        strings_find_or_add(&out.panels, figure->points.items[i].panel);
        strings_find_or_add(&out.series, figure->points.items[i].series);
    }
    qsort((void *)out.points, out.count, sizeof(chart_point *), by_x);
    fputs("# Made from the run's CSV files by `mazebench report`.\n", stream);
    write_settings(&out);
    write_names(&out);
    write_ranges(&out);
    write_notes(&out);
    write_marks(&out);
    write_rules(&out);
    write_blocks(&out, false);
    write_blocks(&out, true);
    free((void *)out.points);
}
