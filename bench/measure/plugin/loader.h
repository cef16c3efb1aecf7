/* Loading a plug-in into a worker. */
#ifndef BENCH_MEASURE_PLUGIN_LOADER_H
#define BENCH_MEASURE_PLUGIN_LOADER_H

#include <mazebench/solver.h>
#include <stdbool.h>

/* Whether the name can go into CSV files and charts as it is. */
bool is_solver_name(const char *name);

/* `path` is absolute. Returns NULL, or what is wrong. The plug-in stays loaded for good. */
const char *open_plugin(const char *path, const mb_solver **solver);

#endif
