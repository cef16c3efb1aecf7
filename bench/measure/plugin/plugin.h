/* A user's solver in a shared object. Only workers load it; the harness asks one what it holds. */
#ifndef BENCH_MEASURE_PLUGIN_PLUGIN_H
#define BENCH_MEASURE_PLUGIN_PLUGIN_H

#include "bench/measure/solver.h"

#include <mazebench/wrap.h>

/* source.c: compiling a plug-in that came as source, in the builds that a command needs. */

/* Returns whether the path names a C or C++ file. */
bool is_source_file(const char *path);

/* Returns whether the user's --cflags, which may be NULL, choose a level of optimisation. */
bool names_optimisation_level(const char *cflags);

/* Compiles the builds that the solver's `purpose` needs, and fills in its libraries, compiler and
 * build flags. The compiler's messages go to standard error unchanged. Returns NULL, or why the
 * source does not compile. Throws if the source is not at fault, as when there is no compiler. */
const char *compile_plugin(bench_solver *solver);

/* Fills in the solver's `sanitized_program`. A compiler may lack its sanitizers' libraries. The
 * program then stays NULL, which is not an error. */
void compile_sanitized(bench_solver *solver);

/* Compiles a wrapper's watched build; see worker/watch.h. Returns its path, or NULL after printing
 * the compiler's messages. */
const char *compile_watched(bench_solver *solver);

/* Loads a shared object, or compiles and loads a source. `cflags` may be NULL. If the file is at
 * fault, the solver has a `load_error` and is named after the file. Any other failure throws. */
bench_solver load_plugin(const char *file, const char *cflags, build_purpose purpose);

/* Throws if the solver has a `load_error`. */
void check_loaded(const bench_solver *solver);

/* Throws if a library has changed since the first call for it. Every worker loads the library anew,
 * so rebuilding it during a run would mix two solvers' results. */
void check_unchanged(const char *library);

/* Carries out TASK_DESCRIBE_PLUGIN in a worker. */
void describe_plugin(void *block);

/* loader.c: loading a plug-in into a worker. */

/* Returns whether the name is safe to write unchanged into CSV files and charts. */
bool is_solver_name(const char *name);

typedef struct {
    const mb_solver *solver;
    mb_wrapper_link *wrapper; /* NULL unless it was made with MB_WRAP */
} opened_plugin;

/* Loads the plug-in at an absolute path, and never unloads it. Returns NULL, or what is wrong. */
const char *open_plugin(const char *path, opened_plugin *plugin);

/* wrappers.c: what the harness does for a plug-in that is made with MB_WRAP. */

/* Solves a small maze in the solver's watched build, and fills in its style and MB_RECURSIVE. */
void find_search_style(bench_solver *solver);

/* Prints a wrapper for a source file that has none, to standard error. */
void print_wrapper_template(const char *file);

/* own_symbols.c: points each of the library's references to a name that it defines back at its own
 * definition, as linking it with -Bsymbolic would have. `library` is from dlopen, with RTLD_NOW. */
void bind_own_symbols(void *library);

#endif
