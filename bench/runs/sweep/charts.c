/* The charts of a sweep. */
#include "bench/runs/sweep/digest.h"
#include "bench/support/units.h"

#include <math.h>
#include <mazebench/generate.h>
#include <string.h>

enum {
    LEAST_LOOPS_VALUES = 3
};

typedef struct {
    const char *name, *caption;
    const char *value, *low, *high; /* metrics; the last two may be NULL */
    bool shows_exponent;
    bool is_time;
} curve_chart;

static const curve_chart curve_charts[] = {
    {.name = "time",
     .caption = "Median time of a solve. Bands are 95% intervals; the number in the key is the "
                "measured growth.",
     .value = "time_ns",
     .low = "time_low_ns",
     .high = "time_high_ns",
     .shows_exponent = true,
     .is_time = true},
    {.name = "ratio",
     .caption =
         "Time over the first solver's on the same maze in the same round, with 95% intervals.",
     .value = "ratio",
     .low = "ratio_low",
     .high = "ratio_high",
     .is_time = true},
    {.name = "step_time",
     .caption = "Time per step. It includes set-up, so it is high where a search enters few tiles.",
     .value = "step_ns",
     .is_time = true},
    {.name = "steps",
     .caption = "How often a solver entered a tile. This does not depend on the machine.",
     .value = "steps",
     .shows_exponent = true},
    {.name = "stack_bytes",
     .caption = "The most call stack in use, against common stack limits.",
     .value = "stack_bytes"},
    {.name = "heap_bytes",
     .caption = "The most heap allocated at once, the maze not included.",
     .value = "heap_bytes"},
    {.name = "path_length",
     .caption = "The length of the path found over that of the shortest.",
     .value = "length_ratio"}};

static double figure_in(const sweep_row *row, const char *metric_name) {
    return metric_name ? metric_get(&row->metrics, metric_find(metric_name)) : NAN;
}

static bool has_several_sizes(const table *summary, const sweep_row *row) {
    FOR_ROWS (sweep_row, other, summary)
        if (same_text(other->maze, row->maze) && !SAME_POINT(other, row))
            return true;
    return false;
}

static chart_point point_of(const sweep_row *row, const curve_chart *shown) {
    return (chart_point){.panel = row->maze,
                         .series = row->solver,
                         .x = tiles_of(row),
                         .y = {.value = figure_in(row, shown->value),
                               .low = figure_in(row, shown->low),
                               .high = figure_in(row, shown->high)},
                         .status = row->status,
                         .ringed = shown->is_time && is_mostly_setup(row)};
}

static bool any_has_several_sizes(const table *summary) {
    FOR_ROWS (sweep_row, row, summary)
        if (has_several_sizes(summary, row))
            return true;
    return false;
}

bool is_lone_size(const table *summary, const sweep_row *row) {
    return !is_file(row) && !has_several_sizes(summary, row) && any_has_several_sizes(summary);
}

static void add_curves(const run *results, const table *summary, const curve_chart *shown,
                       chart *figure) {
    FOR_ROWS (sweep_row, row, summary) {
        if (is_file(row) || is_lone_size(summary, row))
            continue;
        chart_point point = point_of(row, shown);
        const fit_row *fit = shown->shows_exponent ? find_fit(table_in(results, &fits_format),
                                                              row->maze, row->solver, shown->value)
                                                   : NULL;
        point.note = fit ? intern_format("%.2f", fit->exponent) : NULL;
        point.earlier = summary == table_in(results, &baseline_format);
        chart_add_point(figure, point);
    }
}

static void add_bars(const table *summary, chart *figure) {
    bool has_curves = any_has_several_sizes(summary);
    FOR_ROWS (sweep_row, row, summary)
        if (is_file(row) || !has_curves) {
            chart_point point = point_of(row, &curve_charts[0]);
            point.note = is_finished(row->status) ? show_time(row->metrics.time_ns)
                                                  : status_name(row->status);
            if (is_finished(row->status) && point.ringed)
                point.note = intern_format("%s, mostly set-up", point.note);
            chart_add_point(figure, point);
        }
}

/* Names the family without its loops, at the row's size; NULL for a file. */
static const char *loops_group(const sweep_row *row, double *loops) {
    mb_family family;
    if (is_file(row) || mb_family_parse(row->maze, &family, NULL) != MB_OK)
        return NULL;
    *loops = family.loops;
    const char *at = strstr(family.name, ":loops="), *after = at ? strchrnul(at + 1, ':') : "";
    return intern_format("%.*s%s at side %s",
                         at ? (int)(at - family.name) : (int)strlen(family.name), family.name,
                         after, show_size(row->rows, row->cols));
}

static size_t count_loops_values(const table *summary, const sweep_row *row, const char *group) {
    size_t count = 0;
    double loops;
    FOR_ROWS (sweep_row, other, summary)
        count += same_text(other->solver, row->solver) && other->rows == row->rows &&
                 loops_group(other, &loops) == group;
    return count;
}

static int by_panel_and_x(const void *one, const void *other) {
    const chart_point *a = one, *b = other;
    int order = strcmp(a->panel, b->panel);
    return order ? order : (a->x > b->x) - (a->x < b->x);
}

static void add_loops(const table *summary, chart *figure) {
    FOR_ROWS (sweep_row, row, summary) {
        chart_point point = point_of(row, &curve_charts[0]);
        point.panel = loops_group(row, &point.x);
        if (!point.panel || count_loops_values(summary, row, point.panel) < LEAST_LOOPS_VALUES)
            continue;
        chart_add_point(figure, point);
        /* An insertion, which keeps the solvers in their order. */
        for (chart_point *p = figure->points + figure->point_count - 1;
             p > figure->points && by_panel_and_x(p - 1, p) > 0; p--) {
            *p = p[-1];
            p[-1] = point;
        }
    }
}

void chart_sweep(const run *results, digest *out) {
    const table *summary = table_in(results, &summary_format);
    if (summary->count == 0)
        return;
    add_bars(
        summary,
        add_chart(section_for(out, "How fast?"), "bars",
                  "Median time of a solve, with 95% intervals. Each panel has its own scale."));
    if (table_in(results, &baseline_format)->count > 0) {
        chart *both = add_chart(section_for(out, "How fast?"), "reproduce",
                                "This run, solid, with the run that it repeats, dashed.");
        curve_chart plain_time = curve_charts[0];
        plain_time.shows_exponent = false;
        add_curves(results, summary, &plain_time, both);
        if (both->point_count > 0)
            add_curves(results, table_in(results, &baseline_format), &plain_time, both);
    }
    for (const curve_chart *shown = curve_charts; shown < curve_charts + COUNT_OF(curve_charts);
         shown++) {
        chart *figure = add_chart(section_for(out, "How fast?"), shown->name, shown->caption);
        figure->baseline = ((const sweep_row *)summary->rows)->solver;
        add_curves(results, summary, shown, figure);
        for (size_t i = 0; strcmp(shown->value, "stack_bytes") == 0 && i < 3; i++) {
            double limit = (double[]){128 << 10, 1 << 20, 8 << 20}[i];
            chart_add_rule(figure, (chart_rule){.label = show_bytes(limit), .y = limit});
        }
    }
    add_loops(summary, add_chart(section_for(out, "How fast?"), "loops",
                                 "Median time as more of the walls between cells are opened."));
}
