/* A sweep by maze, size and solver, with its ratios judged, and what its answer is about.
 *
 * Nothing here depends on the order of the rows in a file, which a spreadsheet may change. */
#ifndef BENCH_RESULTS_SWEEP_INDEX_H
#define BENCH_RESULTS_SWEEP_INDEX_H

#include "bench/measure/solver.h"
#include "bench/results/sweep_tables.h"
#include "bench/support/judged_ratio.h"

typedef enum {
    MAZE_FILE,
    MAZE_PERFECT,
    MAZE_CYCLIC,
    MAZE_CORRIDOR,
    MAZE_OTHER
} maze_kind;

/* One solver on one family at one size. */
typedef struct {
    const bench_solver *solver;
    const struct size_record *size;
    const sweep_row *summary;
    ARRAY_OF(const sweep_row *) runs; /* one for each maze */
    judged_ratio warm, cold;          /* its time over the baseline's */
    double memory;                    /* bytes: touched, or else allocated; a program's peak */
} sweep_cell;

/* One family at one size, or one file. */
typedef struct size_record {
    const struct maze_record *maze;
    double rows, cols;
    ARRAY_OF(const sweep_cell *) cells; /* of the chosen solvers, in their order */
    const sweep_cell *baseline;         /* chosen or not; NULL if it has no row */
} size_record;

typedef struct maze_record {
    const char *name;
    maze_kind kind;
    ARRAY_OF(size_record) sizes; /* from the smallest */
} maze_record;

typedef ARRAY_OF(const bench_solver *) solver_list;

typedef struct {
    const bench_solver *baseline;
    solver_list solvers;         /* those that were chosen and have rows, in the run's order */
    ARRAY_OF(maze_record) mazes; /* likewise */
    ARRAY_OF(sweep_cell) cells;        /* of those solvers: by maze, then size, then solver */
    ARRAY_OF(sweep_cell) unchosen;     /* the baseline's, if it was not chosen */
    bool has_touched_bytes;      /* otherwise memory is what was allocated */
    /* The answer's solvers and mazes. */
    solver_list featured;
    ARRAY_OF(const size_record *) cases;
} sweep_index;

struct run_record;
struct selection;

void index_sweep(struct run_record *record, const struct selection *wanted);
void sweep_index_free(sweep_index *sweep);

/* These take names, so that one run can be looked up in another. Each gives NULL for none. */
const size_record *find_size(const sweep_index *sweep, const char *maze, double rows, double cols);
const sweep_cell *cell_at(const size_record *size, const char *solver); /* `size` may be NULL */

/* The finished cell with the greatest figure, of one solver or, for NULL, of any; or NULL. */
const sweep_cell *cell_with_most(const sweep_index *sweep, const bench_solver *solver, const char *metric_name);

/* A recursive solver's call stack per level of depth; NaN for any other, or where no search was
 * deep enough to tell. */
double stack_per_call(const sweep_index *sweep, const bench_solver *solver);

/* How far the ratio of two cells can be from 1 by code layout alone. Either may be NULL. */
double layout_effect(const sweep_cell *one, const sweep_cell *other);

/* featured.c */

void choose_featured(sweep_index *sweep);
/* The largest size of a maze at which the most of `solvers` finished. */
const size_record *fullest_size(const maze_record *maze, const solver_list *solvers);

#endif
