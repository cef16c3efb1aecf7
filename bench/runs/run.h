/* What the kinds of run that leave a folder have in common. */
#ifndef BENCH_RUNS_RUN_H
#define BENCH_RUNS_RUN_H

#include "bench/results/record.h"

/* Measures, and saves rows as it goes, so that a failure keeps those before it. */
typedef bool run_work(const void *plan, run_record *record, mb_error *error);

typedef struct {
    run_kind kind;
    run_work *work;
    const void *plan;
    const arguments *typed;
    const arguments *settings; /* the options in force, defaults included */
    const lineup *solvers;     /* NULL if it has none */
    const run_record *earlier; /* the run that this one repeats, or NULL */
} run_request;

/* Makes the folder, does the work, and loads `record` from what was saved, so that a report made
 * now is the very one that `mazebench report` makes. Call record_free afterwards in any case. */
bool perform_run(const run_request *request, run_record *record, mb_error *error);

/* The settings of an earlier run, which must be a whole one of that kind, added to those that
 * `settings` does not have yet. */
bool add_recorded_settings(const run_record *earlier, run_kind kind, arguments *settings,
                           mb_error *error);

#endif
