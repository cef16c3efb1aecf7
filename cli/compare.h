/* The parts of `compare` that `bench` uses too. */
#ifndef CLI_COMPARE_H
#define CLI_COMPARE_H

#include "bench/gate/compare.h"
#include "cli/command.h"

/* A percentage, as a share. It leaves `share` alone if the option was not given. */
bool get_percentage(const arguments *args, const char *name, double *share, mb_error *error);

/* Compares two runs and prints what changed. */
exit_code run_gate(const run_folder *before, const run_folder *after, gate_rules rules,
                   mb_error *error);

#endif
