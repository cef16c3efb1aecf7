/* A stress run's results by solver and limit: the depths, the mazes that were tried, and the
 * verdict. */
#ifndef BENCH_RESULTS_STRESS_INDEX_H
#define BENCH_RESULTS_STRESS_INDEX_H

#include "bench/results/stress_tables.h"

struct run_record;

typedef PERMANENT_ARRAY_OF(overflow_row) overflow_rows;

/* One solver under one limit. */
typedef struct {
    recursion_limit limit;
    PERMANENT_ARRAY_OF(limit_row)
    builds;              /* the build that solved the mazes is first; empty without recursion */
    overflow_rows tried; /* every maze, from the fewest tiles to the most */
    overflow_rows growing_sizes,
        files;         /* the rows of `tried` from overflow.csv and from files.csv */
    safety_row safety; /* its verdict is "" in a run that was cut short */
} limit_result;

typedef struct {
    const solver_info *info;
    PERMANENT_ARRAY_OF(limit_result) results; /* one for each of the run's limits, in their order */
} stress_solver;

typedef struct {
    PERMANENT_ARRAY_OF(recursion_limit) limits; /* ascending */
    PERMANENT_ARRAY_OF(stress_solver) solvers;
    strings families;
    size_t featured; /* the largest limit within the user's own stack, or else the smallest */
} stress_index;

/* These functions build an index. Add all the limits before any solver. add_limit ignores a limit
 * that the index already has. */
void add_limit(stress_index *index, recursion_limit limit);
void add_stress_solver(stress_index *index, const solver_info *about);
void add_build(limit_result *result, const limit_row *row);
/* Adds a row of mazes that were solved to `tried`, which stays in order of size. */
void add_tried(limit_result *result, const overflow_row *row);
/* Adds a row of a table to `tried`, but a row of files.csv only to `files`. There may be thousands
 * of files, so add_files_to_tried then sorts them in all at once. */
void add_maze_row(limit_result *result, const table_format *format, const overflow_row *row);
void add_files_to_tried(const stress_index *index);

/* Builds the index of a record's tables. */
stress_index index_stress(const struct run_record *record);

/* Returns the result of that solver under that limit, or NULL if there is none. */
limit_result *find_limit_result(const stress_index *index, const char *solver,
                                recursion_limit limit);

/* The sizes at which a family goes from finishing to overflowing. Any field may be NULL. */
typedef struct {
    const overflow_row *finishes;     /* the last size before any maze failed to finish */
    const overflow_row *times_out;    /* the first with a time-out, if no overflow came before */
    const overflow_row *overflows;    /* the first with an overflow */
    const overflow_row *all_overflow; /* the first at which every maze overflowed */
} crossing;

/* Returns the crossing of one family or file or, if `maze` is NULL, of all of them together. */
crossing find_crossing(const limit_result *result, const char *maze);

/* safety.c: Returns whether the mazes of `tried` needed more than the result's `derived_side`
 * allows. */
bool contradicts_side(const overflow_row *tried, const stress_solver *solver,
                      const limit_result *result);

/* Checks the derived side in the result's `safety` against every maze that was tried, and lowers or
 * withdraws the safe side if those mazes do not support it. */
void confirm_safety(const stress_solver *solver, limit_result *result);

#endif
