/* The parts of `mazebench solve`. */
#ifndef CLI_SOLVE_H
#define CLI_SOLVE_H

#include "bench/runs/solve/solve.h"
#include "cli/command.h"

/* The exit code that a status earns. */
exit_code exit_code_for(run_status status);

/* solve_output.c: prints one search as asked, and on standard error why it failed, if it did. */
void print_search(const solve_request *request, const search *done);

#endif
