/* This file sizes a chart's picture. From the top, it holds the heading, the key to the runs, the
 * grid of panels and the notes.
 *
 * gnuplot cannot measure text before it draws, so widths are estimated from the number of letters.
 */
#include "bench/report/charts/script.h"

#include "bench/report/text_table.h"
#include "src/formats/text.h"

#include <math.h>
#include <sys/param.h>

#define LETTER_SHAPE 0.56 /* the width of an average letter, as a share of its size */
#define LINE_SPACING 1.5  /* in an SVG, which needs the most */
#define PNG_ZOOM 1.4
#define POINTS_PER_PIXEL 0.75 /* pngcairo takes sizes of type in points */

enum {
    MOST_WIDTH = 1400,
    WIDTH_OF_GRAPHS =
        600, /* in a row, if there is room: a wider picture is shown with smaller type */
    PHONE_WIDTH = 350,
    SLIDE_WIDTH = 1920,
    SLIDE_HEIGHT = 1080,
    LEAST_GRAPH_WIDTH = 175,
    MOST_COLUMNS = 3,
    PDF_PIXELS_PER_INCH = 108, /* makes the type of a PDF as large as that of the other forms */
    EDGE = 10,
    TITLE_HEIGHT = 42,
    X_AXIS_HEIGHT = 60
};

typedef struct {
    double width, height;
    size_t columns, rows;
    strings heading, notes; /* in lines */
    double key_top;         /* these three are distances from the top or the bottom */
    double grid_top, grid_bottom;
    double row_gap; /* from one graph down to the next */
} page;

double small_size(const chart_script *script) {
    return script->form == FORM_PHONE ? 11 : 13;
}

double line_height(const chart_script *script) {
    return LINE_SPACING * small_size(script);
}

double letter_width(const chart_script *script) {
    return LETTER_SHAPE * small_size(script);
}

/* Figures are wider than the average letter, and labels hold many. */
double text_width(const chart_script *script, const strings *lines) {
    size_t letters = 0;
    FOR_EACH (line, lines)
        letters = MAX(letters, count_characters(span_of(*line)));
    return 1.07 * letter_width(script) * (double)letters;
}

static double heading_size(const chart_script *script) {
    return script->form == FORM_PHONE ? 16 : 22;
}

static bool is_slide(const chart_script *script) {
    return script->figure->slide && script->form != FORM_PHONE;
}

static size_t count_columns(const chart *figure, panel_needs needs, double width) {
    size_t fitting = (size_t)(width / (needs.left + LEAST_GRAPH_WIDTH + needs.right));
    size_t most = MIN(figure->most_columns > 0 ? figure->most_columns : MOST_COLUMNS, fitting);
    most = MAX(most, 1);
    /* The panels are spread evenly over the rows, so that four make a square. */
    size_t rows = howmany(figure->panels.count, most);
    return howmany(figure->panels.count, rows);
}

/* A note starts a new line unless all of it fits on the last one, so that the eye finds it. */
static void add_notes(const chart_script *script, const strings *notes, size_t letters,
                      strings *lines) {
    size_t earlier_lines = lines->count;
    FOR_EACH (each, notes) {
        const char *note = drawable(script, *each);
        if (lines->count > earlier_lines) {
            const char *joined = intern_format("%s %s", LAST_OF(lines), note);
            if (count_characters(span_of(joined)) <= letters) {
                LAST_OF(lines) = joined;
                continue;
            }
        }
        strings parts = wrapped(note, letters);
        FOR_EACH (part, &parts)
            strings_add(lines, *part);
    }
}

static strings note_lines(const chart_script *script, double width) {
    size_t letters = (size_t)((width - 2 * EDGE) / letter_width(script));
    strings lines = {0};
    add_notes(script, &script->notes, letters, &lines);
    if (!is_slide(script))
        add_notes(script, &script->figure->background, letters, &lines);
    return lines;
}

static size_t count_subtitle_lines(const chart_script *script) {
    size_t most = 0;
    FOR_EACH (panel, &script->figure->panels) {
        if (!(*panel)->subtitle)
            continue;
        strings lines = wrapped(drawable(script, (*panel)->subtitle), script->title_letters);
        most = MAX(most, lines.count);
    }
    return most;
}

/* Lays out a picture of that width, with graphs of that height. */
static page lay_out(chart_script *script, panel_needs needs, double width, double graph_height) {
    const chart *figure = script->figure;
    page sheet = {.width = width, .columns = count_columns(figure, needs, width)};
    sheet.rows = howmany(figure->panels.count, sheet.columns);
    script->graph_width = width / (double)sheet.columns - needs.left - needs.right;
    script->graph_height = graph_height;
    double title_room = script->graph_width + 2 * fmin(needs.left, needs.right);
    script->title_letters = (size_t)(title_room / letter_width(script));
    script->subtitle_lines = count_subtitle_lines(script);

    size_t heading_letters = (size_t)((width - 2 * EDGE) / (LETTER_SHAPE * heading_size(script)));
    sheet.heading = wrapped(drawable(script, figure->heading), heading_letters);
    sheet.notes = note_lines(script, width);
    double above_graph = TITLE_HEIGHT + (double)script->subtitle_lines * line_height(script);
    sheet.key_top = EDGE + (double)sheet.heading.count * LINE_SPACING * heading_size(script);
    double key_height = has_bars(figure) ? 0 : (double)figure->runs.count * line_height(script);
    sheet.grid_top = sheet.key_top + key_height + above_graph;
    sheet.grid_bottom = X_AXIS_HEIGHT + (double)sheet.notes.count * line_height(script) + EDGE;
    sheet.row_gap = X_AXIS_HEIGHT + above_graph;
    sheet.height = ceil(sheet.grid_top + (double)sheet.rows * graph_height +
                        (double)(sheet.rows - 1) * sheet.row_gap + sheet.grid_bottom);
    return sheet;
}

