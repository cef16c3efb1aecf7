/* The run behind `mazebench bench-generators`: time and peak memory of each family. */
#ifndef BENCH_RUNS_GENERATORS_GENERATORS_H
#define BENCH_RUNS_GENERATORS_GENERATORS_H

#include "bench/measure/mazes.h"
#include "bench/runs/run.h"

typedef struct {
    run_request request;
    strings families;
    size_list sizes;
    size_t mazes;
} generator_plan;

run_work run_generators;

#endif
