/* A run: a folder of tables with its environment.json. */
#ifndef BENCH_RESULTS_FOLDER_H
#define BENCH_RESULTS_FOLDER_H

#include "bench/results/environment.h"
#include "bench/results/table.h"

enum {
    MAX_TABLES = 12
};

typedef struct {
    const char *folder;
    json_t *environment;          /* NULL if a folder that was loaded has none */
    table tables[MAX_TABLES + 1]; /* one is always left empty */
    size_t table_count;
} run_folder;

/* A run with these tables, and nothing in them. `formats` ends with NULL. */
run_folder empty_run(const char *folder, const table_format *const *formats);

/* The table of that format, to fill or to read. It is empty if the run is of another kind. */
table *run_table(run_folder *results, const table_format *format);
const table *table_in(const run_folder *results, const table_format *format);

/* Makes the folder of an empty run and writes the environment, which the run takes over. A folder
 * of NULL is a new one under results/, and results/latest is pointed at it. */
bool run_create(run_folder *results, json_t *environment, mb_error *error);

/* Makes the folder that --out names, which must be new or empty. */
bool claim_named_folder(const char *out, mb_error *error);

/* Adds a table's new rows to its file. */
bool run_save(run_folder *results, const table_format *format, mb_error *error);

/* Records whether the run went to its end, and how many rows each table has. */
bool run_close(run_folder *results, bool complete, mb_error *error);

/* Fills an empty run from its folder. Refuses files that do not hold what the run wrote. */
bool run_load(run_folder *results, mb_error *error);

/* False for a run that was interrupted. */
bool run_is_complete(const run_folder *results);

/* Call it after run_create or run_load, whether or not they succeeded. */
void run_free(run_folder *results);

#endif
