/* The run behind `mazebench bench-generators`: time and peak memory of each family. */
#ifndef BENCH_RUNS_GENERATORS_GENERATORS_H
#define BENCH_RUNS_GENERATORS_GENERATORS_H

#include "bench/measure/lineup.h"
#include "bench/results/run.h"

typedef struct {
    strings families;
    size_list sizes;
    uint64_t seed;
    size_t mazes;
} generator_plan;

bool run_generator_bench(const generator_plan *plan, run *results, mb_error *error);

#endif
