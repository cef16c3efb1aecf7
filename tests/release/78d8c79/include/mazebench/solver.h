/* The solver interface, shared by built-in solvers and plug-ins.
 *
 * A plug-in includes this header alone, defines `mb_plugin` and links against nothing:
 *
 *     cc -O2 -shared -fPIC -fstack-clash-protection -Iinclude mine.c -o mine.so */
#ifndef MAZEBENCH_SOLVER_H
#define MAZEBENCH_SOLVER_H

#include <mazebench/maze.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MB_SOLVER_INTERFACE 1

/* The counters of one search, and an optional observer of each step. */
typedef struct mb_trace {
    uint64_t steps;     /* tiles entered, the start included */
    uint64_t depth;     /* tiles held now in the stack, call chain or queue */
    uint64_t max_depth; /* the most held at once */
    void (*on_enter)(void *context, mb_tile from, mb_tile tile);
    void *context;
} mb_trace;

/* What goes in. The solver owns none of it and must not write to the maze. */
typedef struct mb_problem {
    mb_maze maze;
    char order[4];     /* the letters U, R, D and L, in the order to try them */
    int32_t offset[4]; /* tile + offset[i] is the neighbour in the direction order[i] */
    void *prepared;    /* what `prepare` returned, or NULL */
    mb_trace *trace;   /* NULL except in `solve_traced` */
} mb_problem;

typedef enum mb_outcome {
    MB_FOUND = 1,
    MB_NO_PATH = 2,
    MB_OUT_OF_MEMORY = 3
} mb_outcome;

/* What comes out. It arrives zeroed; whatever is left in `moves`, the caller frees. */
typedef struct mb_path {
    char *moves; /* from malloc: `length` letters of URDL from the start; no terminator needed */
    size_t length;
} mb_path;

typedef mb_outcome mb_solve_fn(const mb_problem *problem, mb_path *path);

enum {
    MB_SHORTEST = 1, /* claims shortest paths, and is held to that */
    MB_RECURSIVE = 2 /* its stack use grows with its depth */
};

typedef struct mb_solver {
    uint32_t interface_version; /* MB_SOLVER_INTERFACE */
    const char *name;           /* a letter, then up to 31 letters, digits, '-' or '_' */
    uint32_t flags;             /* MB_SHORTEST, MB_RECURSIVE */
    mb_solve_fn *solve;         /* the timed region */

    /* The rest may be NULL. */
    mb_solve_fn *solve_traced; /* the same search, calling mb_trace_enter and mb_trace_leave */
    void *(*prepare)(const mb_problem *problem); /* untimed, once a maze; NULL: out of memory */
    void (*release)(void *prepared);
    const char *order; /* used unless the user gives one; "URDL" if NULL */
    const char *summary;
} mb_solver;

/* The one symbol that a plug-in defines. */
extern MB_API const mb_solver mb_plugin;

/* Reports a push or a call. For the start, `from` is the start too. */
static inline void mb_trace_enter(const mb_problem *problem, mb_tile from, mb_tile tile) {
    mb_trace *trace = problem->trace;
    if (!trace)
        return;
    trace->steps++;
    if (++trace->depth > trace->max_depth)
        trace->max_depth = trace->depth;
    if (trace->on_enter)
        trace->on_enter(trace->context, from, tile);
}

/* Reports a pop or a return. */
static inline void mb_trace_leave(const mb_problem *problem) {
    if (problem->trace)
        problem->trace->depth--;
}

#ifdef __cplusplus
}
#endif
#endif
