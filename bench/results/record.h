/* The record of a run: all that its folder holds, in today's form whichever release wrote it.
 *
 * A run fills in a record and saves it (folder.c). Reports and gates read a record that was loaded.
 */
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
    RUN_STYLES, /* what `make styles` gathers from its sweeps */
    RUN_LANGUAGES,
    RUN_KIND_COUNT
} run_kind;

/* The solvers and mazes to keep when a run is loaded. An empty list keeps all of them. */
typedef struct selection {
    strings solvers, mazes;
} selection;

typedef struct run_record {
    const char *folder;
    run_kind kind;
    run_environment environment; /* once loaded, it lists every solver that the tables name */
    PERMANENT_ARRAY_OF(table) tables;
    selection selected;  /* what was asked for when it was loaded */
    sweep_index sweep;   /* filled in when a sweep is loaded */
    stress_index stress; /* filled in when a stress run is loaded */
} run_record;

/* Returns a record with an empty table for each file of that kind of run. */
run_record *new_record(const char *folder, run_kind kind);

/* Returns the record's table of that format. The table is empty if the run is of another kind. */
table *run_table(const run_record *record, const table_format *format);

/* Loads a run folder of any kind, and throws if its files are damaged or cut short. `wanted` may be
 * NULL. A selection never changes a verdict. */
run_record *load_record(const char *folder, const selection *wanted);

/* Returns the summary of the run that a sweep repeats, which the sweep keeps in baseline.csv, as a
 * record of its own. Returns NULL if the sweep repeats none. */
const run_record *repeated_run(const run_record *record);

/* Returns the solver with a label that was taken from one of the record's tables. */
static inline const solver_info *solver_in(const run_record *record, const char *label) {
    return find_info(&record->environment.solvers, label);
}

/* The next three functions are steps of load_record. */

/* Fills in what older runs lack. See upgrade.c. */
void upgrade_record(run_record *record);
/* Drops the rows that are not wanted, except the rows of a sweep's baseline. See selection.c. */
void select_rows(run_record *record, const selection *wanted);
/* Returns the distinct values of a text column, from all the tables that have the column. */
strings values_in_column(const run_record *record, const char *column_name);

/* The remaining functions save a record as a folder. See folder.c. */

/* Makes the folder and writes environment.json. If the record names no folder, a new folder is made
 * under results/, and the link results/latest is pointed at it. */
void run_create(run_record *record);

/* Makes and locks the folder that --out names. Throws unless the folder is new or empty. */
void claim_named_folder(const char *out);

/* Adds a table's new rows to its file. */
void run_save(run_record *record, const table_format *format);

/* Records whether the run went to its end, and how many rows each table has. */
void run_close(run_record *record, bool complete);

#endif
