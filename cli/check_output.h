/* What `check` prints. */
#ifndef CLI_CHECK_OUTPUT_H
#define CLI_CHECK_OUTPUT_H

#include "bench/runs/check/saved_failure.h"

typedef struct {
    check_plan plan; /* as it applied to this solver */
    check_result check;
    evidence saved; /* of a failure */
} verdict;

/* For one solver, with the maze and its paths drawn. */
bool print_verdict(const verdict *one, mb_error *error);

/* A row for each solver, and then the cause and the command of each failure. */
void print_verdict_table(const verdict *all, size_t count);

bool print_verdict_json(const verdict *one, mb_error *error);

#endif
