/* This file makes the tables and charts of a run of bench-generators. */
#include "bench/report/content.h"
#include "bench/support/units.h"

#include <mazebench/generate.h>

static const char *time_or_status(const generator_row *row) {
    return is_finished(row->status) ? show_time(row->time_ns) : status_name(row->status);
}

static const generator_row *largest_finished(const table *generators) {
    const generator_row *largest = NULL;
    FOR_ROWS (generator_row, row, generators)
        if (is_finished(row->status) &&
            (!largest || row->rows * row->cols > largest->rows * largest->cols))
            largest = row;
    return largest;
}

static void give_answer(const table *generators, section *answer) {
    const generator_row *largest = largest_finished(generators);
    if (!largest)
        return;
    const char *size = show_size(largest->rows, largest->cols);
    text_table *listing =
        add_text_table(answer, intern_format("Making a maze of size %s (medians)", size), "lrrr");
    TEXT_TABLE_ROW(listing, "maze", "time", "ns per cell", "peak memory");
    const generator_row *quickest = largest;
    const generator_row *slowest = largest;
    FOR_ROWS (generator_row, row, generators) {
        if (row->rows != largest->rows || row->cols != largest->cols)
            continue;
        TEXT_TABLE_ROW(listing, row->maze, time_or_status(row), show_figure(row->cell_ns),
                       show_bytes(row->peak_rss_bytes));
        if (row->time_ns < quickest->time_ns)
            quickest = row;
        if (row->time_ns > slowest->time_ns)
            slowest = row;
    }
    if (quickest != slowest)
        SAY(&answer->sentences, "Of those that finished, times run from %s (%s) to %s (%s).",
            show_time(quickest->time_ns), quickest->maze, show_time(slowest->time_ns),
            slowest->maze);
}

static void tabulate(const table *generators, report_content *out) {
    text_table *listing = add_text_table(
        &out->full, "Generators (medians; a draw is one PCG32 number in a bare loop)", "lrrrrrrrr");
    TEXT_TABLE_ROW(listing, "maze", "size", "time", "ns per cell", "draws per cell", "peak memory",
                   "bytes per tile", "text, ns per tile", "dead ends, %");
    FOR_ROWS (generator_row, row, generators)
        TEXT_TABLE_ROW(listing, row->maze, show_size(row->rows, row->cols), time_or_status(row),
                       show_figure(row->cell_ns), show_figure(row->cell_draws),
                       show_bytes(row->peak_rss_bytes),
                       show_figure(row->peak_rss_bytes / (row->rows * row->cols)),
                       show_figure(row->text_tile_ns), show_figure(100 * row->dead_end_share));
}

/* Returns a few words on how the family's mazes are made, or NULL if the family is not known. */
static const char *method_of(const char *name) {
    mb_family family;
    return mb_family_parse(name, &family, NULL) == MB_OK ? family.generator->summary : NULL;
}

static void add_charts(const table *generators, report_content *out) {
    chart *times = add_chart(section_for(out, "How fast?"), "generator_time",
                             "Time per cell to generate a maze",
                             "A cell is a junction of the maze, and about one tile in four is a "
                             "cell. A level line means that twice the cells take twice the time.");
    chart *memory = add_chart(
        section_for(out, "How much memory?"), "generator_memory", "Memory to generate a maze",
        "This is the peak memory of a whole process that makes one maze, the maze included.");
    times->x_axis = memory->x_axis = SIDE_AXIS;
    times->whisker_note = "Whiskers reach from the quickest maze to the slowest.";
    const chart_axis *time_axis = new_axis((chart_axis){.label = "time", .unit = AXIS_NANOSECONDS});
    const chart_axis *memory_axis = new_axis((chart_axis){.label = "memory", .unit = AXIS_BYTES});
    FOR_ROWS (generator_row, row, generators) {
        double cells = row->time_ns / row->cell_ns;
        chart_point point = {.x = sqrt(row->rows * row->cols), .status = row->status};
        point.y = (estimate){.value = row->cell_ns,
                             .low = row->time_min_ns / cells,
                             .high = row->time_max_ns / cells};
        point.note = charted_time(row->cell_ns);
        add_point(panel_for(times, row->maze, method_of(row->maze), time_axis), "time", 0, point);
        point.y = without_interval(row->peak_rss_bytes);
        point.note = show_bytes(row->peak_rss_bytes);
        add_point(panel_for(memory, row->maze, method_of(row->maze), memory_axis), "memory", 0,
                  point);
    }
}

void add_generator_content(const run_record *results, report_content *out) {
    const table *generators = run_table(results, &generator_format);
    if (generators->count == 0)
        return;
    out->title = "What does a maze cost to make?";
    give_answer(generators, &out->answer);
    tabulate(generators, out);
    add_charts(generators, out);
}
