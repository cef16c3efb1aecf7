/* A user's solver in a shared object. Only workers load it; the harness asks one what it holds. */
#ifndef BENCH_MEASURE_PLUGIN_PLUGIN_H
#define BENCH_MEASURE_PLUGIN_PLUGIN_H

#include "bench/measure/solver.h"

/* source.c: compiling a plug-in that came as source, in the builds that a command needs. */

/* Whether the name is that of a C or C++ file. */
bool is_source_file(const char *path);

/* Whether the user's --cflags, which may be NULL, choose a level of optimisation. */
bool names_optimisation_level(const char *cflags);

/* Compiles the builds that the solver's `purpose` needs, and fills in its libraries, compiler and
 * build flags. The compiler's messages go to standard error unchanged. Returns NULL, or why the
 * source does not compile. Throws if the source is not at fault, as when there is no compiler. */
const char *compile_plugin(bench_solver *solver);

/* Loads a shared object, or compiles and loads a source. `cflags` may be NULL. If the file is at
 * fault, the solver has a `load_error` and is named after the file. Any other failure throws. */
bench_solver load_plugin(const char *file, const char *cflags, build_purpose purpose);

/* Throws if the solver has a `load_error`. */
void check_loaded(const bench_solver *solver);

/* Every worker loads a library anew, so one that is rebuilt in mid-run must be refused. */
void check_unchanged(const char *library);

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
