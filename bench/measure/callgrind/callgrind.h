/* Counting what a solve executes, under Valgrind's Callgrind. docs/counts.md gives the method.
 *
 * Each job slot has one host under Valgrind for a whole run, because Valgrind is slow to start. The
 * workers mark each solve (worker.h), and Callgrind writes each solve's counts as one part of a
 * dump file.
 */
#ifndef BENCH_MEASURE_CALLGRIND_CALLGRIND_H
#define BENCH_MEASURE_CALLGRIND_CALLGRIND_H

#include "bench/measure/metrics.h"
#include "bench/measure/trial.h"
#include "bench/support/jobs.h"

#include <stdio.h>

/* The simulated caches, as Callgrind takes them: bytes, ways and bytes per line. */
#define SIMULATED_L1 "32768,8,64"
#define SIMULATED_LL "8388608,16,64"

/* Starts Valgrind and counts one small solve, so that any problem is reported before a run begins.
 * Returns why Valgrind cannot be used, or else sets `version` to Valgrind's and returns NULL. */
const char *start_callgrind(const char **version);
void stop_callgrind(void);

/* Runs a trial in PASS_CALLGRIND, and adds the counts to each finished reading. The trial must have
 * no repeats. Its warm-up mazes are solved first, and are not counted. */
reading_list run_counted_trial(const trial *plan);

/* dump.c: reading the totals of a Callgrind dump, which has one part for each solve. */

/* Reads on to the end of the next part, and sets the metrics of PASS_CALLGRIND from it. Returns
 * false if there is no further part, or its events are not those that we ask Callgrind for. */
bool read_dump_part(FILE *dump, metrics *counts);

#endif
