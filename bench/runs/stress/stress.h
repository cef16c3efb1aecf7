/* The run behind `mazebench stress`: where recursion overflows, and on which mazes.
 *
 * Corridors give each solver's depth, and test mazes give its side. More mazes follow: the user's
 * files, each family at growing sizes, and the sizes near each limit. A side is called safe only
 * after all of those mazes. */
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
    size_list sizes; /* if empty, the run chooses the sizes */
    users_mazes files;
    recursion_limit limits[MAX_LIMITS]; /* only a program's limit may be INFINITY */
    size_t limit_count;
    limit_rules rules; /* these apply to the families too; the run adds its folder */
    size_t mazes;
} stress_plan;

run_work run_stress;

/* Adds the defaults to `settings`. `typed` holds the options that the user gave, and `settings`
 * holds those and the options of any run that is being repeated. */
void add_stress_defaults(const arguments *typed, arguments *settings);

#endif
