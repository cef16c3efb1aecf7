/* What the commands that make a run folder share. */
#ifndef CLI_MEASURING_H
#define CLI_MEASURING_H

#include "bench/results/run.h"
#include "cli/values.h"

// clang-format off
#define FOLDER_OPTIONS \
    {"out", "DIR", "a new or empty folder (default: a new one in results/)"}, \
    {"no-charts", NULL, "write the CSV alone: no charts and no report.html"}
// clang-format on

/* Adds to `settings` each option of `from` that it does not have yet. */
void add_missing(arguments *settings, const arguments *from);

/* add_missing from names and values in turn, up to a NULL. */
void add_defaults(arguments *settings, const char *const *pairs);

/* Makes the run's folder. `settings` are the options in force, defaults included. Call run_free
 * afterwards, whether or not this succeeds. */
bool begin_run(const arguments *typed, const arguments *settings, const lineup *solvers,
               run *results, mb_error *error);

/* Closes the run and, if it was `measured` to its end, reports on it. */
exit_code end_run(const arguments *typed, run *results, bool measured, mb_error *error);

#endif
