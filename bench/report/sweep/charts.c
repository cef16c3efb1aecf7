/* The charts of a sweep, but for the headline and the cost of depth. */
#include "bench/report/sweep/digest.h"
#include "bench/report/sweep/doubts.h"
#include "bench/report/sweep/processes.h"
#include "bench/report/sweep/wording.h"
#include "bench/support/units.h"

#include <math.h>
#include <mazebench/generate.h>
#include <string.h>

enum {
    LEAST_LOOPS_VALUES = 3,
    MOST_BAR_PANELS = 24
};

/* A metric against size, with a panel for each family. */
typedef struct {
    const char *name, *caption;
    const char *value, *low, *high; /* metrics; the last two may be NULL */
    bool shows_exponent;
    bool rings_setup;
    bool omits_setup;
    bool needs_a_difference; /* a panel is left out where every value is 1 or empty */
} curves;

static const curves ratio_curves = {
    .name = "ratio",
    .caption = "Warm time as a ratio to the baseline's on the same maze in the same round, with "
               "95% confidence intervals.",
    .value = "ratio",
    .low = "ratio_low",
    .high = "ratio_high",
    .rings_setup = true,
    .needs_a_difference = true};
static const curves cold_ratio_curves = {
    .name = "cold_ratio",
    .caption = "The same for a first solve, in a fresh process with a fresh stack.",
    .value = "cold_ratio",
    .low = "cold_ratio_low",
    .high = "cold_ratio_high",
    .needs_a_difference = true};
static const curves time_curves = {
    .name = "time",
    .caption = "Time of a warm solve. The number in the key is the measured growth with the tiles.",
    .value = "time_ns",
    .low = "time_low_ns",
    .high = "time_high_ns",
    .shows_exponent = true,
    .rings_setup = true};
static const curves step_time_curves = {
    .name = "step_time",
    .caption = "Time per step. Times that are largely set-up are left out.",
    .value = "step_ns",
    .omits_setup = true};
static const curves step_curves = {
    .name = "steps",
    .caption = "How often a solver entered a tile. This does not depend on the machine.",
    .value = "steps",
    .shows_exponent = true};
static const curves stack_curves = {.name = "stack_bytes",
                                    .caption =
                                        "The most call stack in use, against common stack limits.",
                                    .value = "stack_bytes"};
static const curves heap_curves = {
    .name = "heap_bytes",
    .caption = "The most heap allocated at once, touched or not. The maze is not included.",
    .value = "heap_bytes"};
static const curves path_curves = {
    .name = "path_length",
    .caption = "The length of the path found, as a ratio to the shortest. Mazes on which no solver "
               "differs are left out.",
    .value = "length_ratio",
    .needs_a_difference = true};

static double figure_in(const sweep_row *row, const char *metric_name) {
    return metric_name ? metric_get(&row->metrics, metric_find(metric_name)) : NAN;
}

static chart_point point_of(const sweep_row *row, const curves *shown) {
    return (chart_point){.panel = maze_title(row),
                         .series = row->solver,
                         .x = tiles_of(row),
                         .y = {.value = figure_in(row, shown->value),
                               .low = figure_in(row, shown->low),
                               .high = figure_in(row, shown->high)},
                         .status = row->status,
                         .ringed = shown->rings_setup && is_mostly_setup(row)};
}

static bool has_panel(const survey *sweep, const sweep_row *row, const curves *shown) {
    if (is_file(row) || is_extra_point(sweep, row))
        return false;
    FOR_ROWS (sweep_row, other, &sweep->summary) {
        double value = figure_in(other, shown->value);
        if (same_text(other->maze, row->maze) && !isnan(value) &&
            (!shown->needs_a_difference || value != 1))
            return true;
    }
    return false;
}

static chart *add_curves(const survey *sweep, const curves *shown, section *to) {
    chart *figure = add_chart(to, shown->name, shown->caption);
    figure->baseline = sweep->baseline;
    const table *fits = table_in(sweep->results, &fits_format);
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (!has_panel(sweep, row, shown))
            continue;
        chart_point point = point_of(row, shown);
        if (shown->omits_setup && is_swayed_by_setup(row))
            point.y.value = NAN;
        const fit_row *fit = find_fit(fits, row->maze, row->solver, shown->value);
        if (shown->shows_exponent && fit)
            point.note = intern_format("%.2f", fit->exponent);
        chart_add_point(figure, point);
    }
    return figure;
}

static void add_stack_limits(chart *figure) {
    const double limits[] = {128 * 1024, 1024 * 1024, USUAL_STACK_BYTES};
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        chart_add_rule(figure, (chart_rule){.label = show_bytes(limits[i]), .y = limits[i]});
}

static void add_reproduction(const survey *sweep, section *to) {
    const table *earlier = table_in(sweep->results, &baseline_format);
    if (earlier->count == 0)
        return;
    curves both = time_curves;
    both.name = "reproduce";
    both.caption = "This run, solid, with the run that it repeats, dashed.";
    both.shows_exponent = false;
    chart *figure = add_curves(sweep, &both, to);
    FOR_ROWS (sweep_row, row, earlier) {
        chart_point point = point_of(row, &both);
        point.earlier = true;
        if (has_panel(sweep, row, &both))
            chart_add_point(figure, point);
    }
}

