/* The kinds of run that leave a folder, and what they have in common. */
#ifndef BENCH_RUNS_KIND_H
#define BENCH_RUNS_KIND_H

#include "bench/report/digest.h"
#include "bench/results/folder.h"
#include "bench/support/arguments.h"

typedef struct {
    const table_format *const *tables; /* ends with NULL; a folder is told by the first two */
    /* Measures, and saves rows as it goes, so that a failure keeps those before it. */
    bool (*work)(const void *plan, run_folder *results, mb_error *error);
    /* What there is to say and to draw, from the tables alone. */
    digest_fn *digest;
    /* Whether a solver was wrong or crashed. */
    bool (*has_fault)(const run_folder *results);
} run_kind;

typedef struct {
    const run_kind *kind;
    const void *plan;
    const arguments *typed;
    const arguments *settings; /* the options in force, defaults included */
    const lineup *solvers;     /* NULL if it has none */
} run_request;

/* Makes the folder, does the work, and loads `results` from what was saved, so that a report made
 * now is the very one that `mazebench report` makes. Call run_free afterwards in any case. */
bool perform_run(const run_request *request, run_folder *results, mb_error *error);

/* Loads a folder of any kind. `kind` may be NULL. Call run_free afterwards in any case. */
bool load_run(const char *folder, run_folder *results, const run_kind **kind, mb_error *error);

/* The settings that an earlier run recorded, added to those that `settings` does not have yet. */
bool add_recorded_settings(const run_folder *earlier, arguments *settings, mb_error *error);

#endif
