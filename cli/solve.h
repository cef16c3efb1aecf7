/* The parts of `mazebench solve`. */
#ifndef CLI_SOLVE_H
#define CLI_SOLVE_H

#include "bench/measure/lineup.h"
#include "bench/runs/solve/search.h"
#include "cli/values.h"

typedef struct {
    lineup solvers;
    const char *order;
    solve_limits limits;
    const char *print, *picture, *scenario; /* NULL unless given */
    bool json, answer_only;
} solve_request;

/* The exit code that a status earns. */
exit_code exit_code_for(run_status status);

/* solve_output.c: prints one search as asked, and on standard error why it failed, if it did. */
bool print_search(const solve_request *request, const contender *solver, const search *done,
                  mb_error *error);

/* solve_picture.c */
bool check_picture(const solve_request *request, const mb_maze *maze, mb_error *error);
bool save_picture(const solve_request *request, search *searches, mb_error *error);

#endif
