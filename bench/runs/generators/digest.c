/* The table and charts of a run of bench-generators. */
#include "bench/runs/generators/generators.h"
#include "bench/support/units.h"

static void tabulate(const table *generators, digest *out) {
    sheet *listing = add_sheet(
        &out->full, "Generators (medians; a draw is one PCG32 number in a bare loop)", "lrrrrrrrr");
    SHEET_ROW(listing, "maze", "size", "time", "ns per cell", "draws per cell", "peak memory",
              "bytes per tile", "text, ns per tile", "dead ends, %");
    FOR_ROWS (generator_row, row, generators)
        SHEET_ROW(listing, row->maze, show_size(row->rows, row->cols),
                  is_finished(row->status) ? show_time(row->time_ns) : status_name(row->status),
                  show_figure(row->cell_ns), show_figure(row->cell_draws),
                  show_bytes(row->peak_rss_bytes),
                  show_figure(row->peak_rss_bytes / (row->rows * row->cols)),
                  show_figure(row->text_tile_ns), show_figure(100 * row->dead_end_share));
}

void digest_generators(const run *results, digest *out) {
    const table *generators = table_in(results, &generator_format);
    if (generators->count == 0)
        return;
    tabulate(generators, out);
    chart *times = add_chart(section_for(out, "How fast?"), "generator_time",
                             "Time per cell to make a maze: median and range.");
    chart *memory = add_chart(section_for(out, "How fast?"), "generator_memory",
                              "Peak resident memory of a process that makes one maze.");
    FOR_ROWS (generator_row, row, generators) {
        double cells = row->time_ns / row->cell_ns;
        chart_point point = {.panel = row->maze, .x = row->rows * row->cols, .status = row->status};
        point.series = intern("time");
        point.y = (estimate){.value = row->cell_ns,
                             .low = row->time_min_ns / cells,
                             .high = row->time_max_ns / cells};
        chart_add_point(times, point);
        point.series = intern("memory");
        point.y = without_interval(row->peak_rss_bytes);
        chart_add_point(memory, point);
    }
}
