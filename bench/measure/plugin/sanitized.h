/* Trials in the build of a plug-in that has AddressSanitizer and UBSan; see driver/driver.c. */
#ifndef BENCH_MEASURE_PLUGIN_SANITIZED_H
#define BENCH_MEASURE_PLUGIN_SANITIZED_H

#include "bench/measure/program/excerpt.h"
#include "bench/measure/trial.h"

/* Returns whether the solver has a sanitized build that runs here. ulimit -v, for example, prevents
 * it. */
bool can_run_sanitized(const bench_solver *solver);

/* Returns a copy of the solver that runs its sanitized build. A trial of the copy uses only
 * `order`, `mazes`, `repeats` and the time-out, and gives one reading, which has no answer. The
 * reading's `why` is set only by a sanitizer or an assert. */
bench_solver sanitized_build_of(const bench_solver *solver);

/* Sets up the calling process, which is about to execute a sanitized build. */
void prepare_for_sanitizers(void);

/* sanitizer_report.c: reducing the output of a sanitizer or an assert to one line. */

/* The sanitizers are told to print each stack frame in this format: its line, and then its file. */
#define FRAME_MARK "    in line "
#define FRAME_FORMAT FRAME_MARK "%l of %s"

/* Returns a line such as "mine.c:12: heap-buffer-overflow, in a read", or NULL if `errors` holds no
 * report. */
const char *summarise_report(span errors, const bench_solver *solver);

/* sanitized_sources.c: returns whether a file is the plug-in's source, or one of the user's headers
 * that the source includes. */
bool is_users_file(const bench_solver *solver, const char *path);

#endif
