/* Measures how long each family takes to generate at each size, and fills in generators.csv. */
#include "bench/runs/generators/generators.h"

#include "bench/measure/generation.h"
#include "bench/support/clock.h"
#include "bench/support/progress.h"
#include "bench/support/statistics.h"
#include "bench/support/units.h"

#include <math.h>
#include <stddef.h>

/* A family that takes this long at a size gets no more mazes there. */
#define LONGEST_WORKLOAD_NS (10 * SECOND)

typedef PERMANENT_ARRAY_OF(generation) generations;

static double median_of_field(const generations *made, size_t offset) {
    numbers values = {0};
    FOR_EACH (each, made)
        APPEND(&values, *(const double *)((const char *)each + offset));
    return take_median(&values);
}

static void summarise(const generations *made, maze_size size, generator_row *row) {
    double cells = floor((size.rows - 1) / 2.0) * floor((size.cols - 1) / 2.0);
    numbers draws = {0};
    FOR_EACH (each, made) {
        row->time_min_ns = fmin(row->time_min_ns, each->time_ns);
        row->time_max_ns = fmax(row->time_max_ns, each->time_ns);
        APPEND(&draws, each->time_ns / each->draw_ns);
    }
    row->time_ns = median_of_field(made, offsetof(generation, time_ns));
    row->cell_ns = row->time_ns / cells;
    row->draw_ns = median_of_field(made, offsetof(generation, draw_ns));
    row->cell_draws = take_median(&draws) / cells;
    row->peak_rss_bytes = median_of_field(made, offsetof(generation, peak_rss_bytes));
    row->text_tile_ns = median_of_field(made, offsetof(generation, text_ns)) / tiles_in(size);
    row->dead_end_share = median_of_field(made, offsetof(generation, dead_ends)) / cells;
}

static void measure(const generator_plan *plan, const char *family, maze_size size) {
    generations made = {0};
    int64_t deadline = wall_clock_ns() + LONGEST_WORKLOAD_NS;
    generation last;
    do {
        last = measure_generation(family, size, plan->request.seed + made.count);
        APPEND(&made, last);
    } while (last.status == STATUS_OK && made.count < plan->mazes && wall_clock_ns() < deadline);
    generator_row *row = table_add(run_table(plan->request.results, &generator_format), NULL);
    row->maze = family;
    row->rows = size.rows;
    row->cols = size.cols;
    row->status = last.status;
    row->mazes = (double)made.count;
    if (last.status == STATUS_OK) /* a summary of only the mazes that fitted would mislead */
        summarise(&made, size, row);
    run_save(plan->request.results, &generator_format);
}

void run_generators(void *context) {
    const generator_plan *plan = context;
    double tiles = 0;
    FOR_EACH (size, &plan->sizes)
        tiles += tiles_in(*size);
    progress_start("", tiles * (double)plan->families.count);
    run_save(plan->request.results, &generator_format);
    FOR_EACH (family, &plan->families)
        FOR_EACH (size, &plan->sizes) {
            progress_announce(intern_format("%s %s", *family, show_size(size->rows, size->cols)));
            measure(plan, *family, *size);
            progress_advance(tiles_in(*size));
        }
}
