/* These are the parts of `mazebench solve`. */
#ifndef CLI_SOLVE_H
#define CLI_SOLVE_H

#include "bench/runs/solve/solve.h"
#include "cli/command.h"

/* Returns the exit code for a status. */
exit_code exit_code_for(run_status status);

/* Prints one search as asked. If the search failed, the reason goes to standard error. See
 * solve_output.c. */
void print_search(const solve_request *request, const search *done);

/* solve_file.c writes the picture, film or replay that -o asks for. */

/* Throws if the output could not be written. Call this before any search. */
void check_output(const solve_request *request, const mb_maze *maze);

/* Writes the output. If a search has nothing to show, this only prints a warning. */
void save_output(const solve_request *request, const search_list *searches);

/* Reads the map and the scenario, and prints one CSV row for each query. See solve_scenario.c. */
exit_code solve_queries(const arguments *args, const solve_request *request);

#endif
