/* environment.json: where and how a run was made. */
#ifndef BENCH_RESULTS_ENVIRONMENT_H
#define BENCH_RESULTS_ENVIRONMENT_H

#include "bench/measure/lineup.h"

#include <jansson.h>

enum {
    FORMAT_VERSION = 1
};

/* `command_line` starts with the command's name. `settings` are the options that repeat the run,
 * with no default left to a later version. `solvers` may be NULL. */
bool describe_environment(const strings *command_line, const strings *settings,
                          const lineup *solvers, json_t **environment, mb_error *error);

/* The record of the solver with that label; NULL if there is none, as in older runs. */
const json_t *recorded_solver(const json_t *environment, const char *label);

/* solver_words and solver_prefix, from a solver's record. */
const char *recorded_solver_words(const json_t *record);
const char *recorded_solver_prefix(const json_t *record);

/* A field as text; "" where it is missing. `environment` may be NULL. */
const char *environment_text(const json_t *environment, const char *key);

#endif
