/* What the commands that make a run folder share. */
#ifndef CLI_MEASURING_H
#define CLI_MEASURING_H

#include "bench/runs/kind.h"
#include "cli/command.h"

// clang-format off
#define SCREEN_OPTIONS \
    {"brief", NULL, "print the answer alone (the default on a terminal)"}, \
    {"table", NULL, "print the full table and all findings first (the default in a pipe)"}

#define FOLDER_OPTIONS \
    {"out", "DIR", "a new or empty folder (default: a new one in results/)"}, \
    {"no-charts", NULL, "write the CSV alone: no charts and no report.html"}, \
    SCREEN_OPTIONS
// clang-format on

/* Whether to print the answer alone. */
bool get_brief(const arguments *typed, bool *brief, mb_error *error);

/* Performs a run and reports on it. Call run_free afterwards in any case. */
exit_code run_and_report(const run_request *request, run_folder *results, mb_error *error);

/* `earlier` is the run to repeat, or NULL. */
typedef exit_code measurement(const arguments *typed, const run_folder *earlier, mb_error *error);

/* Loads the run that --from names, if any, and measures. */
exit_code measure_or_repeat(measurement *measure, const arguments *typed, mb_error *error);

#endif
