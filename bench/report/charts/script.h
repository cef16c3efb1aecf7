/* What the files that write a chart's script share. All lengths and sizes of type are in pixels. */
#ifndef BENCH_REPORT_CHARTS_SCRIPT_H
#define BENCH_REPORT_CHARTS_SCRIPT_H

#include "bench/report/charts/drawing.h"
#include "bench/report/charts/template.h"

/* The room that each panel of a chart needs. */
typedef struct {
    double left, right;                /* beside its graph, for labels */
    double least_height, usual_height; /* of its graph */
} panel_needs;

/* One form of a chart, while its script is being written. */
typedef struct {
    const chart *figure;
    chart_form form;
    template_values *values; /* those of the whole script */
    text_buffer data;        /* NAME.data */
    size_t blocks;           /* how many blocks the data has so far */
    strings series;          /* in the order of their gnuplot linetypes */
    strings notes;           /* the chart's own, and those that its contents call for */
    size_t panels_written;
    bool has_dense_points; /* its symbols are then small */
    /* set_up_page fills in the rest. */
    double graph_width, graph_height;
    size_t title_letters; /* how many letters of small type fit above a graph */
    size_t subtitle_lines;
} chart_script;

/* script.c */

/* Returns the script that draws one form of a chart, and sets `data` to the table that it plots. */
const char *write_script(const chart *figure, chart_form form, const char **data);

/* Returns the number of the gnuplot linetype that has the series' colour. */
size_t linetype_of(chart_script *script, const char *series);

/* Starts a block of the data, and returns its index. */
size_t begin_block(chart_script *script, const char *title, const char *columns);

/* Adds an item for a group of panels that share an axis. The first group starts the multiplot. */
template_values *add_group(chart_script *script, const char *margins);

/* Adds an item for a panel to its group, with its titles. */
template_values *add_panel_item(chart_script *script, template_values *group,
                                const chart_panel *panel);

/* lines.c and bars.c fill in the values of lines.gp and bars.gp. */
void describe_lines(chart_script *script);
void describe_bars(chart_script *script);

/* page_size.c */

/* Chooses the picture's size and its number of columns, and fills in the values of page.gp. Call
 * it once the notes are complete. Returns the margins of the multiplot. */
const char *set_up_page(chart_script *script, panel_needs needs);

double small_size(const chart_script *script);
double line_height(const chart_script *script);                      /* of small type */
double letter_width(const chart_script *script);                     /* of small type, on average */
double text_width(const chart_script *script, const strings *lines); /* in small type */

/* scale.c */

/* How the values on one axis are shown. */
typedef struct {
    const chart_axis *axis;
    double unit; /* how much of the axis's own unit is shown as 1, such as 1e6 ns for ms */
    const char *unit_name;
    double from, to; /* the ends of the axis, in the unit shown */
    int base;        /* of a logarithmic axis: 2 or 10; otherwise 0 */
} chart_scale;

/* Returns a scale that holds the values from `least` to `most`, which are NaN if there are none. */
chart_scale scale_for(const chart_axis *axis, double least, double most);

/* Returns how far along the axis a value lies, from 0 to 1. */
double share_of_axis(const chart_scale *scale, double value);

/* Returns a value in the unit shown, as a number for a script or its data. */
const char *scaled(const chart_scale *scale, double value);

/* Sets the values that start with `letter`, such as y_label, y_from and y_logscale. */
void describe_scale(const chart_script *script, const chart_scale *scale, char letter,
                    template_values *values);

/* x_axis.c: sets the values of the x axis of lines, and returns its scale. */
chart_scale describe_x_axis(chart_script *script);

/* end_labels.c */

/* The text at the right of a panel that names a line or a rule. */
typedef struct {
    strings lines;
    const char *series; /* NULL for a rule */
    double x, y;        /* where the line ends; NaN if it has no point */
    size_t order;       /* decides between labels at the same height */
    double height;      /* of its first line above the x axis, once it has been placed */
} end_label;

typedef PERMANENT_ARRAY_OF(end_label) end_labels;

/* Returns a panel's labels, and adds a note to the script for each term that they use. */
end_labels label_ends(chart_script *script, const chart_panel *panel);

/* Places each label as near to its line as the other labels allow. */
void place_labels(const chart_script *script, const chart_scale *scale, end_labels *labels);

/* annotations.c */

typedef struct {
    chart_scale x, y;
} panel_scales;

/* Adds the items for a panel's rules and labels, and for the lines that lead to those labels. */
void describe_annotations(chart_script *script, const panel_scales *scales,
                          const chart_panel *panel, template_values *item);

/* gnuplot_text.c prepares users' text for a script, where it must stay text. */

/* Returns the text on one line, with only characters that this form of the chart can draw. */
const char *drawable(const chart_script *script, const char *text);

/* Returns the lines as one gnuplot string, in which nothing is run or expanded. */
const char *gnuplot_string(const strings *lines);

/* Returns the drawable text as a gnuplot string. */
const char *quoted(const chart_script *script, const char *text);

#endif
