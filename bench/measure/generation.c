/* Measuring a generator. work_on_generation runs in a worker, and measure_generation in the
 * harness. */
#include "bench/measure/generation.h"

#include "bench/measure/worker/host.h"
#include "bench/measure/worker/process.h"
#include "bench/support/clock.h"

#include <math.h>
#include <mazebench/generate.h>
#include <mazebench/io.h>
#include <mazebench/stats.h>

#define MOST_TILES_FOR_STATS 2e7

typedef struct {
    char family[128];
    maze_size size;
    uint64_t seed;
    generation result;
} generation_task;

void work_on_generation(void *block) {
    generation_task *task = block;
    generation *out = &task->result;
    mb_maze maze;
    out->draw_ns = draw_cost_ns();
    int64_t start = wall_clock_ns();
    if (mb_generate(task->family, task->size.rows, task->size.cols, task->seed, NULL, &maze,
                    NULL) != MB_OK)
        return;
    out->time_ns = (double)(wall_clock_ns() - start);
    out->peak_rss_bytes = peak_rss_bytes();
    start = wall_clock_ns();
    mb_maze_write(stdout, &maze, MB_FORMAT_TEXT, NULL); /* a worker's output goes nowhere */
    out->text_ns = (double)(wall_clock_ns() - start);
    mb_stats stats;
    if (tiles_in(task->size) < MOST_TILES_FOR_STATS && mb_maze_stats(&maze, &stats, NULL) == MB_OK)
        out->dead_ends = (double)stats.dead_ends;
    out->status = STATUS_OK;
    mb_maze_free(&maze);
}

generation measure_generation(const char *family, maze_size size, uint64_t seed) {
    generation_task task = {
        .size = size, .seed = seed, .result = {.status = STATUS_OUT_OF_MEMORY, .dead_ends = NAN}};
    snprintf(task.family, sizeof task.family, "%s", family);
    if (run_small_task(NULL, TASK_GENERATE, &task, sizeof task).fate != CHILD_RETURNED)
        task.result.status = STATUS_CRASHED;
    return task.result;
}
