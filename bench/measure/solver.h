/* A solver that is ready to run.
 *
 * It holds no pointer to the solver's code, which only workers load. */
#ifndef BENCH_MEASURE_SOLVER_H
#define BENCH_MEASURE_SOLVER_H

#include "bench/measure/mazes.h"
#include "bench/measure/solver_info.h"
#include "bench/measure/worker/observer.h"

struct input_form;
struct program;
struct trial;
struct reading;

/* The readings are in the order of the solves. A solve that did not finish is the last one. */
typedef ARRAY_OF(struct reading) reading_list;

/* Carries out a trial, and leaves its answers for run_trial to verify. Each kind of solver has
 * one: run_in_worker serves built-in solvers and plug-ins. */
typedef reading_list trial_runner(const struct trial *plan);

/* All text is interned. */
typedef struct {
    solver_info info;
    const char *own_name; /* what the solver calls itself, before any --name */
    trial_runner *run;
    bool counts_steps;
    maze_size max_size; /* the largest maze that it takes; zeroed for no limit */

    /* A built-in solver has this. */
    size_t built_in; /* its index in the registry */

    /* A plug-in has these. */
    build_purpose purpose;
    bool returns_number;                /* it is a wrapper without MB_PATH, and so gives no moves */
    search_style style;                 /* of a wrapper */
    const char *watched_library;        /* a wrapper's build that reports its writes, or NULL */
    const char *libraries[BUILD_COUNT]; /* its shared objects; NULL for a build that it lacks */
    const char *sanitized_program;      /* for run_sanitized, if one was made */
    const char *load_error;             /* why it cannot be run; only `check` keeps such a solver */

    /* A program has these. */
    const struct program *program;
    const struct input_form *input; /* how it reads a maze as text */
} bench_solver;

/* Returns false if there is no built-in solver of that name. */
bool find_built_in(const char *name, bench_solver *solver);

/* Returns the size with each side cut down to the solver's max_size. */
maze_size within_max_size(const bench_solver *solver, maze_size size);

static inline bool takes_size(const bench_solver *solver, maze_size size) {
    return tiles_in(within_max_size(solver, size)) == tiles_in(size);
}

/* Returns whether we can choose the solver's start and goal. A program's input may have no place
 * for them. */
bool takes_endpoints(const bench_solver *solver);

/* Returns why the solver cannot be given the maze, or NULL if it can. The maze may be too large, or
 * a program's form of input may be unable to describe it. */
const char *why_maze_is_refused(const bench_solver *solver, const mb_maze *maze);

static inline bool has_build(const bench_solver *solver, build_id build) {
    return build == BUILD_DEFAULT || is_built_in(&solver->info) || solver->libraries[build];
}

/* Returns LAYOUT_COUNT, or 1 for a solver that was not built in every layout. */
static inline size_t layout_count(const bench_solver *solver) {
    return has_build(solver, (build_id)(LAYOUT_COUNT - 1)) ? LAYOUT_COUNT : 1;
}

/* solver_list.c: the solvers of one command, each under a label of its own. */

enum {
    MAX_SOLVERS = 64
};

/* A list starts zeroed. Adding a solver may move the others in memory. */
typedef PERMANENT_ARRAY_OF(bench_solver) solver_list;

/* Returns NULL if no solver has that label. */
const bench_solver *find_solver(const solver_list *solvers, const char *label);

/* Returns a copy of each solver's info, as a record stores them. */
solver_info_list info_of_all(const solver_list *solvers);

/* Returns the first of NAME, NAME#2, NAME#3 and so on that no solver of either list has. */
const char *label_not_in(const char *name, const solver_list *one, const solver_list *other);

/* Adds a solver. If its label is taken, it is labelled NAME#2, and so on. */
void add_solver(solver_list *solvers, const bench_solver *solver);

#endif
