/* Narrowing a loaded run to some solvers or mazes. Its files are left alone. */
#ifndef BENCH_REPORT_SELECTION_H
#define BENCH_REPORT_SELECTION_H

#include "bench/results/folder.h"

/* In each table with a text column of that name, keeps the rows that have one of `wanted` there.
 * An empty list keeps all. A name that no row has is an error in the option --COLUMN. */
bool select_rows(run_folder *results, const char *column_name, const strings *wanted,
                 mb_error *error);

#endif
