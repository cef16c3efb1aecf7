/* The built-in solvers again, compiled at other optimisation levels. */
#ifndef BENCH_MEASURE_BUILDS_H
#define BENCH_MEASURE_BUILDS_H

#include <mazebench/solver.h>
#include <stdbool.h>

enum {
    BUILD_COUNT = 4
};

const char *build_name(size_t build);

/* Build 0 is the solver as it is. Returns false for any other build of a plug-in. */
bool solver_in_build(const mb_solver *solver, size_t build, mb_solver *built);

#endif
