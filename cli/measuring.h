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

#define FOLDER_OPTIONS \
    {.heading = "Output"}, \
    {"out", "DIR", .help = "a new or empty folder (default: a new one in results/)"}, \
    {"no-charts", .help = "write the CSV alone: no charts and no report.html"}, \
    SCREEN_OPTIONS
// clang-format on

/* --sizes, sorted and without repeats. */
size_list get_sizes(const arguments *settings);

/* --maze, spelt canonically and without repeats. The caller frees the list. */
bool get_families(const arguments *settings, strings *families, mb_error *error);

/* Whether to print the answer alone. */
bool get_brief(const arguments *typed, bool *brief, mb_error *error);

/* Performs a run, reports on it and judges it. */
exit_code run_and_report(const run_request *request, mb_error *error);

/* Adds what was typed to `settings`, and then what a preset, the other options or the run to repeat
 * imply. `earlier` is that run, or NULL. */
typedef bool settle_fn(const arguments *typed, const run_record *earlier, arguments *settings,
                       mb_error *error);

/* Gets a request that has its options and its earlier run. Adds the plan, and calls run_and_report.
 */
typedef exit_code measure_fn(run_request request, mb_error *error);

/* Loads the run that --from names, if any, settles and checks the settings, and measures. */
exit_code settle_and_measure(settle_fn *settle, measure_fn *measure, const arguments *typed,
                             mb_error *error);

/* compare.c */

/* Compares two sweeps and prints what changed. */
gate_verdict run_gate(const run_record *before, const run_record *after, gate_rules rules,
                      mb_error *error);

/* Prints the lesser_differences of two runs of any kind. */
void warn_of_differences(const run_record *before, const run_record *after, const metric *figure);

exit_code exit_code_of_gate(gate_verdict verdict);

#endif
