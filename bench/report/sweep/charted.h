/* What the charts of a sweep show. The same code draws one run, or several side by side. */
#ifndef BENCH_REPORT_SWEEP_CHARTED_H
#define BENCH_REPORT_SWEEP_CHARTED_H

#include "bench/report/sweep/parts.h"

typedef struct {
    PERMANENT_ARRAY_OF(const sweep_index *) sweeps;
    strings names;          /* of the runs, if there are several */
    strings solvers, mazes; /* the labels and names of those that are shown */
    name_index maze_places; /* in `mazes` */
    strings cautions;       /* sentences on what keeps the runs from being alike */
} charted_runs;

/* charted.c */

/* Adds a run, with all the solvers and mazes that its user named. Of those that a preset chose, it
 * adds only the ones in the answer. `name` is NULL for a run that stands alone. */
void chart_run(charted_runs *runs, const run_record *run, const char *name);

/* Returns the family or file of that name in one of the runs, or NULL. */
const family_results *maze_in_run(const charted_runs *runs, size_t run, const char *name);
/* Returns it from the first run that has it. */
const family_results *charted_maze(const charted_runs *runs, const char *name);

bool is_charted(const charted_runs *runs, const solver_result *result);
/* Returns whether the runs take their ratios against the same solver. */
bool share_baseline(const charted_runs *runs);

/* These are like solver_name, time_name and a result's `memory`, but mean the same in every run. */
const char *charted_name(const charted_runs *runs, const solver_info *solver);
const char *charted_time_name(const charted_runs *runs);
double charted_memory(const charted_runs *runs, const solver_result *result);

/* These return sentences that say what the time and the memory on a chart are. */
const char *explain_time(const charted_runs *runs);
const char *explain_memory(const charted_runs *runs);

/* Adds an empty chart against the maze's side, with the names of the runs and its `meaning` as the
 * first note. */
chart *add_sweep_chart(const charted_runs *runs, section *part, const char *name,
                       const char *heading, const char *meaning);

/* Adds a panel that is titled after a maze. */
chart_panel *add_maze_panel(chart *figure, const family_results *maze, const chart_axis *axis);

/* Adds sentences on the solvers and the mazes that the chart shows to its background. */
void describe_panels(const charted_runs *runs, chart *figure);

/* curves.c draws a figure against size, with a line for each solver and a panel for each maze. */

typedef enum {
    RING_NOTHING,
    RING_SETUP,   /* a time that is mostly set-up */
    RING_OVERFLOW /* a size at which some maze needs more than the usual stack */
} ring_rule;

typedef struct curve_spec {
    const char *metric; /* in summary.csv; the function below may use it */
    chart_axis axis;
    ring_rule rings;
    /* Returns the figure. NULL takes the metric as it is. */
    estimate (*figure_of)(const charted_runs *runs, const solver_result *result,
                          const struct curve_spec *spec);
    /* Returns what stands after a line's name. NULL gives the figure, if there is one run. */
    const char *(*note_of)(const charted_runs *runs, const solver_result *result);
    /* Returns the result whose note is given if a line ends at `result`. NULL takes that result. */
    const solver_result *(*noted_result)(const solver_result *result);
} curve_spec;

extern const curve_spec time_curves, memory_curves;

chart_point point_of(const charted_runs *runs, const solver_result *result, const curve_spec *spec);
const char *ring_note(ring_rule rings);

/* Fills a panel with the lines of one maze. */
void add_maze_curves(const charted_runs *runs, const char *maze, const curve_spec *spec,
                     chart_panel *panel);

/* Adds a panel for each family that has something to plot, and the notes that explain them. */
void add_curves(const charted_runs *runs, const curve_spec *spec, chart *figure);

/* charts.c: adds the charts of time, memory, paths and steps to their sections. */
void add_charts(const charted_runs *runs, report_content *out);
/* Adds the chart `reproduce`, if the run repeats another. */
void chart_repeat(const run_record *run, section *sure);

/* bars.c: adds bars of the time on files or at a single size, and of the memory. */
void add_time_bars(const charted_runs *runs, section *speed);
void add_memory_bars(const charted_runs *runs, section *memory);
/* Adds a panel with a bar for each of `solvers` in each run. */
void add_bar_panel(const charted_runs *runs, const workload_results *size, const strings *solvers,
                   const curve_spec *spec, chart *figure);

/* headline.c */
void chart_headline(const charted_runs *runs, section *answer);

/* counts.c: adds what Callgrind's counts show, if the run has any. */
void explain_counts(const charted_runs *runs, section *why);

/* summary.c: fills in the table of summary.md. */
void tabulate_summary(const charted_runs *runs, report_content *out);

#endif
