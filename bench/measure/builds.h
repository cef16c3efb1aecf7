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

/* The `build` column of limits.csv. Every layout is "default". */
const char *build_name(build_id build);

/* The built-in solver at an index of the registry, with the plain code of that build. */
mb_solver built_in_solver(size_t index, build_id build);

#endif
