/* A user's solver in a shared object. Only workers load it; the harness asks one what it holds. */
#ifndef BENCH_MEASURE_PLUGIN_H
#define BENCH_MEASURE_PLUGIN_H

#include "bench/measure/contender.h"

bool load_plugin(const char *path, contender *solver, mb_error *error);

/* Every worker loads a library anew, so one that is rebuilt in mid-run must be refused. */
bool is_unchanged(const char *library, mb_error *error);

/* The job JOB_DESCRIBE_PLUGIN. */
void describe_plugin(void *block);

#endif
