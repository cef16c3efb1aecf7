/* The builds of a solver: one source, compiled in several ways. */
#ifndef BENCH_MEASURE_BUILDS_H
#define BENCH_MEASURE_BUILDS_H

#include <mazebench/solver.h>

/* A loop's position within a 64-byte cache line can change its speed by a quarter. So a solver is
 * timed in every layout. Layout N is the usual build, with each function starting N * LAYOUT_STEP
 * bytes into a cache line. cmake/program.cmake has the same two numbers. */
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

/* The purpose decides which builds of a plug-in are compiled. Every purpose but FOR_TIMING has the
 * same default build, which is -O2 with asserts and tail calls. So `solve` can reproduce an
 * overflow or a fault that another command finds. */
typedef enum {
    FOR_SOLVING,  /* the default build alone */
    FOR_CHECKING, /* also a sanitized build */
    FOR_STRESS,   /* also the other optimisation levels */
    FOR_CALLS,    /* also an unoptimised build that counts its calls */
    FOR_TIMING    /* every code layout, with the flags of the built-in solvers */
} build_purpose;

/* Returns the name for the `build` column of limits.csv. Every layout is named "default". */
const char *build_name(build_id build);

/* Returns the built-in solver at an index of the registry, with `solve` set to the given build. */
mb_solver built_in_solver(size_t index, build_id build);

#endif
