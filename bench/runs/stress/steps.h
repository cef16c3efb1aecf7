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
    limit_search probed;
    depth_found depths[MAX_LIMITS];
    limit_row rows[MAX_LIMITS];
} probed_build;

/* A run in progress. */
typedef struct {
    const stress_plan *plan;
    run_record *results;
    stress_index found;           /* so far */
    limit_search *limit_searches; /* for each solver: that of the build that solves the mazes */
    PERMANENT_ARRAY_OF(probed_build) builds;
    side_found (*sides)[MAX_LIMITS]; /* for each solver */
    double allowance_bytes;          /* NaN under a limit in calls */
} stress_run;

/* The solvers in `found` are in the order of the plan's. */
static inline const bench_solver *solver_at(const stress_run *run, size_t index) {
    return &run->plan->request.solvers.items[index];
}

/* A program was probed with all that it uses besides its search. */
static inline double startup_stack_for(const stress_run *run, const solver_info *solver) {
    return is_program(solver) ? NAN : run->allowance_bytes;
}

/* probing.c: limits.csv, the depth of every build. It is saved once the sides have chosen the
 * builds that solve the mazes. */
void probe_builds(stress_run *run);
void save_limits(stress_run *run);
double probing_work(const stress_plan *plan); /* for the progress bar, in solves of one tile */

/* sides.c: each cell's side, and each solver's entry in `limit_searches`. */
void find_sides(stress_run *run);
double side_work(const stress_plan *plan);

/* Call it after all other mazes. Lowers any user's side that those of a family contradict. */
void reconsider_sides(stress_run *run);

/* overflows.c: how one solver fares on the mazes of one family and size, or on one file. */
typedef struct {
    size_t solver;
    size_t first_limit, limit_count;
    bool wants_depth;
    size_t likely_overflows;       /* so many of its limits overflowed on every maze last time */
    overflow_row rows[MAX_LIMITS]; /* the result: one for each of its limits */
} overflow_count;

/* Each maze is made once, for all the counts. */
void count_family(const stress_run *run, const char *family, maze_size size, overflow_count *counts,
                  size_t count);
void count_file(const stress_run *run, const users_maze *file, overflow_count *counted);
void record_count(stress_run *run, const overflow_count *counted, const table_format *format);

/* ladder.c: overflow.csv. Every solver tries all the plan's sizes or, if it has none, climbs until
 * there is no more to learn. */
void climb_ladder(stress_run *run, const char *family);
double ladder_work(const stress_plan *plan, const char *family);

/* edges.c: edges.csv. Finds the first side to overflow in each family: exactly where the seed plays
 * no part, and else roughly. Tries the required side too. Call it after the ladders. */
void find_edges(stress_run *run);
double edge_work(const stress_plan *plan);

#endif
