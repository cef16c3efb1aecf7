/* `solve --scen`. */
#ifndef CLI_SOLVE_SCENARIO_H
#define CLI_SOLVE_SCENARIO_H

#include "cli/solve.h"

/* Reads the map and the scenario, and prints one CSV row for each query. */
exit_code solve_queries(const arguments *args, const solve_request *request, mb_error *error);

#endif
