/* The contents of environment.json: the machine, build, settings and solvers of a run. Only this
 * header and environment.c know the file's keys. */
#ifndef BENCH_RESULTS_ENVIRONMENT_H
#define BENCH_RESULTS_ENVIRONMENT_H

#include "bench/measure/solver_info.h"
#include "bench/results/table.h"
#include "bench/support/arguments.h"
#include "bench/support/name_index.h"

enum {
    FORMAT_VERSION = 1
};

/* The facts are listed like a table's columns. A fact that a run does not record is "" or NaN. */
// clang-format off
#define FACT_COLUMNS(X, T) \
    X(T, text, version) X(T, text, command) X(T, text, command_line) X(T, text, started) \
    X(T, text, commit) X(T, text, compiler) X(T, text, flags) X(T, text, cpu) X(T, whole, cores) \
    X(T, text, architecture) X(T, text, cpu_id) \
    X(T, whole, memory_bytes) X(T, text, kernel) X(T, text, huge_pages) \
    X(T, decimal, clock_cost_ns) X(T, text, libc) X(T, text, solver_source) \
    X(T, whole, user_stack_bytes) X(T, whole, required_side) X(T, whole, program_starts) \
    X(T, whole, least_start_bytes) X(T, whole, most_start_bytes) X(T, whole, printing_bytes) \
    X(T, whole, recursive_safe_side)

#define CALLGRIND_COLUMNS(X, T) X(T, text, version) X(T, text, l1_cache) X(T, text, ll_cache)
// clang-format on

ROW_STRUCT(run_facts, FACT_COLUMNS);
ROW_STRUCT(callgrind_facts, CALLGRIND_COLUMNS);

typedef struct {
    int level;
    double bytes;
} cache;

typedef PERMANENT_ARRAY_OF(cache) cache_list;

/* A file given with --file, and a hash of the maze that was read from it. */
typedef struct {
    const char *label, *hash;
} maze_file;

/* The user's maze files. Only add_maze_file adds to them. */
typedef struct {
    PERMANENT_ARRAY_OF(maze_file) all;
    name_index labels, hashes; /* the place of the first file that has each */
} maze_file_list;

/* How many rows a table had when its run ended. */
typedef struct {
    const char *file;
    size_t count;
} row_count;

typedef struct {
    bool is_recorded; /* false if the folder has no environment.json */
    bool complete;    /* false for a run that was interrupted */
    bool optimised;
    run_facts facts;
    callgrind_facts callgrind;
    cache_list caches;  /* the data caches, from the smallest */
    arguments settings; /* the options that repeat the run, with no default left out */
    bool has_damaged_settings;
    solver_info_list solvers;     /* the baseline first */
    size_t plugins_without_files; /* the number of plug-ins, if the run does not name their files */
    maze_file_list maze_files;
    PERMANENT_ARRAY_OF(row_count) row_counts;
} run_environment;

/* Returns the environment of a new run on this machine. `typed` is the command line. */
run_environment describe_environment(const arguments *typed, const arguments *settings,
                                     solver_info_list solvers);

void add_maze_file(maze_file_list *files, const char *label, const char *hash);

/* Returns the hash of the maze in the file with this label, or NULL if there is no such file. */
const char *hash_of_file(const maze_file_list *files, const char *label);

/* Returns whether `others` has a file with the same label, which holds another maze. */
bool holds_other_maze(const maze_file_list *others, const maze_file *file);

void record_maze_file(run_environment *environment, const char *label, const mb_maze *maze);

/* Throws if a name in the environment is not UTF-8, as save_environment would. */
void check_environment(const run_environment *environment);

void save_environment(const run_environment *environment, const char *folder);

/* Loads the folder's environment.json. If there is no such file, `is_recorded` is false. */
run_environment load_environment(const char *folder);

static inline bool has_callgrind_counts(const run_environment *environment) {
    return *environment->callgrind.l1_cache;
}

/* Fills in the facts about this machine and this build. See machine.c. */
void describe_machine(run_environment *environment);
/* Returns text such as "L1 32K, L2 1M". The function `show` formats each size. */
const char *show_caches(const cache_list *caches, const char *(*show)(double));

/* Sets `cpu` and `cpu_id` from a file in the form of /proc/cpuinfo. */
void describe_processor(const char *path, run_facts *facts);

#endif
