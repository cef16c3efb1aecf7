#include "bench/report/chart.h"

#include "bench/report/pictures/colours.h"
#include "bench/report/sheet.h"
#include "src/formats/text.h"

#include <math.h>
#include <stdlib.h>

enum {
    LONGEST_TITLE = 40
};

void chart_add_point(chart *figure, chart_point added) {
    figure->points = must(realloc(figure->points, (figure->point_count + 1) * sizeof added));
    figure->points[figure->point_count++] = added;
}

void chart_add_rule(chart *figure, chart_rule added) {
    figure->rules = must(realloc(figure->rules, (figure->rule_count + 1) * sizeof added));
    figure->rules[figure->rule_count++] = added;
}

void chart_free(chart *figure) {
    free(figure->points);
    free(figure->rules);
}

/* In single quotes gnuplot runs and expands nothing. A quote of the text's own becomes a
 * typographic one, because gnuplot's scanners do not all agree on a doubled quote. */
static const char *quoted(const char *text) {
    const char *safe = "";
    for (span rest = span_of(text); rest.begin < rest.end;) {
        span character = take_character(&rest);
        if (*character.begin == '\'')
            character = span_of("\xE2\x80\x99");
        if ((unsigned char)*character.begin < ' ')
            character = span_of("?");
        safe = intern_format("%s%.*s", safe, QUOTED(character));
    }
    return intern_format("'%s'", safe);
}

/* Where no font has a character, gnuplot's PNG terminal draws a box that covers the whole chart. So
 * a PNG gives all but Latin, Greek and Cyrillic by code point. The SVG keeps the text as it is. */
static const char *for_png(const char *title) {
    const char *shown = "";
    for (span rest = span_of(title); rest.begin < rest.end;) {
        span character = take_character(&rest);
        size_t size = span_size(character);
        unsigned code = (uint8_t)*character.begin & (size > 1 ? 0x7F >> size % 8 : 0xFF);
        for (const char *byte = character.begin + 1; byte < character.end; byte++)
            code = code << 6 | (*byte & 0x3F);
        bool is_common = code < 0x7F || (code >= 0xA0 && code < 0x250) ||
                         (code >= 0x3A3 && code < 0x460) || (code >= 0x38E && code < 0x3A2);
        shown = is_common ? intern_format("%s%.*s", shown, QUOTED(character))
                          : intern_format("%s(U+%04X)", shown, code);
    }
    return shown;
}

static void write_names(const strings *panels, const strings *series, FILE *stream) {
    fprintf(stream, "panels = %zu; series = %zu\n", panels->count, series->count);
    fputs("array title_of[panels]; array name_of[series]; array colour_of[series]; array "
          "style_of[series]\n"
          "array png_title_of[panels]; array note_of[panels * series]\n",
          stream);
    for (size_t i = 0; i < panels->count; i++)
        fprintf(stream, "i = %zu; title_of[i] = %s; png_title_of[i] = %s\n", i + 1,
                quoted(shortened(panels->items[i], LONGEST_TITLE)),
                quoted(shortened(for_png(panels->items[i]), LONGEST_TITLE)));
    for (size_t i = 0, others = 0; i < series->count; i++) {
        size_t style = style_of(series->items[i], &others);
        fprintf(stream, "name_of[%zu] = %s; colour_of[%zu] = 0x%06X; style_of[%zu] = %zu\n", i + 1,
                quoted(series->items[i]), i + 1, colour_of(style), i + 1, style);
    }
}

static bool has_value(const chart_point *point) {
    return is_finished(point->status) && isfinite(point->y.value);
}

static bool is_drawn(const chart_point *point) {
    return has_value(point) && point->y.value > 0;
}

/* Of one panel, or of all if it is NULL. */
static estimate y_range(const chart *figure, const char *panel) {
    estimate range = {.low = INFINITY, .high = 0};
    for (const chart_point *p = figure->points; p < figure->points + figure->point_count; p++)
        if (is_drawn(p) && (!panel || same_text(p->panel, panel))) {
            range.low = fmin(range.low, fmin(p->y.value, p->y.low));
            range.high = fmax(range.high, fmax(p->y.value, p->y.high));
        }
    for (size_t i = 0; i < figure->rule_count; i++) {
        range.low = fmin(range.low, figure->rules[i].y);
        range.high = fmax(range.high, figure->rules[i].y);
    }
    return range.high > 0 ? range : (estimate){.low = 1, .high = 10};
}

static void write_ranges(const chart *figure, const strings *panels, FILE *stream) {
    double x_min = INFINITY, x_max = 0;
    bool ringed = false, earlier = false, noted = false;
    for (const chart_point *p = figure->points; p < figure->points + figure->point_count; p++) {
        x_min = fmin(x_min, p->x);
        x_max = fmax(x_max, p->x);
        noted |= p->note != NULL;
        ringed |= is_drawn(p) && p->ringed;
        earlier |= is_drawn(p) && p->earlier;
    }
    estimate all = y_range(figure, NULL);
    fprintf(stream, "x_min = %e; x_max = %e; y_min = %e; y_max = %e\n", x_min, x_max, all.low,
            all.high);
    fputs("array y_min_of[panels]; array y_max_of[panels]\n", stream);
    for (size_t i = 0; i < panels->count; i++) {
        estimate own = y_range(figure, panels->items[i]);
        fprintf(stream, "i = %zu; y_min_of[i] = %e; y_max_of[i] = %e\n", i + 1, own.low, own.high);
    }
    fprintf(stream, "has_rings = %d; has_earlier = %d; has_notes = %d\n", ringed, earlier, noted);
    fprintf(stream, "baseline = %s\n", quoted(figure->baseline ? figure->baseline : ""));
}

