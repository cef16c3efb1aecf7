/* Loading a solver from a shared object. */
#ifndef BENCH_PLUGIN_H
#define BENCH_PLUGIN_H

#include "bench/support.h"

#include <mazebench/solver.h>

/* The plug-in stays loaded for good. */
bool load_plugin(const char *path, const mb_solver **solver, mb_error *error);

#endif
