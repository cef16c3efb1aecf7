/* What `check` tells the user. */
#ifndef CLI_CHECK_OUTPUT_H
#define CLI_CHECK_OUTPUT_H

#include "bench/runs/check/check.h"

/* The check of one solver, and what its failure leaves for the user. */
typedef struct {
    check_result check;
    const char *maze_file; /* NULL unless it failed */
    bool solve_shows_it;
    bool is_done;
} check_row;

/* check_repeat.c: whether one solve of the saved maze is seen to fail in the same way. */
bool solve_shows_failure(const check_result *check);

/* check_repeat.c: the command that shows a failure again, or NULL if there was none. It is `solve`
 * where that shows it, and otherwise this check, for this solver alone. */
const char *repeat_command(const check_row *row);

/* For one solver, with the maze and its paths drawn. */
void print_check(const check_row *row);

/* A row for each solver, and then the cause and the command of each failure. */
void print_check_table(const check_row *rows, size_t count);

void print_check_json(const check_row *row);

#endif