static const char *number(double value) {
    return isfinite(value) ? intern_format("%.9g", value) : "NaN";
}

/* A failed point leaves a blank line, so that no line is drawn across it. */
static void write_block(const chart *figure, const char *panel, const char *series, bool earlier,
                        FILE *stream) {
    bool any = false, gap = false;
    for (const chart_point *p = figure->points; p < figure->points + figure->point_count; p++) {
        if (!same_text(p->panel, panel) || !same_text(p->series, series) || p->earlier != earlier)
            continue;
        if (has_value(p))
            fprintf(stream, "%s%s %s %s %s %d\n", gap && any ? "\n" : "", number(p->x),
                    number(p->y.value), number(fmin(p->y.value, p->y.low)),
                    number(fmax(p->y.value, p->y.high)), p->ringed);
        any |= has_value(p);
        gap = !has_value(p);
    }
    fputs(any ? "\n\n" : "NaN NaN NaN NaN 0\n\n\n", stream);
}

static void write_blocks(const chart *figure, const strings *panels, const strings *series,
                         bool earlier, FILE *stream) {
    fprintf(stream, "# x y low high ringed; one block for each panel and series\n$%s << END\n",
            earlier ? "earlier" : "points");
    for (size_t i = 0; i < panels->count * series->count; i++)
        write_block(figure, panels->items[i / series->count], series->items[i % series->count],
                    earlier, stream);
    fputs("END\n", stream);
}

static bool is_mark(const chart_point *point) {
    return !is_finished(point->status) && !point->earlier;
}

/* Marks at one place stand side by side: this is how many places from the middle. */
static double mark_shift(const chart *figure, const chart_point *mark) {
    double shift = 0;
    for (const chart_point *p = figure->points; p < figure->points + figure->point_count; p++)
        if (is_mark(p) && p != mark && same_text(p->panel, mark->panel) && p->x == mark->x)
            shift += p < mark ? 0.5 : -0.5;
    return shift;
}

static void write_marks(const chart *figure, const strings *panels, const strings *series,
                        FILE *stream) {
    size_t count = 0;
    fprintf(stream,
            "size = %zu\narray mark_panel[size]; array mark_series[size]; array mark_x[size]\n"
            "array mark_shift[size]; array mark_status[size]\n",
            figure->point_count);
    for (const chart_point *p = figure->points; p < figure->points + figure->point_count; p++) {
        size_t panel = strings_find(panels, p->panel), which = strings_find(series, p->series);
        if (p->note)
            fprintf(stream, "note_of[%zu] = %s\n", panel * series->count + which + 1,
                    quoted(p->note));
        if (is_mark(p))
            fprintf(stream,
                    "i = %zu; mark_panel[i] = %zu; mark_series[i] = %zu; mark_x[i] = %e; "
                    "mark_shift[i] = %.1f; mark_status[i] = '%s'\n",
                    ++count, panel + 1, which + 1, p->x, mark_shift(figure, p),
                    status_name(p->status));
    }
    fprintf(stream, "marks = %zu\n", count);
}

static void write_rules(const chart *figure, const strings *panels, FILE *stream) {
    fprintf(stream,
            "rules = %zu\narray rule_panel[rules + 1]; array rule_y[rules + 1]; array "
            "rule_label[rules + 1]\n",
            figure->rule_count);
    for (size_t i = 0; i < figure->rule_count; i++) {
        const chart_rule *rule = &figure->rules[i];
        fprintf(stream, "i = %zu; rule_panel[i] = %zu; rule_y[i] = %e; rule_label[i] = %s\n", i + 1,
                rule->panel ? strings_find(panels, rule->panel) + 1 : 0, rule->y,
                quoted(rule->label));
    }
}

void chart_write_data(const chart *figure, FILE *stream) {
    strings panels = {0}, series = {0};
    for (size_t i = 0; i < figure->point_count; i++) {
        strings_place(&panels, figure->points[i].panel);
        strings_place(&series, figure->points[i].series);
    }
    fprintf(stream, "# Made from the run's CSV files by `mazebench report`.\nchart = '%s'\n",
            figure->name);
    write_names(&panels, &series, stream);
    fputs("do for [i = 1:panels * series] { note_of[i] = '' }\n", stream);
    write_ranges(figure, &panels, stream);
    write_marks(figure, &panels, &series, stream);
    write_rules(figure, &panels, stream);
    write_blocks(figure, &panels, &series, false, stream);
    write_blocks(figure, &panels, &series, true, stream);
    strings_free(&panels);
    strings_free(&series);
}
