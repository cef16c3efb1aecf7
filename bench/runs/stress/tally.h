/* Counting how a solver fares on the mazes of one family and size, or on one file. */
#ifndef BENCH_RUNS_STRESS_TALLY_H
#define BENCH_RUNS_STRESS_TALLY_H

#include "bench/measure/limit/attempt.h"
#include "bench/runs/stress/stress.h"
#include "bench/support/progress.h"

/* A run in progress. */
typedef struct {
    const stress_plan *plan;
    run_record *results;
    candidate entrants[MAX_SOLVERS]; /* one for each of the plan's solvers */
    double allowance_bytes;          /* NaN under a limit in calls */
    progress bar;
    mb_error *error;
} stress_run;

/* A whole process was probed with all that it uses besides its search. */
static inline double allowance_for(const stress_run *job, const bench_solver *solver) {
    return !solver->shows_stack ? NAN : job->allowance_bytes;
}

typedef struct {
    const candidate *entrant;
    const double *limits; /* ascending */
    size_t limit_count;
    bool wants_depth;
    size_t last_overflowed;        /* how many of the limits the maze before overflowed */
    overflow_row rows[MAX_LIMITS]; /* the result: one for each limit */
} overflow_tally;

/* Under all the plan's limits. A built-in solver that does not recurse is there for contrast, and
 * gets the smallest alone. */
overflow_tally full_tally(const stress_run *job, size_t solver);

/* Each maze is made once, for all the tallies. */
bool tally_family(stress_run *job, const char *family, maze_size size, overflow_tally *tallies,
                  size_t count);
bool tally_file(stress_run *job, const stress_file *file, overflow_tally *counts);

void add_tally(stress_run *job, const overflow_tally *counts, const table_format *format);

bool is_seeded(const char *family);

#endif
