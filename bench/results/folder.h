/* Saving a run's record as a folder. */
#ifndef BENCH_RESULTS_FOLDER_H
#define BENCH_RESULTS_FOLDER_H

#include "bench/results/record.h"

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
