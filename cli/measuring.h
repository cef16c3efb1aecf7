/* What the commands that make a run folder share. */
#ifndef CLI_MEASURING_H
#define CLI_MEASURING_H

#include "bench/runs/kind.h"
#include "cli/command.h"

// clang-format off
#define FOLDER_OPTIONS \
    {"out", "DIR", "a new or empty folder (default: a new one in results/)"}, \
    {"no-charts", NULL, "write the CSV alone: no charts and no report.html"}
// clang-format on

/* Performs a run and reports on it. Call run_free afterwards in any case. */
exit_code run_and_report(const run_request *request, run *results, mb_error *error);

#endif
