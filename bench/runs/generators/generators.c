/* Each maze is made in a fresh process, so its time includes allocating and first touching the
 * grid, as it does for `gen`. The bare loop of draws is timed in the same process, just before. */
#include "bench/runs/generators/generators.h"

#include "bench/measure/child.h"
#include "bench/measure/process.h"
#include "bench/support/clock.h"
#include "bench/support/progress.h"
#include "bench/support/statistics.h"
#include "bench/support/units.h"

#include <math.h>
#include <mazebench/generate.h>
#include <mazebench/io.h>
#include <mazebench/stats.h>

/* A family that takes this long at a size gets no more mazes there. */
#define LONGEST_POINT_NS (10 * SECOND)
#define MOST_TILES_FOR_STATS 2e7

typedef struct {
    double time_ns, draw_ns, cell_draws, peak_rss_bytes, text_tile_ns, dead_end_share;
} sample;

typedef struct {
    const char *family;
    maze_size size;
    uint64_t seed;
    sample *out; /* shared; time_ns stays 0 if memory ran out */
} errand;

static double cells_in(maze_size size) {
    return floor((size.rows - 1) / 2.0) * floor((size.cols - 1) / 2.0);
}

static void make_one(void *context) {
    const errand *job = context;
    sample *out = job->out;
    mb_maze maze;
    out->draw_ns = draw_cost_ns();
    int64_t start = wall_clock_ns();
    if (mb_generate(job->family, job->size.rows, job->size.cols, job->seed, NULL, &maze, NULL) !=
        MB_OK)
        return;
    out->time_ns = (double)(wall_clock_ns() - start);
    out->cell_draws = out->time_ns / cells_in(job->size) / out->draw_ns;
    out->peak_rss_bytes = peak_rss_bytes();
    start = wall_clock_ns();
    mb_maze_write(stdout, &maze, MB_FORMAT_TEXT, NULL); /* a child's output goes nowhere */
    out->text_tile_ns = (double)(wall_clock_ns() - start) / tiles_in(job->size);
    mb_stats stats;
    bool counted =
        tiles_in(job->size) < MOST_TILES_FOR_STATS && mb_maze_stats(&maze, &stats, NULL) == MB_OK;
    out->dead_end_share = counted ? (double)stats.dead_ends / cells_in(job->size) : NAN;
    mb_maze_free(&maze);
}

static void summarise(const sample *samples, size_t count, maze_size size, generator_row *row) {
#define TAKE_MEDIAN(name) row->name = median(&samples->name, count, sizeof(sample) / sizeof(double))
    TAKE_MEDIAN(time_ns);
    TAKE_MEDIAN(draw_ns);
    TAKE_MEDIAN(cell_draws);
    TAKE_MEDIAN(peak_rss_bytes);
    TAKE_MEDIAN(text_tile_ns);
    TAKE_MEDIAN(dead_end_share);
    row->cell_ns = row->time_ns / cells_in(size);
    for (size_t i = 0; i < count; i++) {
        row->time_min_ns = fmin(row->time_min_ns, samples[i].time_ns);
        row->time_max_ns = fmax(row->time_max_ns, samples[i].time_ns);
    }
}

static bool measure(const generator_plan *plan, const char *family, maze_size size, run *results,
                    mb_error *error) {
    sample *samples = map_shared(plan->mazes * sizeof *samples, error);
    generator_row row;
    row_clear(&generator_format, &row);
    row.maze = family, row.rows = size.rows, row.cols = size.cols, row.status = STATUS_OK;
    bool ok = samples != NULL;
    size_t made = 0;
    for (int64_t start = wall_clock_ns(); ok && row.status == STATUS_OK && made < plan->mazes &&
                                          wall_clock_ns() - start < LONGEST_POINT_NS;
         made++) {
        child_end end;
        ok = run_in_child(make_one, &(errand){family, size, plan->seed + made, &samples[made]},
                          false, &end, error);
        if (ok && (end.fate != CHILD_RETURNED || samples[made].time_ns == 0))
            row.status = end.fate == CHILD_RETURNED ? STATUS_OUT_OF_MEMORY : STATUS_CRASHED;
    }
    row.mazes = (double)made;
    if (ok && row.status == STATUS_OK)
        summarise(samples, made, size, &row);
    unmap_shared(samples, plan->mazes * sizeof *samples);
    if (ok)
        table_add(&results->generators, &row);
    return ok && table_save(&results->generators, results->folder, error);
}

bool run_generator_bench(const generator_plan *plan, run *results, mb_error *error) {
    progress bar = progress_start(0);
    for (size_t i = 0; i < plan->sizes.count; i++)
        bar.total += tiles_in(plan->sizes.items[i]) * (double)plan->families.count;
    keep_heap_lean();
    bool ok = table_save(&results->generators, results->folder, error);
    for (size_t f = 0; ok && f < plan->families.count; f++)
        for (const maze_size *size = plan->sizes.items;
             ok && size < plan->sizes.items + plan->sizes.count; size++) {
            progress_announce(&bar, intern_format("%s %s", plan->families.items[f],
                                                  show_size(size->rows, size->cols)));
            ok = measure(plan, plan->families.items[f], *size, results, error);
            progress_advance(&bar, tiles_in(*size));
        }
    progress_clear(&bar);
    return ok;
}
