/* environment.json: where and how a run was made. */
#ifndef BENCH_RESULTS_ENVIRONMENT_H
#define BENCH_RESULTS_ENVIRONMENT_H

#include "bench/support/support.h"

#include <jansson.h>

enum {
    FORMAT_VERSION = 1
};

/* `settings` are the options that repeat the run, with no default left to a later version. */
bool describe_environment(const char *command, const strings *command_line, const strings *settings,
                          json_t **environment, mb_error *error);

/* A field as text; "" where it is missing. `environment` may be NULL. */
const char *environment_text(const json_t *environment, const char *key);

#endif
