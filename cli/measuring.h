/* What the commands that make a run folder share. */
#ifndef CLI_MEASURING_H
#define CLI_MEASURING_H

#include "bench/gate/compare.h"
#include "bench/runs/run.h"
#include "cli/command.h"

// clang-format off
#define SCREEN_OPTIONS \
    {"brief", .help = "print the answer alone (the default on a terminal)"}, \
    {"table", .help = "print the full table and all findings first (the default in a pipe)"}

#define GATE_OPTIONS \
    {"allow-missing", .help = "pass although rows or counts are absent, or cannot be judged"}, \
    {"strict", .help = "also fail on a difference between the runs that only warns"}

#define REPEAT_OPTIONS \
    {"from", "DIR", .help = "repeat that run, and check its claims"}, \
    GATE_OPTIONS

#define FOLDER_OPTIONS \
    {.heading = "Output"}, \
    {"out", "DIR", .help = "a new or empty folder (default: a new one in results/)"}, \
    {"no-charts", .help = "write the CSV alone: no charts and no report.html"}, \
    SCREEN_OPTIONS
// clang-format on

/* With the options that were typed as its settings so far, and the run that --from names. */
run_request begin_request(run_kind kind, const arguments *typed);

/* After a preset or the earlier run has added its settings: adds the defaults, and checks all. */
void complete_request(run_request *request);

/* --sizes, sorted and without repeats. */
size_list get_sizes(const arguments *settings);

/* --maze, spelt canonically and without repeats. */
strings get_families(const arguments *settings);

/* Whether to print the answer alone. */
bool get_brief(const arguments *typed);

/* Performs a run, reports on it and judges it. */
exit_code run_and_report(run_request *request, run_work *work, void *plan);

/* compare.c */

/* From the GATE_OPTIONS. */
gate_rules get_gate_rules(const arguments *typed);

/* Prints what a comparison found, but for the changes in its figure. */
void print_findings(const comparison *result, gate_rules rules);

/* Gives up on GATE_BLIND, whose reason must be in `last_error`. */
exit_code exit_code_of_gate(gate_verdict verdict);

#endif
