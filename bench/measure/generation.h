/* Measuring a generator on one maze.
 *
 * The maze is made in a fresh worker, so its time includes allocating and first touching the grid,
 * as it does for `gen`. A loop that only draws random numbers is timed in the same process, just
 * before. */
#ifndef BENCH_MEASURE_GENERATION_H
#define BENCH_MEASURE_GENERATION_H

#include "bench/measure/mazes.h"
#include "bench/measure/status.h"

typedef struct {
    run_status status;
    double time_ns, draw_ns, peak_rss_bytes;
    double text_ns;   /* to write the maze as text to /dev/null */
    double dead_ends; /* NaN for a very large maze */
} generation;

generation measure_generation(const char *family, maze_size size, uint64_t seed);

/* Carries out TASK_GENERATE in a worker. */
void work_on_generation(void *block);

#endif
