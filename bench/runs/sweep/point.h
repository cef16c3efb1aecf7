/* Measuring one subject, a point on a curve, in three stages: probe.c, rounds.c and summarise.c. */
#ifndef BENCH_RUNS_SWEEP_POINT_H
#define BENCH_RUNS_SWEEP_POINT_H

#include "bench/runs/sweep/sweep.h"
#include "bench/support/progress.h"
#include "bench/support/statistics.h"
#include "src/pcg32.h"

/* How trials are run and time is read. Tests put in a fake. */
typedef struct {
    trial_runner *run;
    int64_t (*now_ns)(void);
} executor;

/* One solve under the clock. */
typedef struct {
    size_t round, maze, layout;
    double time_ns, cpu_ns, calibration_ns;
    bool disturbed;
} sample;

typedef ARRAY_OF(sample) sample_array;

typedef struct {
    sample_array taken;
    size_t rounds;
} sample_list;

/* One solver's part of a point. */
typedef struct {
    const bench_solver *about;
    bool too_slow;  /* here or at a smaller size: what is left is skipped */
    bool remembers; /* it keeps its answers, as seen here or earlier in the run */
    bool failed_on_filler;
    sweep_row *rows; /* one for each maze that it takes, the first of the pool */
    size_t row_count;
    double steps_taken;
    sample_list cold, warm;
    int64_t spent_ns;        /* on its warm rounds */
    numbers repeat_speedups; /* a warm-up's time, less its page faults, over the timed solve's */
    double setup_ns;
} solver_samples;

typedef struct {
    const sweep_plan *plan;
    const workload *workload;
    executor machine;
    solve_limits limits;
    known_maze *pool; /* a maze is made when the first solver takes it */
    size_t pool_size;
    size_t filler_end;  /* the mazes from pool_size up to here serve only as filler; see rounds.c */
    size_t batch_count; /* maze m is in batch m % batch_count */
    solver_samples solvers[MAX_SOLVERS];
    size_t solver_count;
    pcg32 rng;
} sweep_point;

sweep_point point_create(const sweep_plan *plan, const workload *target, executor machine);
void point_free(sweep_point *point);

/* The seed of a maze of the pool. */
uint64_t seed_at(const sweep_point *point, size_t index);

/* The solver that makes the same search as a recursive one on an explicit stack, or NULL. */
const solver_samples *twin_of(const sweep_point *point, const solver_samples *recursive);

/* Makes a maze of the pool and finds its shortest length, unless that is done. */
void load_maze(sweep_point *point, size_t index);

/* The solvers in a new random order. */
void shuffle_solvers(sweep_point *point, solver_samples *order[MAX_SOLVERS]);

/* The processor and the offsets for some turns that are to be compared with each other. */
placement next_placement(sweep_point *point);

/* A trial of no mazes yet. Layouts rotate with `position`, so that each gets an equal share. */
trial trial_for(const sweep_point *point, const solver_samples *solver, pass_kind pass,
                placement place, size_t position);

/* Where a solver counts no steps, its time stands in for them. NaN if it has neither. */
double steps_in(const sweep_row *row);

void add_sample(sample_list *samples, sample added);

/* Gives a row its failure, and tells the user its cause, if it has one, the first time. */
void record_failure(solver_samples *solver, sweep_row *row, run_status status, const char *why);

/* Solves each maze once cold and once counting, each time in a process that holds just that maze.
 * A pool too small to give an interval is solved cold in further rounds. */
void probe_point(sweep_point *point);

/* Times the solvers against each other, warm. */
void time_point(sweep_point *point);

/* Returns whether any solver takes that round. */
bool choose_solvers_for(const sweep_point *point, size_t round, bool takes_part[MAX_SOLVERS]);
bool has_finished_row(const solver_samples *solver);

/* How many rounds it takes to use every layout equally. */
size_t rounds_per_cycle(const sweep_point *point);

/* Times one round, whatever the budget, for each solver that has a finished row. Rounds go in
 * order from 0. */
void time_round(sweep_point *point, size_t round);

/* Its warm times so far, by round and maze. The caller frees the values. */
sample_grid warm_times(const sweep_point *point, const solver_samples *solver);

/* Its warm time over the baseline's, from the samples so far. */
estimate ratio_of(const sweep_point *point, const solver_samples *solver,
                  const solver_samples *baseline);

/* race.c: time_point for all the sizes of one family, which have been probed. */
void race_family(sweep_point *points, size_t count);

/* The gate's row of race.csv for the family. */
race_row race_so_far(const sweep_point *points, size_t count);

/* Times what a solver does before it searches. This and the next are for one that has warm samples.
 */
void time_setup(sweep_point *point, solver_samples *solver);

/* Sets `remembers` if its warm times are not those of a search. */
void find_remembering(sweep_point *point, solver_samples *solver);

/* Fills in Callgrind's counts of every finished row, if the plan asks for them. Where a solver
 * cannot be counted they stay empty, and the reason is recorded. */
void count_point(sweep_point *point);

/* Adds the point's rows to runs, summary and the samples. */
void summarise_point(sweep_point *point, run_record *results);

/* Fills in fits from summary. */
void fit_exponents(run_record *results);

#endif
