/* Loading a solver from a shared object. */
#ifndef BENCH_MEASURE_PLUGIN_H
#define BENCH_MEASURE_PLUGIN_H

#include "bench/support/support.h"

#include <mazebench/solver.h>

/* The plug-in stays loaded for good. */
bool load_plugin(const char *path, const mb_solver **solver, mb_error *error);

#endif
