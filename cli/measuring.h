/* These options and functions are shared by the commands that write a run's folder. */
#ifndef CLI_MEASURING_H
#define CLI_MEASURING_H

#include "bench/gate/compare.h"
#include "bench/runs/run.h"
#include "cli/command.h"

// clang-format off
#define SCREEN_OPTIONS \
    {"brief", .help = "print the answer alone (the default)"}, \
    {"table", .help = "print the full table and all findings first"}

#define GATE_OPTIONS \
    {"allow-missing", .help = "pass although rows or counts are absent, or cannot be judged"}, \
    {"strict", .help = "treat warnings about differences between the runs as failures"}

#define REPEAT_OPTIONS \
    {"from", "DIR", .help = "repeat that run, and check its claims"}, \
    GATE_OPTIONS

#define FOLDER_OPTIONS \
    {.heading = "Output"}, \
    {"out", "DIR", .help = "a new or empty folder (default: a new one in results/)"}, \
    {"no-charts", .help = "write the CSV alone: no charts and no report.html"}, \
    SCREEN_OPTIONS
// clang-format on

/* Starts a request. Its settings are the options that were typed, and it holds the run that --from
 * names. */
run_request begin_request(run_kind kind, const arguments *typed);

/* Adds the default settings and checks all the settings. Call it after a preset or the earlier run
 * has added its own. */
void complete_request(run_request *request);

/* Returns the --sizes, sorted and without repeats. */
size_list get_sizes(const arguments *settings);

/* Returns the --maze families, spelt canonically and without repeats. */
strings get_families(const arguments *settings);

/* Returns whether to print the answer alone. */
bool get_brief(const arguments *typed);

/* Performs a run, reports on it and judges it. */
exit_code run_and_report(run_request *request, run_work *work, void *plan);

/* The rest is defined in compare.c. */

/* Returns the rules that the GATE_OPTIONS set. */
gate_rules get_gate_rules(const arguments *typed);

/* Prints what a comparison found, except the changes in the compared metric. */
void print_findings(const comparison *result, gate_rules rules);

/* Returns the exit code for a verdict. If the gate could not compare anything, it throws
 * `why_not_compared` instead. */
exit_code exit_code_of_gate(gate_verdict verdict, const mb_error *why_not_compared);

#endif
