/* An index of a loaded sweep by maze, size and solver, with a verdict on each ratio. It also says
 * which solvers and workloads are featured in the answer, the short summary that opens a report.
 *
 * Nothing here depends on the order of the rows in a file, which a spreadsheet may change. */
#ifndef BENCH_RESULTS_SWEEP_INDEX_H
#define BENCH_RESULTS_SWEEP_INDEX_H

#include "bench/measure/solver_info.h"
#include "bench/results/sweep_tables.h"
#include "bench/support/name_index.h"
#include "bench/support/statistics.h"

#include <math.h>

/* The answer features at most this many workloads, which are called its cases. */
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

/* The result of one solver on one workload. */
typedef struct {
    const solver_info *solver;
    const struct workload_results *size;
    const sweep_row *summary;                   /* typical figures, which single mazes may exceed */
    PERMANENT_ARRAY_OF(const sweep_row *) runs; /* a row for each maze */
    judged_ratio warm, cold;                    /* its time divided by the baseline's */
    judged_ratio twin_warm, twin_cold;          /* its time divided by its twin's */
    double memory; /* from memory_of, in touched bytes if the run has them */

    /* The remaining fields come from the rows of the single mazes. */
    time_spread spread;
    metrics worst;           /* the greatest of each figure, over the mazes that it finished */
    metrics counted;         /* the mean of each figure, over the mazes that Callgrind counted */
    size_t paths;            /* how many paths it gave, right or wrong */
    size_t shortest_paths;   /* how many of those paths were verified to be shortest */
    size_t past_usual_stack; /* mazes on which it used more than USUAL_STACK_BYTES */
} solver_result;

/* The results of one workload, which is one family at one size, or one file. */
typedef struct workload_results {
    const struct family_results *maze;
    double rows, cols;
    PERMANENT_ARRAY_OF(const solver_result *) results; /* of the chosen solvers, in their order */
    const solver_result *baseline; /* set even if not chosen; NULL if it has no row */
} workload_results;

/* The results of one family at all its sizes, or of one file. */
typedef struct family_results {
    const char *name;
    maze_kind kind;
    PERMANENT_ARRAY_OF(workload_results) sizes; /* from the smallest */
    const char *unturned;      /* a turned family's name without turned=; otherwise NULL */
    const char *without_loops; /* a family's name without loops=; NULL for a file */
    double loops;
    bool is_extra; /* it has one size while other families have several, as --loops makes */
    /* It is the answer's only maze of its kind, so a name such as "the perfect maze" means it. */
    bool stands_for_kind;
} family_results;

typedef PERMANENT_ARRAY_OF(const solver_info *) solver_refs;

typedef struct {
    const solver_info *baseline;
    solver_refs solvers; /* the chosen solvers that have rows, in the run's order */
    PERMANENT_ARRAY_OF(family_results) mazes;   /* the chosen mazes, in the run's order */
    name_index maze_places;                     /* in `mazes` */
    PERMANENT_ARRAY_OF(solver_result) results;  /* sorted by maze, size and solver */
    PERMANENT_ARRAY_OF(solver_result) unchosen; /* the baseline's results, if it was not chosen */
    bool has_touched_bytes;                     /* if false, memory is what was allocated */
    bool has_several_sizes;                     /* some family has several sizes */
    double safe_side; /* of the solver `recursive` on the usual stack; NaN if unknown */
    const table *fits;
    /* The solvers and the workloads that the answer features. */
    solver_refs featured;
    PERMANENT_ARRAY_OF(const workload_results *) cases;
} sweep_index;

struct run_record;
struct selection;

/* Sorts a loaded sweep's rows, and builds the record's index of them. */
void index_sweep(struct run_record *record, const struct selection *wanted);

/* These three functions take names, so that one run's results can be looked up in another run. Each
 * returns NULL if there is no match. `size` may be NULL. */
const family_results *find_family(const sweep_index *sweep, const char *maze);
const workload_results *find_size(const sweep_index *sweep, const char *maze, double rows,
                                  double cols);
const solver_result *result_at(const workload_results *size, const char *solver);

