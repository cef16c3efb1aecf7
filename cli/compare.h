/* The parts of `compare` that the measuring commands use too. */
#ifndef CLI_COMPARE_H
#define CLI_COMPARE_H

#include "bench/gate/compare.h"
#include "cli/command.h"

/* Compares two sweeps and prints what changed. */
gate_verdict run_gate(const run_record *before, const run_record *after, gate_rules rules,
                      mb_error *error);

/* Prints the lesser_differences of two runs of any kind. */
void warn_of_differences(const run_record *before, const run_record *after, const metric *figure);

exit_code exit_code_of_gate(gate_verdict verdict);

#endif
