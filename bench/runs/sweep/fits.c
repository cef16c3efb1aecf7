/* Fills in fits.csv, which says how each metric grows with size over the sizes that finished. */
#include "bench/runs/sweep/samples.h"

#include <math.h>
#include <stdlib.h>

static void fit_metric(run_record *results, const sweep_row *member, const metric *which) {
    numbers tiles = {0};
    numbers values = {0};
    fit_row row = {.maze = member->maze,
                   .solver = member->solver,
                   .metric = intern(which->name),
                   .least_tiles = INFINITY};
    FOR_ROWS (sweep_row, other, run_table(results, &summary_format)) {
        double value = metric_get(&other->metrics, which);
        if (!same_text(other->maze, row.maze) || !same_text(other->solver, row.solver) ||
            !is_finished(other->status) || !(value > 0))
            continue;
        APPEND(&tiles, tiles_of(other));
        APPEND(&values, value);
        row.least_tiles = fmin(row.least_tiles, tiles_of(other));
        row.most_tiles = fmax(row.most_tiles, tiles_of(other));
    }
    estimate slope = fit_exponent(tiles.items, values.items, tiles.count);
    row.exponent = slope.value;
    row.exponent_low = slope.low;
    row.exponent_high = slope.high;
    row.sizes = (double)tiles.count;
    free(tiles.items);
    free(values.items);
    if (!isnan(slope.value))
        table_add(run_table(results, &fits_format), &row);
}

void fit_exponents(run_record *results) {
    FOR_ROWS (sweep_row, row, run_table(results, &summary_format))
        for (size_t i = 0; metric_at(i) && !is_file(row); i++) {
            const metric *which = metric_at(i);
            const table *fits = run_table(results, &fits_format);
            if (which->fitted && !find_fit(fits, row->maze, row->solver, which->name))
                fit_metric(results, row, which);
        }
}
