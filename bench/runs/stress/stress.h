/* The run behind `mazebench stress`: where recursion overflows, and on which mazes. */
#ifndef BENCH_RUNS_STRESS_STRESS_H
#define BENCH_RUNS_STRESS_STRESS_H

#include "bench/measure/mazes.h"
#include "bench/runs/kind.h"
#include "bench/runs/stress/tables.h"

enum {
    MAX_STACKS = 16
};

typedef struct {
    lineup solvers;
    strings families;
    size_list sizes;
    size_t stacks[MAX_STACKS]; /* ascending */
    size_t stack_count;
    uint64_t seed;
    size_t mazes;
    int64_t timeout_ns; /* 0: the default for the size */
} stress_plan;

extern const run_kind stress_kind;

void add_stress_defaults(arguments *settings);
digest_fn digest_stress;

#endif
