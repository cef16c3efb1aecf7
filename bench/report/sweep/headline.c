/* The headline chart: time and memory of the few solvers that the run is about, on two mazes.
 *
 * Both are drawn as ratios to the baseline. Over a sweep the figures themselves span four decades,
 * on which curves 1.2 times apart are one line. */
#include "bench/report/sweep/digest.h"
#include "bench/report/sweep/doubts.h"
#include "bench/report/sweep/processes.h"
#include "bench/report/sweep/wording.h"
#include "bench/support/units.h"

#include <math.h>
#include <mazebench/solve.h>

enum {
    HEADLINE_MAZES = 2
};

typedef struct {
    const survey *sweep;
    strings solvers;
    size_t maze_count;
    bool as_ratios;
    bool has_sizes; /* otherwise there is no x axis, and the titles give the size */
} headline;

/* Beside the three methods bfs is only a yardstick, and is left to the table. */
static strings solvers_to_draw(const survey *sweep) {
    bool has_methods = has_three_methods(sweep);
    strings solvers = {0};
    for (size_t i = 0; i < sweep->featured.count; i++) {
        const char *solver = sweep->featured.items[i];
        if (!has_methods || !same_text(solver, "bfs") || same_text(solver, sweep->baseline))
            strings_add(&solvers, solver);
    }
    return solvers;
}

static bool is_drawn(const headline *plan, const sweep_row *row, size_t maze) {
    return same_text(row->maze, plan->sweep->cases[maze]->maze) &&
           strings_find(&plan->solvers, row->solver) < plan->solvers.count;
}

/* Ratios would lose each point at which the baseline has no figure. */
static bool baseline_is_whole(const headline *plan) {
    const survey *sweep = plan->sweep;
    for (size_t maze = 0; maze < plan->maze_count; maze++)
        FOR_ROWS (sweep_row, row, &sweep->summary) {
            const sweep_row *baseline = row_at(sweep, row, sweep->baseline);
            if (is_drawn(plan, row, maze) && is_finished(row->status) &&
                (!baseline || isnan(baseline->metrics.time_ns)))
                return false;
        }
    return true;
}

static const char *times(double ratio) {
    return intern_format("%s\xC3\x97", show_rounded(ratio));
}

static chart_point time_point_of(const headline *plan, const sweep_row *row) {
    const metrics *found = &row->metrics;
    chart_point point = {.y = without_interval(found->time_ns), .note = show_time(found->time_ns)};
    if (plan->as_ratios)
        point.y =
            (estimate){.value = found->ratio, .low = found->ratio_low, .high = found->ratio_high};
    if (plan->as_ratios && !same_text(row->solver, plan->sweep->baseline))
        point.note = times(found->ratio);
    point.ringed = is_mostly_setup(row);
    return point;
}

static chart_point memory_point_of(const headline *plan, const sweep_row *row) {
    const survey *sweep = plan->sweep;
    double bytes = memory_of(sweep, row);
    chart_point point = {.y = without_interval(bytes), .note = show_memory(bytes)};
    const sweep_row *baseline = row_at(sweep, row, sweep->baseline);
    if (plan->as_ratios && baseline)
        point.y.value = bytes / memory_of(sweep, baseline);
    if (plan->as_ratios && row != baseline)
        point.note = times(point.y.value);
    return point;
}

typedef chart_point point_maker(const headline *plan, const sweep_row *row);

/* A curve's label is the note of its last point that has one. */
static void add_row_of_panels(const headline *plan, const char *quantity, point_maker *make,
                              chart *figure) {
    for (size_t maze = 0; maze < plan->maze_count; maze++)
        FOR_ROWS (sweep_row, row, &plan->sweep->summary) {
            if (!is_drawn(plan, row, maze))
                continue;
            chart_point point = make(plan, row);
            point.panel = intern_format("%s: %s", quantity, row->maze);
            point.series = row->solver;
            point.x = plan->has_sizes ? tiles_of(row) : 1;
            point.status = row->status;
            if (!is_finished(row->status) || !isfinite(point.y.value))
                point.note = NULL;
            chart_add_point(figure, point);
        }
}

/* The third thing that decides a choice, which no curve shows. */
static const char *paths_in_words(const headline *plan) {
    const survey *sweep = plan->sweep;
    const char *maze = sweep->cases[plan->maze_count - 1]->maze;
    strings longer = {0};
    strings shortest = {0};
    double worst = 1;
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (!same_text(row->maze, maze) || !is_featured(sweep, row->solver) ||
            row->status != STATUS_OK)
            continue;
        if (declares(sweep, row->solver, MB_SHORTEST))
            strings_place(&shortest, row->solver);
        else if (row->metrics.length_ratio > 1)
            strings_place(&longer, row->solver);
        worst = fmax(worst, row->metrics.length_ratio);
    }
    const sweep_row *point = sweep->cases[plan->maze_count - 1];
    const char *text = "";
    if (longer.count > 0)
        text = intern_format("%s, paths from %s are up to %s as long as the shortest.",
                             kind_of_maze(point) == MAZE_CYCLIC ? "With cycles"
                                                                : intern_format("On %s", maze),
                             list_in_words(&longer), times(worst));
    if (longer.count > 0 && shortest.count > 0)
        text = intern_format("%s Those from %s are the shortest.", text, list_in_words(&shortest));
    strings_free(&longer);
    strings_free(&shortest);
    return text;
}

/* "Perfect maze" alone, unless both mazes would get the same words. */
static const char *column_title(const headline *plan, size_t maze) {
    const sweep_row *const *cases = plan->sweep->cases;
    bool are_alike = plan->maze_count > 1 && kind_of_maze(cases[0]) == kind_of_maze(cases[1]);
    const char *title = are_alike ? maze_title(cases[maze]) : maze_in_words(cases[maze]);
    return plan->has_sizes ? title : intern_format("%s, %s", title, size_in_words(cases[maze]));
}

void chart_headline(const survey *sweep, section *answer) {
    headline plan = {.sweep = sweep,
                     .solvers = solvers_to_draw(sweep),
                     .maze_count =
                         sweep->case_count < HEADLINE_MAZES ? sweep->case_count : HEADLINE_MAZES};
    plan.as_ratios = plan.solvers.count > 1 && baseline_is_whole(&plan);
    for (size_t maze = 0; maze < plan.maze_count; maze++)
        plan.has_sizes |= count_sizes(sweep, sweep->cases[maze]->maze) > 1;
    chart *figure = add_chart(
        answer, "headline",
        has_only_processes(sweep)
            ? "Time and peak memory. Each label gives the figure at the curve's end."
            : intern_format(
                  "Warm time and memory %s. Each label gives the figure at the curve's end.",
                  has_touched_bytes(sweep) ? "touched" : "allocated"));
    figure->baseline = plan.as_ratios ? sweep->baseline : NULL;
    add_row_of_panels(&plan, "time", time_point_of, figure);
    add_row_of_panels(&plan, "memory", memory_point_of, figure);
    chart_add_text(figure, "question", sweep_title(sweep));
    chart_add_text(figure, "paths", paths_in_words(&plan));
    chart_add_text(figure, "left_title", column_title(&plan, 0));
    chart_add_text(figure, "right_title", column_title(&plan, plan.maze_count - 1));
    strings_free(&plan.solvers);
}
