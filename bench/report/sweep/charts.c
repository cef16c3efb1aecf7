/* This file makes the charts of a sweep, except the headline, the cost of depth and Callgrind's
 * counts.
 *
 * A caption is also its chart's alternative text, so it says what is drawn against what. */
#include "bench/report/sweep/parts.h"

enum {
    LEAST_LOOPS_VALUES = 3,
    MOST_BAR_PANELS = 24
};

/* This describes a chart of one metric against size, with a panel for each family. */
typedef struct {
    const char *name;
    const char *value; /* a metric */
    bool shows_exponent;
    bool rings_setup;
    bool omits_setup;
    bool needs_a_difference; /* a panel is left out where each value is 1 or empty */
} curves;

static const curves ratio_curves = {
    .name = "ratio", .value = "ratio", .rings_setup = true, .needs_a_difference = true};
static const curves cold_ratio_curves = {
    .name = "cold_ratio", .value = "cold_ratio", .needs_a_difference = true};
static const curves time_curves = {
    .name = "time", .value = "time_ns", .shows_exponent = true, .rings_setup = true};
static const curves step_time_curves = {
    .name = "step_time", .value = "step_ns", .omits_setup = true};
static const curves step_curves = {.name = "steps", .value = "steps", .shows_exponent = true};
static const curves stack_curves = {.name = "stack_bytes", .value = "stack_bytes"};
static const curves heap_curves = {.name = "heap_bytes", .value = "heap_bytes"};
static const curves path_curves = {.name = "path_length", .value = "length_ratio"};

/* A solver that is checked only as yes or no has no path to measure. */
static estimate figure_of(const solver_result *result, const curves *shown) {
    if (shown == &path_curves && isnan(path_ratio(result)))
        return without_interval(NAN);
    return estimate_in(typical(result), shown->value);
}

static chart_point point_of(const sweep_index *sweep, const solver_result *result,
                            const curves *shown) {
    return (chart_point){.panel = maze_title(result->size->maze),
                         .series = solver_name(sweep, result->solver),
                         .x = tiles_of(result->summary),
                         .y = figure_of(result, shown),
                         .status = result->summary->status,
                         .ringed = shown->rings_setup && is_mostly_setup(result)};
}

static bool has_panel(const family_results *maze, const curves *shown) {
    if (maze->kind == MAZE_FILE || maze->is_extra)
        return false;
    FOR_EACH (size, &maze->sizes)
        FOR_EACH (result, &size->results) {
            double value = figure_of(*result, shown).value;
            bool fits_log_axis = value > 0;
            if (fits_log_axis && (!shown->needs_a_difference || value != 1))
                return true;
        }
    return false;
}

static chart *begin_chart(const sweep_index *sweep, section *part, const char *name,
                          const char *caption) {
    chart *figure = add_chart(part, name, caption);
    figure->baseline = solver_name(sweep, sweep->baseline);
    chart_add_text(figure, "time_name", time_name(sweep));
    return figure;
}

/* The slope of a curve of times says nothing of the search if set-up makes most of any of them. */
static bool has_fair_slope(const solver_result *result, const curves *shown) {
    FOR_EACH (size, &result->size->maze->sizes) {
        const solver_result *other = result_at(size, result->solver->label);
        if (shown->rings_setup && other && is_mostly_setup(other))
            return false;
    }
    return true;
}

static chart *add_curves(const sweep_index *sweep, section *part, const curves *shown,
                         const char *quantity) {
    chart *figure = begin_chart(
        sweep, part, shown->name,
        intern_format("%s: a curve for each solver against maze size, and a panel for each family.",
                      quantity));
    FOR_EACH (result, &sweep->results) {
        if (!has_panel(result->size->maze, shown))
            continue;
        chart_point point = point_of(sweep, result, shown);
        if (shown->omits_setup && is_mostly_setup(result))
            point.y.value = NAN;
        const fit_row *fit =
            find_fit(sweep->fits, result->size->maze->name, result->solver->label, shown->value);
        if (shown->shows_exponent && fit && has_fair_slope(result, shown))
            point.note = intern_format("%.2f", fit->exponent);
        APPEND(&figure->points, point);
    }
    return figure;
}

static void add_stack_limits(chart *figure) {
    const double limits[] = {128 * 1024, 1024 * 1024, USUAL_STACK_BYTES};
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        APPEND(&figure->rules, (chart_rule){.label = show_bytes(limits[i]), .y = limits[i]});
}

static void add_reproduction(const sweep_index *sweep, section *sure) {
    chart *figure = begin_chart(sweep, sure, "reproduce",
                                "Each solver's time against maze size in this run, solid, and in "
                                "the run that it repeats, dashed.");
    FOR_EACH (result, &sweep->results) {
        if (!result->earlier || !has_panel(result->size->maze, &time_curves))
            continue;
        chart_point point = point_of(sweep, result, &time_curves);
        APPEND(&figure->points, point);
        point.earlier = true;
        point.y = estimate_in(&result->earlier->metrics, "time_ns");
        point.status = result->earlier->status;
        APPEND(&figure->points, point);
    }
}

