/* Reading back the run folders that a test's commands wrote. */
#ifndef TESTS_RUNS_H
#define TESTS_RUNS_H

#include "bench/runs/sweep/sweep.h"
#include "tests/shell.h"

/* A row of summary.csv, which must be there. */
const sweep_row *row_of(const run_record *results, const char *maze, double side,
                        const char *solver);

/* A copy of the first row of a folder's summary.csv. */
sweep_row first_summary(const char *folder);

#endif
