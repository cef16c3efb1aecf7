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
} generation_job;

void work_on_generation(void *block) {
    generation_job *job = block;
    generation *out = &job->result;
    mb_maze maze;
    out->draw_ns = draw_cost_ns();
    int64_t start = wall_clock_ns();
    if (mb_generate(job->family, job->size.rows, job->size.cols, job->seed, NULL, &maze, NULL) !=
        MB_OK)
        return;
    out->time_ns = (double)(wall_clock_ns() - start);
    out->peak_rss_bytes = peak_rss_bytes();
    start = wall_clock_ns();
    mb_maze_write(stdout, &maze, MB_FORMAT_TEXT, NULL); /* a worker's output goes nowhere */
    out->text_ns = (double)(wall_clock_ns() - start);
    mb_stats stats;
    if (tiles_in(job->size) < MOST_TILES_FOR_STATS && mb_maze_stats(&maze, &stats, NULL) == MB_OK)
        out->dead_ends = (double)stats.dead_ends;
    out->status = STATUS_OK;
    mb_maze_free(&maze);
}

bool measure_generation(const char *family, maze_size size, uint64_t seed, generation *out,
                        mb_error *error) {
    shared_block block;
    if (!shared_create(sizeof(generation_job), &block, error))
        return false;
    generation_job *job = block.bytes;
    *job = (generation_job){
        .size = size, .seed = seed, .result = {.status = STATUS_OUT_OF_MEMORY, .dead_ends = NAN}};
    snprintf(job->family, sizeof job->family, "%s", family);
    child_end end;
    bool ok = run_job(NULL, JOB_GENERATE, &block, false, &end, error);
    *out = job->result;
    if (ok && end.fate != CHILD_RETURNED)
        out->status = STATUS_CRASHED;
    shared_free(&block);
    return ok;
}
