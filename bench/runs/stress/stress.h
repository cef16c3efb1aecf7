/* The run behind `mazebench stress`: where recursion overflows, and on which mazes.
 *
 * Probes give each solver's limit (limit.c). Mazes are then tried: a ladder of sizes (ladder.c),
 * the sizes near each limit (edges.c) and the user's files. Only after all of them is a side called
 * safe (safety.c). */
#ifndef BENCH_RUNS_STRESS_STRESS_H
#define BENCH_RUNS_STRESS_STRESS_H

#include "bench/measure/mazes.h"
#include "bench/results/stress_tables.h"
#include "bench/runs/run.h"

enum {
    MAX_LIMITS = 16
};

typedef struct {
    const char *label;
    known_maze known;
} stress_file;

typedef struct {
    lineup solvers;
    strings families;
    size_list sizes; /* none: the run chooses them */
    stress_file *files;
    size_t file_count;
    double limits[MAX_LIMITS]; /* ascending; 0 is an unlimited stack, which only programs have */
    size_t limit_count;
    bool in_calls; /* and not in bytes of stack */
    uint64_t seed;
    size_t mazes;
    int64_t timeout_ns;        /* 0: the default for the size */
    size_t required_side;      /* 0: none */
} stress_plan;

run_work run_stress;

void add_stress_defaults(arguments *settings);


/* Keeps the limits in order and without repeats. There must be room for one more. */
void plan_limit(stress_plan *plan, double limit);

/* The plan takes over the maze, even if this fails. */
bool plan_stress_file(stress_plan *plan, const char *path, mb_maze maze, mb_error *error);

void stress_plan_free(stress_plan *plan);

/* The stack that the answer should be about: `ulimit -s`, or 8M if that is too large to fill. */
double stack_of_interest(double user_stack_bytes);



#endif
