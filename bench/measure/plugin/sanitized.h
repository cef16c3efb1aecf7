/* Trials in the build of a plug-in that has AddressSanitizer and UBSan; see driver/driver.c. */
#ifndef BENCH_MEASURE_PLUGIN_SANITIZED_H
#define BENCH_MEASURE_PLUGIN_SANITIZED_H

#include "bench/measure/program/excerpt.h"
#include "bench/measure/trial.h"

/* Whether the solver has such a build, and it runs here: ulimit -v, for one, stops it. */
bool can_run_sanitized(const bench_solver *solver);

/* The solver in that build. A trial of it heeds only `order`, `mazes`, `repeats` and the time-out,
 * and gives one reading, with no answer. Its `why` is set only by a sanitizer or an assert. */
bench_solver sanitized_build_of(const bench_solver *solver);

/* In the process that is about to become such a build. */
void prepare_for_sanitizers(void);

/* sanitizer_report.c: from what a sanitizer or an assert prints to the one line that a user needs.
 */

/* How the sanitizers must be told to print a frame: its line, and then its file. */
#define FRAME_MARK "    in line "
#define FRAME_FORMAT FRAME_MARK "%l of %s"

/* Such as "mine.c:12: heap-buffer-overflow, in a read"; NULL if `errors` holds no report. */
const char *summarise_report(span errors, const bench_solver *solver);

/* sanitized_sources.c: whether a file is the plug-in's source, or a header of the user's in it. */
bool is_users_file(const bench_solver *solver, const char *path);

#endif
