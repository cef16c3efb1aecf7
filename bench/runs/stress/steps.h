/* The steps of a stress run, and what they share. */
#ifndef BENCH_RUNS_STRESS_STEPS_H
#define BENCH_RUNS_STRESS_STEPS_H

#include "bench/measure/limit/safe_side.h"
#include "bench/runs/stress/stress.h"
#include "bench/support/progress.h"

#define SEARCH_BYTES 5e8 /* the most memory that one search is likely to take */

/* What the corridors showed of one build of one solver, under each limit. */
typedef struct {
    size_t solver;
    build_id build;
    bool is_judged; /* the solver's side must hold for it */
    limit_search search;
    depth_found depths[MAX_LIMITS];
    limit_row rows[MAX_LIMITS];
} measured_build;

/* A run in progress. */
typedef struct {
    const stress_plan *plan;
    run_record *results;
    stress_index found;           /* the results so far */
    limit_search *limit_searches; /* for each solver, of the build that solves the mazes */
    PERMANENT_ARRAY_OF(measured_build) builds;
    side_found (*sides)[MAX_LIMITS]; /* for each solver */
    double startup_stack_bytes;      /* NaN under a limit in calls */
} stress_run;

/* The solvers in `found` are in the order of the plan's. */
static inline const bench_solver *solver_at(const stress_run *run, size_t index) {
    return &run->plan->request.solvers.items[index];
}

/* Returns the stack to reserve for a solver, or NaN for a program, whose measured depth already
 * includes its start-up. */
static inline double startup_stack_for(const stress_run *run, const solver_info *solver) {
    return is_program(solver) ? NAN : run->startup_stack_bytes;
}

/* depths.c measures the depth of every build, for limits.csv. That table is saved only after
 * find_sides has chosen the builds that solve the mazes. */
void measure_depths(stress_run *run);
void save_limits(stress_run *run);
double depth_work(const stress_plan *plan); /* for the progress bar, in solves of one tile */

/* sides.c finds the side of each solver under each limit, and fills in `limit_searches`. */
void find_sides(stress_run *run);
double side_work(const stress_plan *plan);

/* Lowers any side of a user's solver that a family's mazes contradict. Call this after all other
 * mazes have been solved. */
void reconsider_sides(stress_run *run);

/* overflows.c counts one solver's outcomes on the mazes of one family and size, or on one file. */
typedef struct {
    size_t solver;
    size_t first_limit, limit_count;
    bool wants_depth;
    size_t limits_overflowed_before; /* how many limits overflowed on every maze of the last size */
    overflow_row rows[MAX_LIMITS];   /* the result: a row for each limit */
} overflow_count;

/* Fills in all the counts for one family and size. Each maze is generated only once. */
void count_family(const stress_run *run, const char *family, maze_size size, overflow_count *counts,
                  size_t count);
void count_file(const stress_run *run, const users_maze *file, overflow_count *counted);
void record_count(stress_run *run, const overflow_count *counted, const table_format *format);

/* growing_sizes.c writes overflow.csv. Every solver tries all the plan's sizes or, if the plan has
 * none, ever larger sizes until there is no more to learn. */
void try_growing_sizes(stress_run *run, const char *family);
double growing_sizes_work(const stress_plan *plan, const char *family);

/* edges.c writes edges.csv. It finds the first side to overflow in each family: exactly if the
 * family ignores the seed, and otherwise roughly. It tries the required size too. Call find_edges
 * after try_growing_sizes. */
void find_edges(stress_run *run);
double edge_work(const stress_plan *plan);

#endif
