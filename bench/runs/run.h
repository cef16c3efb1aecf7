/* The steps that are common to every kind of run that writes a result folder. */
#ifndef BENCH_RUNS_RUN_H
#define BENCH_RUNS_RUN_H

#include "bench/results/record.h"

/* The options that every kind of run has. The plan of each kind holds one request. */
typedef struct {
    run_kind kind;
    const arguments *typed;
    arguments settings;        /* the options in force, defaults included */
    solver_list solvers;       /* in a sweep, the first is the baseline of all ratios */
    const run_record *earlier; /* the run that this one repeats, or NULL */
    uint64_t seed;
    run_record *results; /* set by perform_run */
} run_request;

/* A function of this type does a run's measuring. It saves rows as it goes, so that an error loses
 * no finished row. */
typedef void run_work(void *plan);

/* Makes the folder, does the work, and returns the record as loaded from the saved files. A report
 * made now is therefore the same as the report that `mazebench report` makes later. */
run_record *perform_run(run_request *request, run_work *work, void *plan);

/* Adds the earlier run's settings for the options that the request lacks. Throws unless the earlier
 * run is complete and of the same kind. */
void add_recorded_settings(run_request *request);

#endif
