/* A user's solver in a shared object. Only workers load it; the harness asks one what it holds. */
#ifndef BENCH_MEASURE_PLUGIN_PLUGIN_H
#define BENCH_MEASURE_PLUGIN_PLUGIN_H

#include "bench/measure/solver.h"

/* source.c: compiling a plug-in that came as source, in the builds that a command needs. */

/* Whether the name is that of a C or C++ file. */
bool is_source_file(const char *path);

/* Whether the user's --cflags, which may be NULL, choose a level of optimisation. */
bool names_optimisation_level(const char *cflags);

/* Fills in the solver's `libraries`, and the rest of its `source`, from its `file`, `cflags` and
 * `purpose`. What the compiler says goes to standard error, as it is. */
void compile_plugin(bench_solver *solver);

/* `file` is a shared object, or a source to compile, and `cflags` may be NULL. Where the fault is
 * the file's, the solver has a `flaw`, and the file's name for a name. */
bench_solver load_plugin(const char *file, const char *cflags, build_purpose purpose);

/* Gives up if it has a flaw. */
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
