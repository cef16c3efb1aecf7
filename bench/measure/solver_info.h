/* What is known about a solver, apart from how to run it.
 *
 * A run's record stores this for each of its solvers, and reports and gates need nothing more. */
#ifndef BENCH_MEASURE_SOLVER_INFO_H
#define BENCH_MEASURE_SOLVER_INFO_H

#include "bench/measure/answer_form.h"
#include "bench/measure/builds.h"
#include "bench/measure/solver_command.h"

/* The most call stack that Linux gives a program unless asked for more. */
#define USUAL_STACK_BYTES (8.0 * 1024 * 1024)

/* Built-in solvers and plug-ins run inside a worker, on our guarded stack. They can solve many
 * times in one process, and only the search is measured. A program is a process of its own, which
 * starts afresh for every solve and is measured as a whole. */
typedef enum {
    SOLVER_BUILT_IN,
    SOLVER_PLUGIN,
    SOLVER_PROGRAM
} solver_kind;

/* All text is interned. */
typedef struct solver_info {
    solver_kind kind;
    const char *label; /* its name in results, with #2 and so on if it is measured twice */
    const char *name;  /* what --solver calls it; no two files share a name */
    uint32_t flags;    /* MB_SHORTEST, MB_RECURSIVE */
    solver_command command;

    answer_form answer;
    bool unverified;           /* its answers are not checked, so only finishing counts */
    const char *unchecked;     /* what to tell the user if less than a whole path is verified */
    const char *why_uncounted; /* why a run lacks Callgrind's counts for it, or NULL */

    const char *hash; /* the SHA-256 of a plug-in's file */
    /* These two are NULL unless we compiled the plug-in from its source. */
    const char *compiler;                 /* the first line of the compiler's --version */
    const char *build_flags[BUILD_COUNT]; /* of each build that was made, the user's included */
} solver_info;

typedef PERMANENT_ARRAY_OF(solver_info) solver_info_list;

static inline bool is_built_in(const solver_info *solver) {
    return solver->kind == SOLVER_BUILT_IN;
}

static inline bool is_program(const solver_info *solver) {
    return solver->kind == SOLVER_PROGRAM;
}

/* A user's solver may recurse without saying so. */
static inline bool may_recurse(const solver_info *solver) {
    return !is_built_in(solver) || (solver->flags & MB_RECURSIVE);
}

/* A recursive solver's twin is the built-in solver that makes the same search on an explicit
 * stack. Returns NULL if there is none. */
const char *twin_name(const solver_info *solver);

/* Returns the flags of the build of that name if we compiled it, and otherwise "". */
const char *flags_of_build(const solver_info *solver, const char *name);

/* Returns NULL if no solver has that label. */
const solver_info *find_info(const solver_info_list *solvers, const char *label);

strings labels_in(const solver_info_list *solvers);

/* Returns the first of NAME, NAME#2, NAME#3 and so on that is not taken. */
const char *unused_label(const char *name, const strings *taken);

/* Adds a solver. If its label is taken, it is labelled NAME#2, and so on. */
void add_info(solver_info_list *solvers, solver_info solver);

#endif
