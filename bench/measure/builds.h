/* The builds of a solver: one source, compiled in several ways. */
#ifndef BENCH_MEASURE_BUILDS_H
#define BENCH_MEASURE_BUILDS_H

#include <mazebench/solver.h>

/* Where a loop falls in a 64-byte line can change its speed by a quarter. So a solver is timed in
 * every layout: layout N is the usual build with each function N * LAYOUT_STEP bytes into a line.
 * cmake/program.cmake has the same two numbers. */
enum {
    LAYOUT_COUNT = 8,
    LAYOUT_STEP = 8
};

/* The layouts come first, so that layout N is build N. */
typedef enum {
    BUILD_DEFAULT = 0,
    BUILD_O0 = LAYOUT_COUNT,
    BUILD_OS,
    BUILD_O3,
    BUILD_COUNT
} build_id;

/* Which builds of a plug-in a command needs. All but the last have the same default build, -O2 with
 * asserts and tail calls, so that an overflow or a fault that one command finds is there for
 * `solve` too. */
typedef enum {
    FOR_SOLVING,  /* the default build alone */
    FOR_CHECKING, /* and a sanitized one */
    FOR_STRESS,   /* and the other optimisation levels */
    FOR_CALLS,    /* and an unoptimised one that counts its calls */
    FOR_TIMING    /* every code layout, with the flags of the built-in solvers */
} build_purpose;

/* The `build` column of limits.csv. Every layout is "default". */
const char *build_name(build_id build);

/* The built-in solver at an index of the registry, with the plain code of that build. */
mb_solver built_in_solver(size_t index, build_id build);

#endif
