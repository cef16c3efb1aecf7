/* A stress run by solver and limit: what the probes found, what was tried, and the verdict. */
#ifndef BENCH_RESULTS_STRESS_INDEX_H
#define BENCH_RESULTS_STRESS_INDEX_H

#include "bench/results/stress_tables.h"

struct run_record;

typedef PERMANENT_ARRAY_OF(overflow_row) overflow_rows;

/* One solver under one limit. */
typedef struct {
    recursion_limit limit;
    PERMANENT_ARRAY_OF(limit_row)
    builds;              /* the one that solved the mazes first; none if it cannot recurse */
    overflow_rows tried; /* every maze, from the fewest tiles to the most */
    overflow_rows ladder, files; /* those of them that are in overflow.csv and in files.csv */
    safety_row safety;           /* its verdict is "" in a run that was cut short */
} limit_result;

typedef struct {
    const solver_info *about;
    PERMANENT_ARRAY_OF(limit_result) results; /* one for each of the run's limits, in their order */
} stress_solver;

typedef struct {
    PERMANENT_ARRAY_OF(recursion_limit) limits; /* ascending */
    PERMANENT_ARRAY_OF(stress_solver) solvers;
    strings families;
    size_t featured; /* the largest limit within the user's own stack, or else the smallest */
} stress_index;

/* The first step of building one: all limits come before any solver. Repeats are passed over. */
void add_limit(stress_index *index, recursion_limit limit);
void add_stress_solver(stress_index *index, const solver_info *about);
void add_build(limit_result *result, const limit_row *row);
void add_tried(limit_result *result, const overflow_row *row);

/* Of the record's tables. */
stress_index index_stress(const struct run_record *record);

/* NULL if there is none. */
limit_result *find_limit_result(const stress_index *index, const char *solver,
                                recursion_limit limit);

/* Where a family goes from finishing to overflowing. Any of these may be NULL. */
typedef struct {
    const overflow_row *finishes;     /* the last size before any maze failed to finish */
    const overflow_row *times_out;    /* the first with a time-out, if no overflow came before */
    const overflow_row *overflows;    /* the first with an overflow */
    const overflow_row *all_overflow; /* the first with nothing else */
} crossing;

/* A `maze` of NULL takes all families and files together. */
crossing find_crossing(const limit_result *result, const char *maze);

/* safety.c: whether those mazes needed more than the cell's `derived_side` allows for. */
bool contradicts_side(const overflow_row *tried, const stress_solver *solver,
                      const limit_result *result);

/* Takes the side that the probes gave, in the cell's `safety`, and gives the mazes that
 * were tried the last word. */
void confirm_safety(const stress_solver *solver, limit_result *result);

#endif
