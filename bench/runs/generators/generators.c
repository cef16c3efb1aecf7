#include "bench/runs/generators/generators.h"

#include "bench/measure/generation.h"
#include "bench/support/clock.h"
#include "bench/support/progress.h"
#include "bench/support/statistics.h"
#include "bench/support/units.h"

#include <math.h>
#include <mazebench/generate.h>

/* A family that takes this long at a size gets no more mazes there. */
#define LONGEST_POINT_NS (10 * SECOND)

/* One list for each figure, with a value for each maze. */
typedef struct {
    numbers time_ns, draw_ns, draws, peak_rss_bytes, text_ns, dead_ends;
} figure_lists;

static void add_sample(figure_lists *taken, const generation *made) {
    APPEND(&taken->time_ns, made->time_ns);
    APPEND(&taken->draw_ns, made->draw_ns);
    APPEND(&taken->draws, made->time_ns / made->draw_ns);
    APPEND(&taken->peak_rss_bytes, made->peak_rss_bytes);
    APPEND(&taken->text_ns, made->text_ns);
    APPEND(&taken->dead_ends, made->dead_ends);
}

/* This empties the lists. */
static void summarise(figure_lists *taken, maze_size size, generator_row *row) {
    double cells = floor((size.rows - 1) / 2.0) * floor((size.cols - 1) / 2.0);
    for (size_t i = 0; i < taken->time_ns.count; i++) {
        row->time_min_ns = fmin(row->time_min_ns, taken->time_ns.items[i]);
        row->time_max_ns = fmax(row->time_max_ns, taken->time_ns.items[i]);
    }
    row->time_ns = take_median(&taken->time_ns);
    row->cell_ns = row->time_ns / cells;
    row->draw_ns = take_median(&taken->draw_ns);
    row->cell_draws = take_median(&taken->draws) / cells;
    row->peak_rss_bytes = take_median(&taken->peak_rss_bytes);
    row->text_tile_ns = take_median(&taken->text_ns) / tiles_in(size);
    row->dead_end_share = take_median(&taken->dead_ends) / cells;
}

static bool measure(const generator_plan *plan, const char *family, maze_size size,
                    run_record *results, mb_error *error) {
    figure_lists taken = {0};
    generation made = {.status = STATUS_OK};
    int64_t deadline = wall_clock_ns() + LONGEST_POINT_NS;
    size_t count = 0;
    bool ok = true;
    while (ok && made.status == STATUS_OK && count < plan->mazes && wall_clock_ns() < deadline) {
        ok = measure_generation(family, size, plan->seed + count, &made, error);
        add_sample(&taken, &made);
        count++;
    }
    generator_row row;
    row_clear(&generator_format, &row);
    summarise(&taken, size, &row);
    if (!ok)
        return false;
    if (made.status != STATUS_OK) /* no figures from the mazes that happened to fit */
        row_clear(&generator_format, &row);
    row.maze = family;
    row.rows = size.rows;
    row.cols = size.cols;
    row.status = made.status;
    row.mazes = (double)count;
    table_add(run_table(results, &generator_format), &row);
    return run_save(results, &generator_format, error);
}

bool run_generators(const void *untyped_plan, run_record *results, mb_error *error) {
    const generator_plan *plan = untyped_plan;
    progress bar = progress_start(0);
    for (size_t i = 0; i < plan->sizes.count; i++)
        bar.total += tiles_in(plan->sizes.items[i]) * (double)plan->families.count;
    bool ok = run_save(results, &generator_format, error);
    for (size_t f = 0; ok && f < plan->families.count; f++)
        for (size_t s = 0; ok && s < plan->sizes.count; s++) {
            const char *family = plan->families.items[f];
            maze_size size = plan->sizes.items[s];
            progress_announce(&bar,
                              intern_format("%s %s", family, show_size(size.rows, size.cols)));
            ok = measure(plan, family, size, results, error);
            progress_advance(&bar, tiles_in(size));
        }
    progress_clear(&bar);
    return ok;
}
