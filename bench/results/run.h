/* A run: a folder of tables with its environment.json. */
#ifndef BENCH_RESULTS_RUN_H
#define BENCH_RESULTS_RUN_H

#include "bench/results/environment.h"
#include "bench/results/rows.h"

enum {
    TABLES_A_RUN = 7
};

typedef struct {
    const char *folder;
    json_t *environment; /* NULL if a folder that was loaded has none */
    union {
        struct {
            table runs, summary, fits, baseline, limits, overflow, generators;
        };
        table tables[TABLES_A_RUN];
    };
} run;

/* Makes the folder and writes the environment, which the run takes over. `out` must be new or
 * empty; NULL makes a new folder under results/ and points results/latest at it. */
bool run_create(run *results, const char *out, json_t *environment, mb_error *error);

/* Records whether the run went to its end, and how many rows each table has. */
bool run_close(run *results, bool complete, mb_error *error);

/* Refuses a folder whose files do not hold what the run wrote. */
bool run_load(run *results, const char *folder, mb_error *error);

/* False for a run that was interrupted. */
bool run_is_complete(const run *results);

/* Call it after run_create or run_load, whether or not they succeeded. */
void run_free(run *results);

#endif