/* A run may have hundreds of files, and a chart of them all would be too tall to draw. */
static bool add_bar(chart_point bar, strings *panels, chart *figure) {
    if (strings_place(panels, bar.panel) < MOST_BAR_PANELS) {
        chart_add_point(figure, bar);
        return true;
    }
    figure->caption =
        intern_format("%s Only the first %d mazes are drawn.", figure->caption, MOST_BAR_PANELS);
    return false;
}

static void add_time_bars(const survey *sweep, section *to) {
    chart *figure = add_chart(
        to, "bars",
        "Time of a warm solve, with 95% confidence intervals. Each panel has its own scale.");
    strings panels = {0};
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (!is_file(row) && has_curves(sweep))
            continue;
        chart_point point = point_of(row, &time_curves);
        point.note = status_name(row->status);
        if (is_finished(row->status))
            point.note = intern_format("%s%s", show_time(row->metrics.time_ns),
                                       point.ringed ? ", mostly set-up" : "");
        if (!add_bar(point, &panels, figure))
            break;
    }
    strings_free(&panels);
}

static chart_point memory_bar(const sweep_row *row) {
    double touched = row->metrics.touched_bytes;
    chart_point point = {.panel = place_of(row),
                         .series = row->solver,
                         .y = without_interval(touched),
                         .part = fmin(row->metrics.stack_bytes, touched),
                         .status = row->status,
                         .note = show_memory(touched)};
    double percent = round(100 * point.part / touched);
    if (!is_finished(row->status))
        point.note = status_name(row->status);
    else if (percent >= 3)
        point.note = intern_format("%s, %.0f%% call stack", point.note, percent);
    return point;
}

static void add_memory_bars(const survey *sweep, section *to) {
    if (!has_touched_bytes(sweep))
        return;
    chart *figure = add_chart(to, "touched_bytes",
                              "The memory that a first solve writes to, at the largest size that "
                              "the most solvers finished. The maze is not included.");
    strings panels = {0};
    bool has_room = true;
    for (size_t i = 0; has_room && i < sweep->mazes.count; i++) {
        const sweep_row *point = fullest_point(sweep, sweep->mazes.items[i], &sweep->solvers);
        FOR_ROWS (sweep_row, row, &sweep->summary)
            if (has_room && SAME_POINT(row, point) && !is_extra_point(sweep, row) &&
                !is_process_row(row))
                has_room = add_bar(memory_bar(row), &panels, figure);
    }
    strings_free(&panels);
}

/* A row's place in the chart of loops. */
typedef struct {
    const char *panel; /* its family without the loops, and its size; NULL for a file */
    double loops;
} loops_place;

static loops_place place_among_loops(const sweep_row *row) {
    mb_family family;
    if (is_file(row) || mb_family_parse(row->maze, &family, NULL) != MB_OK)
        return (loops_place){0};
    char *parameter = strstr(family.name, ":loops=");
    if (parameter) {
        const char *rest = strchrnul(parameter + 1, ':');
        memmove(parameter, rest, strlen(rest) + 1);
    }
    return (loops_place){.panel = intern_format("%s at %s", family.name, size_in_words(row)),
                         .loops = family.loops};
}

static size_t count_loops_values(const survey *sweep, const sweep_row *row, const char *panel) {
    size_t count = 0;
    FOR_ROWS (sweep_row, other, &sweep->summary)
        count += same_text(other->solver, row->solver) && other->rows == row->rows &&
                 same_text(place_among_loops(other).panel, panel);
    return count;
}

static void add_loops(const survey *sweep, section *to) {
    chart *figure =
        add_chart(to, "loops", "Warm time as more of the walls between cells are opened.");
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        loops_place place = place_among_loops(row);
        if (!place.panel || count_loops_values(sweep, row, place.panel) < LEAST_LOOPS_VALUES)
            continue;
        chart_point point = point_of(row, &time_curves);
        point.panel = place.panel;
        point.x = place.loops;
        chart_add_point(figure, point);
    }
}

static void add_charts(const survey *sweep, digest *out) {
    chart_headline(sweep, &out->answer);

    section *speed = section_for(out, HOW_FAST);
    add_time_bars(sweep, speed);
    add_curves(sweep, &ratio_curves, speed);
    if (!has_only_processes(sweep))
        add_curves(sweep, &cold_ratio_curves, speed);
    add_curves(sweep, &time_curves, speed);

    section *memory = section_for(out, HOW_MUCH_MEMORY);
    add_memory_bars(sweep, memory);
    add_stack_limits(add_curves(sweep, &stack_curves, memory));
    add_curves(sweep, &heap_curves, memory);

    add_curves(sweep, &path_curves, section_for(out, HOW_GOOD));

    section *why = section_for(out, WHY);
    chart_depth(sweep, why);
    add_loops(sweep, why);
    add_curves(sweep, &step_curves, why);
    add_curves(sweep, &step_time_curves, why);

    add_reproduction(sweep, section_for(out, HOW_SURE));
    mark_processes_in_charts(sweep, out);
}

void chart_sweep(const run_record *results, digest *out) {
    survey sweep = survey_sweep(results);
    if (sweep.summary.count > 0)
        add_charts(&sweep, out);
    survey_free(&sweep);
}
