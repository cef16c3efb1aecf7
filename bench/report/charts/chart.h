/* A chart is a grid of panels, and each panel holds either lines or bars.
 *
 * This header says what a chart shows. drawing.h turns that into a gnuplot script and pictures. */
#ifndef BENCH_REPORT_CHARTS_CHART_H
#define BENCH_REPORT_CHARTS_CHART_H

#include "bench/measure/status.h"
#include "bench/support/statistics.h"

#define TIMES_SIGN "\xC3\x97"

enum {
    MOST_CHART_RUNS = 4 /* more line styles than this cannot be told apart */
};

typedef enum {
    AXIS_NUMBER,
    AXIS_SIDE,
    AXIS_NANOSECONDS,
    AXIS_BYTES,
    AXIS_RATIO,
    AXIS_PERCENT
} chart_unit;

typedef struct {
    const char *label; /* the script adds the unit, and says if the scale is logarithmic */
    chart_unit unit;
    bool is_linear;
} chart_axis;

typedef struct {
    double x;
    estimate y;
    run_status status; /* a failure breaks the line, and the line's label says why */
    bool ringed;       /* the chart's `ring_note` says what that means */
    /* For the label: the figure if the line ends here, or why the point is not plotted. */
    const char *note;
    double note_x; /* where that figure was measured, if not here; otherwise 0 */
} chart_point;

typedef struct {
    const char *series;                     /* its name, which also decides its colour */
    size_t run;                             /* an index into the chart's `runs`, or 0 */
    PERMANENT_ARRAY_OF(chart_point) points; /* in order of x */
} chart_line;

typedef struct {
    const char *name;
    const char *series; /* decides its colour */
    estimate length;    /* NaN leaves the row without a bar */
    double part;        /* how much of the length is drawn darker */
    const char *note;   /* shown at the right */
} chart_bar;

/* A dashed line across a panel, at one value of x or of y. The other of the two is 0. */
typedef struct {
    const char *label;
    double x, y;
} chart_rule;

typedef struct {
    const char *title;
    const char *subtitle; /* in small type; or NULL */
    /* The axis of the values, which is y for lines and x for bars. Neighbouring panels that point
     * to the same axis share its scale. */
    const chart_axis *axis;
    PERMANENT_ARRAY_OF(chart_line) lines;
    PERMANENT_ARRAY_OF(chart_bar) bars;
    PERMANENT_ARRAY_OF(chart_rule) rules;
} chart_panel;

typedef struct {
    const char *name; /* of its files */
    const char *heading;
    chart_axis x_axis; /* of lines */
    PERMANENT_ARRAY_OF(chart_panel *) panels;
    size_t most_columns; /* 0 for as many as fit */
    strings runs;        /* the names of the runs, if it shows several */

    /* These sentences stand under the panels. */
    strings notes;            /* what a reader needs in order to read the chart */
    const char *whisker_note; /* shown only if something has an interval */
    const char *ring_note;    /* shown only if a point is ringed */
    strings background;       /* what else is good to know; a slide leaves it out */

    bool slide;         /* 16:9, with large type */
    const char *folder; /* the scratch folder in which it is drawn */
    bool drawn;
    const char *failure; /* why it was not drawn; NULL if it was, or if gnuplot is missing */
} chart;

typedef PERMANENT_ARRAY_OF(chart *) chart_list;

#define SIDE_AXIS ((chart_axis){.label = "maze side in tiles", .unit = AXIS_SIDE})
#define INTERVAL_NOTE                                                                              \
    "Whiskers are 95% confidence intervals, in which the true value probably lies."

/* Returns a permanent copy of an axis, for panels that are to have a scale of their own. */
const chart_axis *new_axis(chart_axis axis);

/* Adds an empty panel after the others. */
chart_panel *add_panel(chart *figure, const char *title, const char *subtitle,
                       const chart_axis *axis);

/* Returns the panel with these titles. If there is none, it adds that panel. */
chart_panel *panel_for(chart *figure, const char *title, const char *subtitle,
                       const chart_axis *axis);

/* Adds a point to the line of that series and run. The line is made if it is new. */
void add_point(chart_panel *panel, const char *series, size_t run, chart_point point);

/* Returns whether the point has a place on the axis. A logarithmic axis has none for 0. */
bool is_plotted(const chart_point *point, const chart_axis *axis);

/* Returns the line's last point that is plotted, or NULL if it has none. */
const chart_point *end_of_line(const chart_line *line, const chart_axis *axis);

/* Returns whether any of the panel's lines has a point that is plotted. */
bool has_plotted_point(const chart_panel *panel);

bool has_bars(const chart *figure);

/* Returns the letter by which a chart calls one of its runs: A for the first, and so on. */
char run_letter(size_t run);

/* Returns a few words on why a solve did not finish, such as "too slow". */
const char *failure_in_words(run_status status);

/* Returns a time as show_time does, but with the sign for micro, which a picture can show. */
const char *charted_time(double nanoseconds);

/* Adds a sentence on a built-in solver to the chart's background, once. Returns false, and adds
 * nothing, for any other name. */
bool describe_built_in(chart *figure, const char *solver);

#endif
