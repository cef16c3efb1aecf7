/* The parts of `compare` that `bench` uses too. */
#ifndef CLI_COMPARE_H
#define CLI_COMPARE_H

#include "bench/gate/compare.h"
#include "cli/command.h"

/* Compares two runs and prints what changed. */
exit_code run_gate(const run_record *before, const run_record *after, gate_rules rules,
                   mb_error *error);

#endif