/* A slide is laid out as small as its contents allow, and is then enlarged to fill the screen. That
 * gives it the largest type. */
static page lay_out_slide(chart_script *script, panel_needs needs) {
    for (int width = SLIDE_WIDTH / 2;; width += SLIDE_WIDTH / 24) {
        double height = (double)width * SLIDE_HEIGHT / SLIDE_WIDTH;
        page sheet = lay_out(script, needs, width, needs.least_height);
        if (sheet.height > height)
            continue;
        script->graph_height += (height - sheet.height) / (double)sheet.rows;
        sheet.height = height;
        return sheet;
    }
}

static page choose_layout(chart_script *script, panel_needs needs) {
    if (is_slide(script))
        return lay_out_slide(script, needs);
    if (script->form == FORM_PHONE)
        return lay_out(script, needs, PHONE_WIDTH,
                       fmax(needs.least_height, fmin(needs.usual_height, LEAST_GRAPH_WIDTH)));
    double columns = (double)count_columns(script->figure, needs, MOST_WIDTH);
    double width = fmin(ceil(columns * (needs.left + needs.right)) + WIDTH_OF_GRAPHS, MOST_WIDTH);
    return lay_out(script, needs, width, fmax(needs.least_height, needs.usual_height));
}

static const char *terminal_for(const chart_script *script, const page *sheet) {
    if (script->form != FORM_PNG)
        return intern_format("svg size %.0f,%.0f", sheet->width, sheet->height);
    double zoom = is_slide(script) ? SLIDE_WIDTH / sheet->width : PNG_ZOOM;
    return intern_format("pngcairo size %.0f,%.0f fontscale %.2f linewidth %.2f pointscale %.2f",
                         zoom * sheet->width, zoom * sheet->height, zoom * POINTS_PER_PIXEL, zoom,
                         zoom * 1.5);
}

/* Returns the notes as one gnuplot string, with a line of the script for each line of the text. */
static const char *notes_in_script(const strings *lines) {
    strings parts = {0};
    for (size_t i = 0; i < lines->count; i++) {
        const char *line_and_break[] = {lines->items[i], ""};
        bool is_last = i + 1 == lines->count;
        strings_add(&parts,
                    gnuplot_string(&(strings){.items = line_and_break, .count = is_last ? 1 : 2}));
    }
    return strings_join(&parts, " . \\\n    ");
}

const char *set_up_page(chart_script *script, panel_needs needs) {
    page sheet = choose_layout(script, needs);
    double width = sheet.width;
    double height = sheet.height;
    template_values *values = script->values;
    set_value(values, "terminal", terminal_for(script, &sheet));
    SET_VALUE(values, "inches", "%.1f,%.1f", width / PDF_PIXELS_PER_INCH,
              height / PDF_PIXELS_PER_INCH);
    SET_VALUE(values, "small_size", "%g", small_size(script));
    SET_VALUE(values, "heading_size", "%g", heading_size(script));
    set_value(values, "heading", gnuplot_string(&sheet.heading));
    SET_VALUE(values, "heading_y", "%.3f", 1 - (EDGE + heading_size(script) * 0.6) / height);
    if (script->figure->runs.count > 0)
        SET_VALUE(values, "key_y", "%.3f", 1 - sheet.key_top / height);
    set_value(values, "notes", notes_in_script(&sheet.notes));
    SET_VALUE(values, "notes_x", "%.3f", EDGE / width);
    SET_VALUE(values, "notes_y", "%.3f", (sheet.grid_bottom - X_AXIS_HEIGHT - EDGE) / height);

    double subtitle_height = (double)script->subtitle_lines * line_height(script);
    SET_VALUE(values, "subtitle_y", "%.3f", 1 + (subtitle_height - 4) / script->graph_height);
    SET_VALUE(values, "title_offset", "screen %.3f", (subtitle_height - 10) / height);
    SET_VALUE(values, "rows", "%zu", sheet.rows);
    SET_VALUE(values, "columns", "%zu", sheet.columns);
    SET_VALUE(values, "spacing", "%.3f, %.4f", (needs.left + needs.right) / width,
              sheet.row_gap / height);
    return intern_format("%.3f, %.3f, %.4f, %.4f", needs.left / width, 1 - needs.right / width,
                         sheet.grid_bottom / height, 1 - sheet.grid_top / height);
}
