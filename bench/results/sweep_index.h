/* A sweep by maze, size and solver, with its ratios judged, and what its answer is about.
 *
 * Nothing here depends on the order of the rows in a file, which a spreadsheet may change. */
#ifndef BENCH_RESULTS_SWEEP_INDEX_H
#define BENCH_RESULTS_SWEEP_INDEX_H

#include "bench/measure/solver_info.h"
#include "bench/results/sweep_tables.h"
#include "bench/support/statistics.h"

#include <math.h>

enum {
    MAX_CASES = 3
};

typedef enum {
    MAZE_FILE,
    MAZE_PERFECT,
    MAZE_CYCLIC,
    MAZE_CORRIDOR,
    MAZE_OTHER
} maze_kind;

/* One solver on one family at one size. */
typedef struct {
    const solver_info *solver;
    const struct size_record *size;
    const sweep_row *summary; /* its typical figures, which bound nothing */
    const sweep_row *earlier; /* the same of the run that this one repeats, or NULL */
    PERMANENT_ARRAY_OF(const sweep_row *) runs; /* one for each maze */
    judged_ratio warm, cold;                    /* its time over the baseline's */
    judged_ratio twin_warm, twin_cold; /* and over its twin's, which has an explicit stack */
    double memory;                     /* memory_of it, as touched if the run has that */

    /* What its single mazes show. */
    time_spread spread;
    metrics worst;           /* the greatest of each figure, over the mazes that it finished */
    metrics counted;         /* the mean of each, over the mazes that Callgrind counted */
    size_t paths;            /* that it gave, right or wrong */
    size_t shortest_paths;   /* those of them that were checked to be shortest */
    size_t past_usual_stack; /* mazes on which it used more than USUAL_STACK_BYTES */
} solver_result;

/* One family at one size, or one file. */
typedef struct size_record {
    const struct maze_record *maze;
    double rows, cols;
    PERMANENT_ARRAY_OF(const solver_result *) results; /* of the chosen solvers, in their order */
    const solver_result *baseline;                     /* chosen or not; NULL if it has no row */
} size_record;

typedef struct maze_record {
    const char *name;
    maze_kind kind;
    PERMANENT_ARRAY_OF(size_record) sizes; /* from the smallest */
    const char *unturned;      /* of a turned family, the name of the plain one; else NULL */
    const char *without_loops; /* a family's name without that parameter; NULL for a file */
    double loops;
    bool is_extra; /* a family at one size in a run that has curves over sizes, as --loops adds */
} maze_record;

typedef PERMANENT_ARRAY_OF(const solver_info *) solver_refs;

typedef struct {
    const solver_info *baseline;
    solver_refs solvers; /* those that were chosen and have rows, in the run's order */
    PERMANENT_ARRAY_OF(maze_record) mazes; /* likewise */
    PERMANENT_ARRAY_OF(solver_result)
    results; /* of those solvers: by maze, then size, then solver */
    PERMANENT_ARRAY_OF(solver_result) unchosen; /* the baseline's, if it was not chosen */
    bool has_touched_bytes;                     /* otherwise memory is what was allocated */
    bool has_curves;                            /* some family has several sizes */
    double safe_side; /* of `recursive` on the usual stack; NaN if it is not known */
    const table *fits;
    /* The answer's solvers and mazes. */
    solver_refs featured;
    PERMANENT_ARRAY_OF(const size_record *) cases;
} sweep_index;

struct run_record;
struct selection;

void index_sweep(struct run_record *record, const struct selection *wanted);

/* These take names, so that one run can be looked up in another. Each gives NULL for none. */
const size_record *find_size(const sweep_index *sweep, const char *maze, double rows, double cols);
const solver_result *result_at(const size_record *size,
                               const char *solver); /* `size` may be NULL */

/* The finished cell with the greatest figure, of one solver or, for NULL, of any; or NULL. */
const solver_result *result_with_most(const sweep_index *sweep, const solver_info *solver,
                                      const char *metric_name);

/* A recursive solver's call stack per level of depth; NaN for any other, or where no search was
 * deep enough to tell. */
double stack_per_call(const sweep_index *sweep, const solver_info *solver);

/* A program's peak, or else the bytes that a solve touched or that it allocated. */
double memory_of(const solver_result *result, bool as_touched);

/* How far the ratio of two cells can be from 1 by code layout alone. Either may be NULL. */
double layout_effect(const solver_result *one, const solver_result *other);

/* cell_figures.c */

/* Its row for one maze; NULL if it has none, or is NULL itself. */
const sweep_row *run_on_seed(const solver_result *result, const char *seed);

/* Fills in what a cell's single mazes show. Its size must have its baseline. */
void examine_mazes(solver_result *result);

/* The solver's cell with the greatest figure on any one maze; NULL if none has the figure. */
const solver_result *result_with_worst(const sweep_index *sweep, const solver_info *solver,
                                       const char *metric_name);
/* Its smallest maze that needs more than the usual stack; NULL if there is none. */
const solver_result *first_past_usual_stack(const sweep_index *sweep, const solver_info *solver);
/* Its smallest maze that failed, a fault before any limit; NULL if there is none. */
const solver_result *smallest_failure(const sweep_index *sweep, const solver_info *solver);

/* False for NULL. */
bool has_finished(const solver_result *result);
/* Whether one's warm time is below the other's on the same mazes, beyond doubt. */
bool is_clearly_quicker(const solver_result *one, const solver_result *other);
/* Then its time says how fast it allocates and clears memory, and not how fast it searches. */
bool is_mostly_setup(const solver_result *result);
/* Whether its ratio compares two searches: not two set-ups, nor a search with a whole process. */
bool compares_searches(const solver_result *result);
/* Whether its total time, or its single mazes, tell another story than its typical ratio. */
bool has_telling_spread(const solver_result *result);
/* Whether it took many steps for each tile. */
bool repeats_work(const solver_result *result);
/* Whether other work took the processor from too many of its samples. */
bool is_disturbed(const solver_result *result);
bool is_noisy(const solver_result *result);
/* Whether it solved a file so small, and so often, that a branch predictor may have learnt it. */
bool is_learnable_file(const solver_result *result);

/* featured.c */

bool is_featured(const sweep_index *sweep, const char *solver);
bool is_in_answer(const sweep_index *sweep, const solver_result *result);

void choose_featured(sweep_index *sweep);
/* The largest size of a maze at which the most of `solvers` finished. */
const size_record *fullest_size(const maze_record *maze, const solver_refs *solvers);

#endif
