/* The parts of `mazebench solve`. */
#ifndef CLI_SOLVE_H
#define CLI_SOLVE_H

#include "bench/runs/solve/solve.h"
#include "cli/command.h"

/* The exit code that a status earns. */
exit_code exit_code_for(run_status status);

/* solve_output.c: prints one search as asked, and on standard error why it failed, if it did. */
void print_search(const solve_request *request, const search *done);

/* solve_file.c: the picture, film or replay that -o writes. */

/* Asked before any search. */
void check_output(const solve_request *request, const mb_maze *maze);

/* It only warns if a search has nothing to show. */
void save_output(const solve_request *request, const search_list *searches);

/* solve_scenario.c: reads the map and the scenario, and prints one CSV row for each query. */
exit_code solve_queries(const arguments *args, const solve_request *request);

#endif
