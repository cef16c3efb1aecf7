/* This file makes the charts of `make styles` and `make languages`, whose scripts print the tables.
 */
#include "bench/report/content.h"
#include "bench/results/study_tables.h"
#include "bench/support/units.h"

static chart_bar ratio_bar(const char *name, const char *series, estimate ratio) {
    const char *note = intern_format("%s" TIMES_SIGN, show_figure(ratio.value));
    return (chart_bar){.name = name,
                       .series = series,
                       .length = ratio,
                       .note = isnan(ratio.value) ? "not measured" : note};
}

static const char *pair_in_words(const char *pair) {
    static const struct {
        const char *pair, *words;
    } titles[] = {{"byte", "C, a stack of directions"},
                  {"array", "C, a stack of positions"},
                  {"vector", "C++, with std::vector"},
                  {"std-stack", "C++, with std::stack"},
                  {"cut-off", "Relaxation with a cut-off"}};
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        if (same_text(titles[i].pair, pair))
            return titles[i].words;
    return pair;
}

static chart_panel *style_panel(chart *figure, const style_row *row, const chart_axis *axis) {
    const char *title = pair_in_words(row->pair);
    const char *maze = intern_format("%s, side %.0f", row->maze, row->side);
    chart_panel *panel = panel_for(figure, title, maze, axis);
    if (panel->rules.count == 0)
        APPEND(&panel->rules, (chart_rule){.x = 1});
    return panel;
}

void add_styles_content(const run_record *results, report_content *out) {
    out->title = "Is recursion slower? It depends on how the explicit stack is written";
    chart *figure = add_chart(
        &out->answer, "styles", out->title,
        "A bar is the time of a recursive search divided by that of the same search on an explicit "
        "stack, for one compiler, without optimisation (-O0) or with it (-O2). Left of the dashed "
        "line, recursion is faster.");
    figure->whisker_note = INTERVAL_NOTE;
    strings_add(&figure->notes, "The small type names the family of mazes. A first solve runs in a "
                                "new process, and a repeated solve reuses one.");
    const chart_axis *axis = new_axis((chart_axis){.label = "time ratio", .unit = AXIS_RATIO});
    FOR_ROWS (style_row, row, run_table(results, &styles_format)) {
        chart_panel *panel = style_panel(figure, row, axis);
        const char *build = intern_format("%s -%s", row->compiler, row->level);
        APPEND(&panel->bars, ratio_bar(intern_format("%s, repeated", build), "repeated solve",
                                       (estimate){row->ratio, row->ratio_low, row->ratio_high}));
        APPEND(&panel->bars,
               ratio_bar(intern_format("%s, first", build), "first solve",
                         (estimate){row->cold_ratio, row->cold_ratio_low, row->cold_ratio_high}));
        if (same_text(row->pair, "cut-off"))
            strings_find_or_add(&figure->notes,
                                "The last row is different. Relaxation enters a tile again by each "
                                "shorter route, and a cut-off drops a route once it "
                                "is as long as the best path. There a bar is the time with the "
                                "cut-off divided by the time without.");
    }
}

static chart_bar depth_bar(const char *name, const language_row *row) {
    chart_bar bar = {.name = name, .series = "depth", .length = without_interval(row->max_depth)};
    bar.note = isnan(row->max_depth) ? "no overflow" : show_count(row->max_depth);
    if (row->max_depth_high > row->max_depth)
        bar.note = intern_format("%s to %s", bar.note, show_count(row->max_depth_high));
    return bar;
}

void add_languages_content(const run_record *results, report_content *out) {
    const table *languages = run_table(results, &languages_format);
    if (languages->count == 0)
        return;
    out->title = "How deep can each language recurse, and what does it cost?";
    chart *figure = add_chart(
        &out->answer, "languages", out->title,
        "Depth is the most calls that can be in progress before the program crashes. A range is a "
        "limit that moves between runs. The cost is the time of a whole recursive program divided "
        "by that of the same search on an explicit stack, so left of the dashed line recursion is "
        "faster.");
    figure->whisker_note = INTERVAL_NOTE;
    strings_add(&figure->notes, "The numbers are the versions of the compilers and runtimes.");
    chart_panel *depths = add_panel(figure, "Greatest depth", "at default settings",
                                    new_axis((chart_axis){.label = "calls"}));
    chart_panel *costs = add_panel(
        figure, "Cost of recursion", "with the limit raised",
        new_axis((chart_axis){.label = "time ratio", .unit = AXIS_RATIO, .is_linear = true}));
    APPEND(&costs->rules, (chart_rule){.x = 1});
    FOR_ROWS (language_row, row, languages) {
        const char *name = intern_format("%s %s", row->language, row->version);
        APPEND(&depths->bars, depth_bar(name, row));
        APPEND(&costs->bars,
               ratio_bar(name, "cost", (estimate){row->ratio, row->ratio_low, row->ratio_high}));
    }
}
