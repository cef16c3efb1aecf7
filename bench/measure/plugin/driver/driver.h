/* The block that the harness shares with a sanitized build, which gets its id as an argument. */
#ifndef BENCH_MEASURE_PLUGIN_DRIVER_DRIVER_H
#define BENCH_MEASURE_PLUGIN_DRIVER_DRIVER_H

#include "packed_maze.h"

/* The packed mazes follow this header. */
typedef struct {
    uint64_t maze_count, repeats;
    uint64_t timeout_us;            /* for one solve; 0 is none */
    char order[8];                  /* empty for the solver's own */
    volatile uint64_t maze, repeat; /* of the current solve */
    volatile uint64_t started, finished;
} driver_request;

#endif
