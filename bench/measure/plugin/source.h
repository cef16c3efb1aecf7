/* Compiling a plug-in that came as source, in the builds that a command needs. */
#ifndef BENCH_MEASURE_PLUGIN_SOURCE_H
#define BENCH_MEASURE_PLUGIN_SOURCE_H

#include "bench/measure/solver.h"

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

#endif
