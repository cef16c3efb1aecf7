/* The charts of a sweep. */
#include "bench/report/digest.h"
#include "bench/support/units.h"

#include <math.h>
#include <mazebench/generate.h>
#include <string.h>

#define NO_INTERVAL 0
#define FIELD_AT(name) offsetof(summary_row, name)

enum {
    LEAST_LOOPS_VALUES = 3
};

typedef struct {
    const char *name, *caption;
    size_t value, low, high;
    const char *fitted; /* the metric whose exponent goes in the key, or NULL */
    bool is_time;
} metric;

static const metric metrics[] = {
    {"time",
     "Median time of a solve. Bands are 95% intervals; the number in the key is the fitted "
     "exponent.",
     FIELD_AT(time_ns), FIELD_AT(time_low_ns), FIELD_AT(time_high_ns), "time_ns", true},
    {"ratio",
     "Time over the first solver's on the same maze in the same round, with 95% intervals.",
     FIELD_AT(ratio), FIELD_AT(ratio_low), FIELD_AT(ratio_high), NULL, true},
    {"step_time",
     "Time over steps. It includes set-up, so it is high where a search enters few tiles.",
     FIELD_AT(step_ns), .is_time = true},
    {"steps", "How often a solver entered a tile. This does not depend on the machine.",
     FIELD_AT(steps), .fitted = "steps"},
    {"stack_bytes", "The most call stack in use, against common stack limits.",
     FIELD_AT(stack_bytes)},
    {"heap_bytes", "The most heap allocated at once, the maze not included.", FIELD_AT(heap_bytes)},
    {"path_length", "The length of the path found over that of the shortest.",
     FIELD_AT(length_ratio)}};

static bool has_several_sizes(const table *summary, const summary_row *row) {
    FOR_ROWS (summary_row, other, summary)
        if (other->maze == row->maze && !SAME_POINT(other, row))
            return true;
    return false;
}

static chart_point point_of(const summary_row *row, const metric *shown) {
    estimate y = {number_at(row, shown->value), NAN, NAN};
    if (shown->low != NO_INTERVAL)
        y = (estimate){y.value, number_at(row, shown->low), number_at(row, shown->high)};
    return (chart_point){row->maze, row->solver, row->rows * row->cols,
                         y,         row->status, shown->is_time && is_mostly_setup(row)};
}

static bool any_has_several_sizes(const table *summary) {
    FOR_ROWS (summary_row, row, summary)
        if (has_several_sizes(summary, row))
            return true;
    return false;
}

bool is_extra_point(const table *summary, const summary_row *row) {
    return !is_file(row) && !has_several_sizes(summary, row) && any_has_several_sizes(summary);
}

static void add_curves(const run *results, const table *summary, const metric *shown,
                       chart *figure) {
    FOR_ROWS (summary_row, row, summary) {
        if (is_file(row) || is_extra_point(summary, row))
            continue;
        chart_point point = point_of(row, shown);
        const fit_row *fit =
            shown->fitted ? find_fit(&results->fits, row->maze, row->solver, shown->fitted) : NULL;
        point.note = fit ? intern_format("%.2f", fit->exponent) : NULL;
        point.earlier = summary == &results->baseline;
        chart_add_point(figure, point);
    }
}

static void add_bars(const table *summary, chart *figure) {
    bool has_curves = any_has_several_sizes(summary);
    FOR_ROWS (summary_row, row, summary)
        if (is_file(row) || !has_curves) {
            chart_point point = point_of(row, &metrics[0]);
            point.note =
                is_finished(row->status) ? show_time(row->time_ns) : status_name(row->status);
            if (is_finished(row->status) && point.ringed)
                point.note = intern_format("%s, mostly set-up", point.note);
            chart_add_point(figure, point);
        }
}

/* Names the family without its loops, at the row's size; NULL for a file. */
static const char *loops_group(const summary_row *row, double *loops) {
    mb_family family;
    if (is_file(row) || mb_family_parse(row->maze, &family, NULL) != MB_OK)
        return NULL;
    *loops = family.loops;
    const char *at = strstr(family.name, ":loops="), *after = at ? strchrnul(at + 1, ':') : "";
    return intern_format("%.*s%s at side %s",
                         at ? (int)(at - family.name) : (int)strlen(family.name), family.name,
                         after, show_size(row->rows, row->cols));
}

static size_t count_loops_values(const table *summary, const summary_row *row, const char *group) {
    size_t count = 0;
    double loops;
    FOR_ROWS (summary_row, other, summary)
        count += other->solver == row->solver && other->rows == row->rows &&
                 loops_group(other, &loops) == group;
    return count;
}

static int by_panel_and_x(const void *one, const void *other) {
    const chart_point *a = one, *b = other;
    int order = strcmp(a->panel, b->panel);
    return order ? order : (a->x > b->x) - (a->x < b->x);
}

static void add_loops(const table *summary, chart *figure) {
    FOR_ROWS (summary_row, row, summary) {
        chart_point point = point_of(row, &metrics[0]);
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
    const table *summary = &results->summary;
    if (summary->count == 0)
        return;
    add_bars(
        summary,
        add_chart(out, "bars",
                  "Median time of a solve, with 95% intervals. Each panel has its own scale."));
    if (results->baseline.count > 0) {
        chart *both =
            add_chart(out, "reproduce", "This run, solid, with the run that it repeats, dashed.");
        metric plain_time = metrics[0];
        plain_time.fitted = NULL;
        add_curves(results, summary, &plain_time, both);
        if (both->point_count > 0)
            add_curves(results, &results->baseline, &plain_time, both);
    }
    for (const metric *shown = metrics; shown < metrics + COUNT_OF(metrics); shown++) {
        chart *figure = add_chart(out, shown->name, shown->caption);
        figure->baseline = ((const summary_row *)summary->rows)->solver;
        add_curves(results, summary, shown, figure);
        for (size_t i = 0; shown->value == FIELD_AT(stack_bytes) && i < 3; i++) {
            double limit = (double[]){128 << 10, 1 << 20, 8 << 20}[i];
            chart_add_rule(figure, (chart_rule){NULL, show_bytes(limit), limit});
        }
    }
    add_loops(summary, add_chart(out, "loops",
                                 "Median time as more of the walls between cells are opened."));
}