/* Returns the finished result in which the metric is greatest, or NULL. If `solver` is NULL, the
 * results of all solvers are searched. */
const solver_result *result_with_most(const sweep_index *sweep, const solver_info *solver,
                                      const char *metric_name);

/* Returns the bytes of call stack that a recursive solver uses per level of depth. Returns NaN for
 * any other solver, or if no search was deep enough to measure it. */
double stack_per_call(const sweep_index *sweep, const solver_info *solver);

/* Returns a program's peak resident memory. For any other solver, returns the bytes that a solve
 * touched if `as_touched` is set, or else its heap plus its stack. */
double memory_of(const solver_result *result, bool as_touched);

/* Returns the factor by which code layout alone can move the ratio of two results away from 1.
 * Either result may be NULL. */
double layout_effect(const solver_result *one, const solver_result *other);

/* The following functions are in result_figures.c. */

/* Returns the result's row for one seed, or NULL if there is no such row or `result` is NULL. */
const sweep_row *run_on_seed(const solver_result *result, const char *seed);

/* Fills in the fields that come from single mazes. The workload's baseline must be set already. */
void examine_mazes(solver_result *result);

/* Returns the solver's result in which a single maze has the greatest value of the metric, or NULL
 * if no maze has a value. */
const solver_result *result_with_worst(const sweep_index *sweep, const solver_info *solver,
                                       const char *metric_name);
/* Returns the solver's result on the smallest maze that needed more than the usual stack, or NULL
 * if no maze did. */
const solver_result *first_past_usual_stack(const sweep_index *sweep, const solver_info *solver);
/* Returns the solver's failed result on the smallest maze, or NULL. A fault of the solver is
 * preferred to a limit that it reached. */
const solver_result *smallest_failure(const sweep_index *sweep, const solver_info *solver);

/* Returns whether the solver finished every maze. Returns false if `result` is NULL. */
bool has_finished(const solver_result *result);
/* Returns whether the warm time of `one` is below that of `other` on the same workload, by more
 * than noise and code layout can explain. */
bool is_clearly_quicker(const solver_result *one, const solver_result *other);
/* Returns whether set-up is over half of the time. Such a time says how fast the solver allocates
 * and clears memory, and not how fast it searches. */
bool is_mostly_setup(const solver_result *result);
/* Returns whether the slower of two results is mostly set-up. Set-up could then be all that
 * separates their times, so neither is the winner. Either result may be NULL. */
bool differs_by_setup(const solver_result *one, const solver_result *other);
/* Returns whether the solver's answer includes a path or its length. */
bool gives_length(const solver_info *solver);
/* Returns the typical length of the path divided by the shortest, or NaN if the solver's answer has
 * no length. */
double path_ratio(const solver_result *result);
/* Returns whether the ratio to the baseline compares two searches. It does not if set-up sways
 * either time, or if only one of the two solvers is a program. */
bool compares_searches(const solver_result *result);
/* Returns whether the ratio of the total times, or the ratio on some single maze, is so far from
 * the typical ratio that a report should mention it. */
bool has_notable_spread(const solver_result *result);
/* Returns whether the solver took many steps for each tile. */
bool repeats_work(const solver_result *result);
/* Returns whether other processes took the processor during too many of the samples. */
bool is_disturbed(const solver_result *result);
/* Returns whether the times of one maze vary too much from round to round. */
bool is_noisy(const solver_result *result);
/* Returns whether the solver was timed on a file so small that a branch predictor may have learnt
 * it. */
bool is_learnable_file(const solver_result *result);

/* The following functions are in featured.c. */

bool is_featured(const sweep_index *sweep, const char *solver);
/* Returns whether both the result's solver and its workload are featured. */
bool is_in_answer(const sweep_index *sweep, const solver_result *result);

/* Fills in the index's `featured` and `cases`. */
void choose_featured(sweep_index *sweep);
/* Returns the size at which the most of `solvers` finished. Of several such sizes it returns the
 * largest. */
const workload_results *most_finished_size(const family_results *maze, const solver_refs *solvers);

#endif
