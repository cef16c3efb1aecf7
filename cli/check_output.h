/* These functions print the results of `check`. */
#ifndef CLI_CHECK_OUTPUT_H
#define CLI_CHECK_OUTPUT_H

#include "bench/runs/check/check.h"

/* A row holds the check of one solver, and what the user needs to repeat its failure. */
typedef struct {
    check_result check;
    const char *maze_file; /* NULL unless the check failed */
    bool solve_shows_it;
    bool is_done;
} check_row;

/* Returns whether one solve of the saved maze fails in the same way. See check_repeat.c. */
bool solve_shows_failure(const check_result *check);

/* Returns the command that shows a failure again, or NULL if there was no failure. The command is
 * `solve` if that shows the failure, and otherwise this check for this solver alone. */
const char *repeat_command(const check_row *row);

/* Prints the result for one solver, and draws a failing maze with its paths. */
void print_check(const check_row *row);

/* Prints a row for each solver, and then the cause and the command of each failure. */
void print_check_table(const check_row *rows, size_t count);

void print_check_json(const check_row *row);

#endif
