/* A user's solver in a shared object. Only workers load it; the harness asks one what it holds. */
#ifndef BENCH_MEASURE_PLUGIN_PLUGIN_H
#define BENCH_MEASURE_PLUGIN_PLUGIN_H

#include "bench/measure/solver.h"

/* source.c: compiling a plug-in that came as source, in the builds that a command needs. */

/* All but the last have the same default build, -O2 with asserts and tail calls, so that an
 * overflow or a fault that one command finds is there for `solve` too. */
typedef enum {
    FOR_SOLVING,  /* the default build alone */
    FOR_CHECKING, /* and a sanitized one */
    FOR_STRESS,   /* and the other optimisation levels */
    FOR_CALLS,    /* and an unoptimised one that counts its calls */
    FOR_TIMING    /* every code layout, with the flags of the built-in solvers */
} build_purpose;

/* Whether the name is that of a C or C++ file. */
bool is_source_file(const char *path);

/* Fills in the solver's `libraries` and `source` from its `file`. `cflags` may be NULL. What the
 * compiler says goes to standard error, as it is. */
bool compile_plugin(bench_solver *solver, const char *cflags, build_purpose purpose,
                    mb_error *error);

typedef struct {
    const char *file;   /* a shared object, or a source to compile */
    const char *cflags; /* may be NULL */
    build_purpose purpose;
} plugin_request;

/* Where the fault is the file's, this fails with `flaw` set too, and the file's name for a name. */
bool load_plugin(const plugin_request *request, bench_solver *solver, mb_error *error);

/* Every worker loads a library anew, so one that is rebuilt in mid-run must be refused. */
bool is_unchanged(const char *library, mb_error *error);

/* The task TASK_DESCRIBE_PLUGIN. */
void describe_plugin(void *block);

/* loader.c: loading a plug-in into a worker. */

/* Whether the name can go into CSV files and charts as it is. */
bool is_solver_name(const char *name);

/* `path` is absolute. Returns NULL, or what is wrong. The plug-in stays loaded for good. */
const char *open_plugin(const char *path, const mb_solver **solver);

/* own_symbols.c: points each of the library's references to a name that it defines back at its own
 * definition, as linking it with -Bsymbolic would have. `library` is from dlopen, with RTLD_NOW. */
void bind_own_symbols(void *library);

#endif
