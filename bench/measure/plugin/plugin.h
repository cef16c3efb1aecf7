/* A user's solver in a shared object. Only workers load it; the harness asks one what it holds. */
#ifndef BENCH_MEASURE_PLUGIN_PLUGIN_H
#define BENCH_MEASURE_PLUGIN_PLUGIN_H

#include "bench/measure/plugin/source.h"

typedef struct {
    const char *file;   /* a shared object, or a source to compile */
    const char *cflags; /* may be NULL */
    build_purpose purpose;
} plugin_request;

/* Where the fault is the file's, this fails with `flaw` set too, and the file's name for a name. */
bool load_requested_plugin(const plugin_request *request, bench_solver *solver, mb_error *error);

/* The same with no flags, and in the default build alone. */
bool load_plugin(const char *path, bench_solver *solver, mb_error *error);

/* Every worker loads a library anew, so one that is rebuilt in mid-run must be refused. */
bool is_unchanged(const char *library, mb_error *error);

/* The job JOB_DESCRIBE_PLUGIN. */
void describe_plugin(void *block);

#endif
