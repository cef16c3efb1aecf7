/* The file that `solve -o` writes: a picture, a film or a replay. */
#ifndef CLI_SOLVE_FILE_H
#define CLI_SOLVE_FILE_H

#include "bench/runs/solve/solve.h"

/* Asked before any search. */
bool check_output(const solve_request *request, const mb_maze *maze, mb_error *error);

/* A picture needs searches that finished. A replay also shows an overflow or a fault. */
bool has_output(const solve_request *request, const search_list *searches);

bool save_output(const solve_request *request, search_list *searches, mb_error *error);

#endif
