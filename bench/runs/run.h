/* What the kinds of run that leave a folder have in common. */
#ifndef BENCH_RUNS_RUN_H
#define BENCH_RUNS_RUN_H

#include "bench/results/record.h"

/* What a run of any kind is asked for. Each kind's plan holds one. */
typedef struct {
    run_kind kind;
    const arguments *typed;
    arguments settings;        /* the options in force, defaults included */
    solver_list solvers;       /* in a sweep, the first is the baseline of all ratios */
    const run_record *earlier; /* the run that this one repeats, or NULL */
    uint64_t seed;
    run_record *results; /* perform_run makes it */
} run_request;

/* Measures, and saves rows as it goes, so that trouble keeps those before it. */
typedef void run_work(void *plan);

/* Makes the folder, does the work, and loads the record from what was saved, so that a report made
 * now is the very one that `mazebench report` makes. */
run_record *perform_run(run_request *request, run_work *work, void *plan);

/* Adds the settings of the earlier run, which must be a whole one of the same kind, to those that
 * the request has. */
void add_recorded_settings(run_request *request);

#endif
