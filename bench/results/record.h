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

enum {
    MAX_TABLES = 12
};

typedef struct run_record {
    const char *folder;
    run_kind kind;
    run_environment environment;  /* once loaded, it has a solver for every label in the tables */
    table tables[MAX_TABLES + 1]; /* one is always left empty */
    size_t table_count;
    sweep_index sweep;   /* of a sweep that was loaded */
    stress_index stress; /* of a stress run that was loaded */
} run_record;

/* The solvers and mazes that are wanted of a run. An empty list is all of them. */
typedef struct selection {
    strings solvers, mazes;
} selection;

/* With that kind's tables, and nothing in them. */
run_record empty_record(const char *folder, run_kind kind);

/* The table of that format, to fill or to read. It is empty if the run is of another kind. */
table *run_table(run_record *record, const table_format *format);
const table *table_in(const run_record *record, const table_format *format);

/* Loads a folder of any kind, and refuses files that do not hold what the run wrote. `wanted` may
 * be NULL; it changes no verdict. Call record_free afterwards in any case. */
bool load_record(const char *folder, const selection *wanted, run_record *record, mb_error *error);

void record_free(run_record *record);

/* `label` is from one of the record's tables. */
static inline const bench_solver *solver_in(const run_record *record, const char *label) {
    return find_label(&record->environment.solvers, label);
}

/* The steps of load_record. */

/* upgrade.c: fills in what older runs lack. */
bool upgrade_record(run_record *record, mb_error *error);
/* selection.c: drops the rows that are not wanted, but for those of a sweep's baseline. */
bool select_rows(run_record *record, const selection *wanted, mb_error *error);
/* The values of a text column, in all the tables that have it. The caller frees them. */
strings values_in_column(const run_record *record, const char *column_name);

/* folder.c: saving a run's record as a folder. */

/* Makes the folder and writes the environment. A folder of NULL is a new one under results/, and
 * results/latest is pointed at it. */
bool run_create(run_record *record, mb_error *error);

/* Makes the folder that --out names, which must be new or empty. */
bool claim_named_folder(const char *out, mb_error *error);

/* Adds a table's new rows to its file. */
bool run_save(run_record *record, const table_format *format, mb_error *error);

/* Records whether the run went to its end, and how many rows each table has. */
bool run_close(run_record *record, bool complete, mb_error *error);

#endif