static void add_time_bar(const sweep_index *sweep, const solver_result *result, chart *figure) {
    if (result->size->maze->kind != MAZE_FILE && sweep->has_several_sizes)
        return;
    chart_point bar = point_of(sweep, result, &time_curves);
    bar.note = status_name(bar.status);
    if (has_finished(result))
        bar.note =
            intern_format("%s%s", show_time(bar.y.value), bar.ringed ? ", mostly set-up" : "");
    APPEND(&figure->points, bar);
}

static void add_memory_bar(const sweep_index *sweep, const solver_result *result, chart *figure) {
    if (!sweep->has_touched_bytes || is_program(result->solver))
        return;
    chart_point bar = {.panel = place_of(result->size),
                       .series = result->solver->label,
                       .y = without_interval(result->memory),
                       .part = fmin(typical(result)->stack_bytes, result->memory),
                       .status = result->summary->status,
                       .note = show_memory(result->memory)};
    double percent = round(100 * bar.part / result->memory);
    if (!has_finished(result))
        bar.note = status_name(bar.status);
    else if (percent >= 3)
        bar.note = intern_format("%s, %.0f%% call stack", bar.note, percent);
    APPEND(&figure->points, bar);
}

typedef void bar_adder(const sweep_index *sweep, const solver_result *result, chart *figure);

/* A run may have hundreds of files, and a chart of them all would be too tall to draw. */
static void add_bars(const sweep_index *sweep, chart *figure, bar_adder *add_bar) {
    size_t panels = 0;
    FOR_EACH (maze, &sweep->mazes) {
        if (maze->is_extra)
            continue;
        if (panels == MOST_BAR_PANELS) {
            figure->caption = intern_format("%s Only the first %d mazes are drawn.",
                                            figure->caption, MOST_BAR_PANELS);
            return;
        }
        size_t bars_before = figure->points.count;
        const workload_results *size = most_finished_size(maze, &sweep->solvers);
        FOR_EACH (result, &size->results)
            add_bar(sweep, *result, figure);
        if (figure->points.count > bars_before)
            panels++;
    }
}

static size_t count_loops_values(const sweep_index *sweep, const solver_result *result) {
    const workload_results *size = result->size;
    size_t count = 0;
    FOR_EACH (maze, &sweep->mazes)
        if (maze->without_loops && same_text(maze->without_loops, size->maze->without_loops))
            if (result_at(find_size(sweep, maze->name, size->rows, size->cols),
                          result->solver->label))
                count++;
    return count;
}

static void add_loops(const sweep_index *sweep, section *why) {
    chart *figure = begin_chart(
        sweep, why, "loops",
        "A curve of each solver's time as more of a maze's walls are opened, which adds cycles.");
    FOR_EACH (result, &sweep->results) {
        const family_results *maze = result->size->maze;
        if (!maze->without_loops || count_loops_values(sweep, result) < LEAST_LOOPS_VALUES)
            continue;
        chart_point point = point_of(sweep, result, &time_curves);
        point.panel = intern_format("%s at %s", maze->without_loops,
                                    size_in_words(result->size->rows, result->size->cols));
        point.x = maze->loops;
        APPEND(&figure->points, point);
    }
}

void add_charts(const sweep_index *sweep, report_content *out) {
    const char *time = time_name(sweep);
    const char *baseline = sweep->baseline->label;
    section *speed = section_for(out, HOW_FAST);
    add_bars(
        sweep,
        begin_chart(sweep, speed, "bars",
                    intern_format("%s: a bar for each solver, and a panel for each maze.", time)),
        add_time_bar);
    add_curves(sweep, speed, &ratio_curves,
               intern_format("%s as a ratio to %s on the same mazes", time, baseline));
    if (!has_only_processes(sweep))
        add_curves(sweep, speed, &cold_ratio_curves,
                   intern_format("Time of a first solve as a ratio to %s", baseline));
    add_curves(sweep, speed, &time_curves, time);

    section *memory = section_for(out, HOW_MUCH_MEMORY);
    const char *touched =
        "Memory that a first solve writes to, besides the maze: a bar for each solver, with "
        "the call stack's share darker, and a panel for each maze.";
    add_bars(sweep, begin_chart(sweep, memory, "touched_bytes", touched), add_memory_bar);
    add_stack_limits(add_curves(sweep, memory, &stack_curves,
                                "Peak call stack on a typical maze, with common limits dashed"));
    add_curves(sweep, memory, &heap_curves, "Peak heap allocated, touched or not");

    add_curves(sweep, section_for(out, HOW_GOOD), &path_curves,
               "Typical path length as a ratio to the shortest");

    section *why = section_for(out, WHY);
    add_loops(sweep, why);
    add_curves(sweep, why, &step_curves, "Steps, or how often a solver entered a tile");
    add_curves(sweep, why, &step_time_curves, "Time per step, unless it is mostly set-up");

    add_reproduction(sweep, section_for(out, HOW_SURE));
}
