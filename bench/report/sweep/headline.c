/* The headline chart shows the time and memory of the featured solvers on two mazes.
 *
 * Both are drawn as ratios to the baseline. Over a sweep the figures themselves span four orders of
 * magnitude, and on that scale two curves that are 1.2 times apart look like one line. */
#include "bench/report/sweep/parts.h"

#define TIMES "\xC3\x97"

typedef struct {
    const sweep_index *sweep;
    const workload_results *left, *right; /* the same if there is one maze */
    bool as_ratios;
    bool has_sizes; /* otherwise there is no x axis, and the titles give the size */
} headline;

/* Returns whether a result is in the chart. Beside stack, recursive and relax, bfs is only a
 * reference, so it is left to the table. */
static bool is_drawn(const headline *plan, const solver_result *result) {
    const char *solver = result->solver->label;
    if (same_text(solver, "bfs") && has_three_methods(plan->sweep) &&
        result != result->size->baseline)
        return false;
    const family_results *maze = result->size->maze;
    return is_featured(plan->sweep, solver) &&
           (maze == plan->left->maze || maze == plan->right->maze);
}

/* Returns whether the baseline has a time for every point. A chart of ratios would lose the points
 * where it has none. */
static bool baseline_is_whole(const headline *plan) {
    FOR_EACH (result, &plan->sweep->results) {
        const solver_result *baseline = result->size->baseline;
        if (is_drawn(plan, result) && has_finished(result) &&
            (!baseline || isnan(typical(baseline)->time_ns)))
            return false;
    }
    return true;
}

/* A curve's label is the note of its last point that has one. */
static chart_point point_for(const headline *plan, const solver_result *result, bool is_time) {
    const solver_result *baseline = result->size->baseline;
    double figure = is_time ? typical(result)->time_ns : result->memory;
    chart_point point = {
        .panel = intern_format("%s: %s", is_time ? "time" : "memory", result->size->maze->name),
        .series = solver_name(plan->sweep, result->solver),
        .x = plan->has_sizes ? tiles_of(result->summary) : 1,
        .y = without_interval(figure),
        .status = result->summary->status,
        .ringed = result->past_usual_stack > 0,
        .note = is_time ? show_time(figure) : show_memory(figure)};
    if (plan->as_ratios && is_time)
        point.y = estimate_in(typical(result), "ratio");
    else if (plan->as_ratios && baseline)
        point.y.value = figure / baseline->memory;
    if (plan->as_ratios && result != baseline)
        point.note = intern_format("%s" TIMES, show_rounded(point.y.value));
    if (plan->as_ratios && is_time && differs_by_setup(result, baseline))
        point.note = "mostly set-up";
    if (!has_finished(result) || !isfinite(point.y.value))
        point.note = NULL;
    return point;
}

static void add_panel(const headline *plan, const family_results *maze, bool is_time,
                      chart *figure) {
    FOR_EACH (result, &plan->sweep->results)
        if (result->size->maze == maze && is_drawn(plan, result))
            APPEND(&figure->points, point_for(plan, result, is_time));
}

static void add_panel_row(const headline *plan, bool is_time, chart *figure) {
    add_panel(plan, plan->left->maze, is_time, figure);
    if (plan->right != plan->left)
        add_panel(plan, plan->right->maze, is_time, figure);
}

/* Describes the path lengths. They matter to the choice of a solver as time and memory do, but no
 * curve shows them. Only solvers that finished all the mazes of one size are compared. */
static const char *paths_in_words(const headline *plan) {
    strings detours = {0};
    double mazes = 0;
    FOR_EACH (solver, &plan->sweep->featured) {
        const solver_result *result = result_at(plan->right, (*solver)->label);
        if (!result || !has_finished(result) || !(result->worst.length_ratio > 1))
            continue;
        mazes = typical(result)->mazes;
        SAY(&detours, "up to %s" TIMES " with %s",
            show_figure(rounded_up(result->worst.length_ratio, 3)), (*solver)->label);
    }
    if (detours.count == 0)
        return "";
    return intern_format("Paths on %s (%s %s), against the shortest: %s.", place_of(plan->right),
                         show_count(mazes), mazes == 1 ? "maze" : "mazes",
                         strings_join(&detours, ", "));
}

/* Gives the ratio for textbook code, so that nobody takes our code's curve for a fact about the
 * method. */
static const char *textbook_in_words(const headline *plan) {
    const solver_result *result =
        result_at(&LAST_OF(&plan->left->maze->sizes), "recursive-textbook");
    if (!result || result->twin_warm.verdict == RATIO_MISSING ||
        !is_featured(plan->sweep, "recursive"))
        return "";
    return intern_format("In a beginner's style, recursion takes %s" TIMES
                         " an explicit stack's time (%s).",
                         show_rounded(result->twin_warm.value), place_of(result->size));
}

/* Returns a title such as "Perfect maze". The family is added if both mazes would get the same
 * title. */
static const char *column_title(const headline *plan, const workload_results *size) {
    bool are_alike = plan->left != plan->right && plan->left->maze->kind == plan->right->maze->kind;
    const char *title = are_alike ? maze_title(size->maze) : maze_in_words(size->maze);
    return plan->has_sizes ? title
                           : intern_format("%s, %s", title, size_in_words(size->rows, size->cols));
}

void chart_headline(const sweep_index *sweep, section *answer) {
    headline plan = {.sweep = sweep,
                     .left = sweep->cases.items[0],
                     .right = sweep->cases.items[sweep->cases.count > 1 ? 1 : 0]};
    plan.as_ratios = sweep->featured.count > 1 && baseline_is_whole(&plan);
    plan.has_sizes = plan.left->maze->sizes.count > 1 || plan.right->maze->sizes.count > 1;
    const char *scale =
        plan.as_ratios ? intern_format(", as ratios to %s", sweep->baseline->label) : "";
    chart *figure = add_chart(answer, "headline",
                              intern_format("%s (top) and memory (bottom) of each solver against "
                                            "maze size%s, with two panels for each maze. "
                                            "Each label gives the figure at the curve's end.",
                                            time_name(sweep), scale));
    figure->baseline = plan.as_ratios ? solver_name(sweep, sweep->baseline) : NULL;
    add_panel_row(&plan, true, figure);
    add_panel_row(&plan, false, figure);
    chart_add_text(figure, "question", sweep_title(sweep));

    chart_add_text(figure, "paths", paths_in_words(&plan));
    chart_add_text(figure, "textbook", textbook_in_words(&plan));
    chart_add_text(
        figure, "rings",
        intern_format(
            "Ringed: on at least one maze of that size it would overflow the usual %s call stack.",
            show_bytes(USUAL_STACK_BYTES)));
    chart_add_text(figure, "left_title", column_title(&plan, plan.left));
    chart_add_text(figure, "right_title", column_title(&plan, plan.right));
}
