/* The run behind `mazebench stress`: where recursion overflows, and on which mazes.
 *
 * Corridors give each solver's depth, and test mazes its side. More mazes follow: the user's files,
 * a ladder of sizes, and the sizes near each limit. Only after all of them is a side called safe.
 */
#ifndef BENCH_RUNS_STRESS_STRESS_H
#define BENCH_RUNS_STRESS_STRESS_H

#include "bench/measure/limit/limit_search.h"
#include "bench/runs/run.h"

enum {
    MAX_LIMITS = 16
};

typedef struct {
    run_request request;
    strings families;
    size_list sizes; /* none: the run chooses them */
    users_mazes files;
    recursion_limit limits[MAX_LIMITS]; /* only a program's may be INFINITY */
    size_t limit_count;
    limit_rules rules; /* for the mazes too; the run adds its folder */
    size_t mazes;
} stress_plan;

run_work run_stress;

/* `typed` is what the user gave, and `settings` has that and any that are being repeated. */
void add_stress_defaults(const arguments *typed, arguments *settings);

#endif
