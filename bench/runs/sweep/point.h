/* Measuring one subject, in three stages: probe.c, rounds.c and summarise.c. */
#ifndef BENCH_RUNS_SWEEP_POINT_H
#define BENCH_RUNS_SWEEP_POINT_H

#include "bench/runs/sweep/sweep.h"
#include "bench/support/progress.h"

#define POOL_TILES 262144.0 /* too many for a branch predictor to learn */

/* How trials are run and time is read. Tests put in a fake. */
typedef struct {
    bool (*run)(const trial *plan, trial_result *result, mb_error *error);
    int64_t (*now_ns)(void);
} executor;

/* One solver's part of a point. */
typedef struct {
    entrant who;
    bool timed_out; /* here or at a smaller size: what is left is skipped */
    run_row *rows;  /* one for each maze that it takes, the first of the pool */
    size_t taken;
    double probe_cost; /* in steps */
    size_t rounds;
    int64_t spent_ns;
    double *wall_ns, *cpu_ns, *calibration_ns; /* [round * pool_size + maze] */
    double setup_ns;
} lane;

typedef struct {
    const sweep_plan *plan;
    const subject *what;
    executor machine;
    solve_limits limits;
    size_t pool_size, most_rounds;
    known_maze *pool; /* the grids are held only during the rounds */
    lane lanes[MAX_ENTRANTS];
    progress *bar;
} point;

point point_create(const sweep_plan *plan, const subject *what, executor machine, progress *bar);
void point_free(point *at);

/* Makes the grid of a maze of the pool. */
bool load_maze(point *at, size_t index, mb_error *error);

trial trial_for(const point *at, const lane *runner, trial_kind kind, const known_maze *mazes,
                size_t count);

/* Gives a row its failure, and takes away the times that only a finished row has. */
void record_failure(point *at, lane *runner, run_row *row, run_status status, const char *why);

/* Solves each maze once cold and once counting, each time in a process that holds just that maze.
 */
bool probe_point(point *at, mb_error *error);

/* Times the solvers against each other, and then their set-up alone. */
bool time_point(point *at, mb_error *error);

/* Adds the point's rows to runs and summary. */
void summarise_point(point *at, run *results);

/* Fills in fits from summary. */
void fit_exponents(run *results);

#endif
