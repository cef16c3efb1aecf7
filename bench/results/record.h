/* The record of a run: all that its folder holds, typed, and in today's form whoever wrote it.
 *
 * A run fills one in and saves it (folder.h). Reports and gates read one that was loaded. */
#ifndef BENCH_RESULTS_RECORD_H
#define BENCH_RESULTS_RECORD_H

#include "bench/results/environment.h"
#include "bench/results/generator_table.h"
#include "bench/results/stress_index.h"
#include "bench/results/sweep_index.h"
#include "bench/results/verdict_tables.h"

typedef enum {
    RUN_SWEEP,
    RUN_STRESS,
    RUN_GENERATORS,
    RUN_KIND_COUNT
} run_kind;

typedef struct run_record {
    const char *folder;
    run_kind kind;
    run_environment environment; /* once loaded, it has a solver for every label in the tables */
    PERMANENT_ARRAY_OF(table) tables;
    sweep_index sweep;   /* of a sweep that was loaded */
    stress_index stress; /* of a stress run that was loaded */
} run_record;

/* The solvers and mazes that are wanted of a run. An empty list is all of them. */
typedef struct selection {
    strings solvers, mazes;
} selection;

/* With that kind's tables, and nothing in them. */
run_record *new_record(const char *folder, run_kind kind);

/* The table of that format, to fill or to read. It is empty if the run is of another kind. */
table *run_table(const run_record *record, const table_format *format);

/* Loads a folder of any kind, and refuses files that do not hold what the run wrote. `wanted` may
 * be NULL; it changes no verdict.  */
run_record *load_record(const char *folder, const selection *wanted);

/* `label` is from one of the record's tables. */
static inline const solver_info *solver_in(const run_record *record, const char *label) {
    return find_info(&record->environment.solvers, label);
}

/* The steps of load_record. */

/* upgrade.c: fills in what older runs lack. */
void upgrade_record(run_record *record);
/* selection.c: drops the rows that are not wanted, but for those of a sweep's baseline. */
void select_rows(run_record *record, const selection *wanted);
/* The values of a text column, in all the tables that have it.  */
strings values_in_column(const run_record *record, const char *column_name);

/* folder.c: saving a run's record as a folder. */

/* Makes the folder and writes the environment. A folder of NULL is a new one under results/, and
 * results/latest is pointed at it. */
void run_create(run_record *record);

/* Makes the folder that --out names, which must be new or empty. */
void claim_named_folder(const char *out);

/* Adds a table's new rows to its file. */
void run_save(run_record *record, const table_format *format);

/* Records whether the run went to its end, and how many rows each table has. */
void run_close(run_record *record, bool complete);

#endif
