/* The table and charts of a run of bench-generators. */
#include "bench/report/digest.h"
#include "bench/support/units.h"

#include <math.h>

void digest_generators(const run *results, digest *out) {
    if (results->generators.count == 0)
        return;
    chart *times =
        add_chart(out, "generator_time", "Time to make a maze over its cells, median and range.");
    chart *memory = add_chart(out, "generator_memory",
                              "Peak resident memory of a process that makes one maze.");
    sheet *listing = add_sheet(
        out, "Generators (medians; a draw is one PCG32 number in a bare loop)", "lrrrrrrrr");
    SHEET_ROW(listing, "maze", "size", "time", "ns a cell", "draws a cell", "peak memory",
              "bytes a tile", "text, ns a tile", "dead ends, %");
    FOR_ROWS (generator_row, row, &results->generators) {
        double tiles = row->rows * row->cols, per_cell = row->cell_ns / row->time_ns;
        SHEET_ROW(listing, row->maze, show_size(row->rows, row->cols),
                  is_finished(row->status) ? show_time(row->time_ns) : status_name(row->status),
                  show_figure(row->cell_ns), show_figure(row->cell_draws),
                  show_bytes(row->peak_rss_bytes), show_figure(row->peak_rss_bytes / tiles),
                  show_figure(row->text_tile_ns), show_figure(100 * row->dead_end_share));
        estimate time = {row->cell_ns, row->time_min_ns * per_cell, row->time_max_ns * per_cell};
        chart_add_point(times, (chart_point){row->maze, intern("time"), tiles, time, row->status});
        chart_add_point(
            memory,
            (chart_point){
                row->maze, intern("memory"), tiles, {row->peak_rss_bytes, NAN, NAN}, row->status});
    }
}
