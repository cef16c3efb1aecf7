/* The values of options. Each get_ function leaves its result alone if the option was not given,
 * and refuses a bad value with a line that names it and what is allowed. */
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include "bench/measure/trial.h"
#include "cli/command.h"

bool parse_size(const char *option, const char *text, maze_size *size, mb_error *error);
bool parse_stack(const char *text, size_t *bytes, mb_error *error);

bool get_seed(const arguments *args, uint64_t *seed, mb_error *error);
bool get_count(const arguments *args, const char *name, size_t most, size_t *count,
               mb_error *error);
bool get_seconds(const arguments *args, const char *name, int64_t *nanoseconds, mb_error *error);
bool get_order(const arguments *args, const char **order, mb_error *error);

/* --stack, --memory, --timeout and --step-limit. */
bool get_limits(const arguments *args, solve_limits *limits, mb_error *error);

/* --sizes, sorted and without repeats. */
bool get_sizes(const arguments *args, size_list *sizes, mb_error *error);

/* --maze, spelt canonically and without repeats. The caller frees the list. */
bool get_families(const arguments *args, strings *families, mb_error *error);

#endif
