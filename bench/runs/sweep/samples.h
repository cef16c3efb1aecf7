/* The samples of one workload, and the three stages that measure it: the counting stage
 * (counting.c), the timed rounds (rounds.c) and the summary (summarise.c).
 *
 * The workload's mazes, one for each seed, are its pool. The pool is divided into batches, and a
 * round times each solver once on each batch. A cycle is the fewest rounds that use every code
 * layout equally. */
#ifndef BENCH_RUNS_SWEEP_SAMPLES_H
#define BENCH_RUNS_SWEEP_SAMPLES_H

#include "bench/runs/sweep/sweep.h"
#include "bench/support/progress.h"
#include "bench/support/statistics.h"
#include "src/pcg32.h"

/* The functions that run a trial and read the clock. Tests replace them with fakes. */
typedef struct {
    trial_runner *run;
    int64_t (*now_ns)(void);
} executor;

/* The times of one solve. */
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

/* All that has been measured of one solver on one workload. */
typedef struct {
    const bench_solver *runnable;
    bool too_slow;  /* at this size or a smaller one, so its remaining mazes are skipped */
    bool remembers; /* it caches its answers, as seen on this workload or an earlier one */
    bool failed_on_warm_up_maze;
    sweep_row *rows; /* a row for each of the pool's first `row_count` mazes */
    size_t row_count;
    double steps_taken;
    sample_list cold, warm;
    int64_t spent_ns;        /* in the solver's timed rounds */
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
    size_t maze_capacity; /* mazes from pool_size up to here are for warm-up only; see rounds.c */
    size_t batch_count;   /* maze m is in batch m % batch_count */
    solver_samples solvers[MAX_SOLVERS];
    size_t solver_count;
    pcg32 rng;
} workload_samples;

workload_samples samples_create(const sweep_plan *plan, const workload *target, executor machine);
void samples_free(workload_samples *samples);

/* Returns the seed of the pool's maze at `index`. */
uint64_t seed_at(const workload_samples *samples, size_t index);

/* Returns the samples of a recursive solver's twin, or NULL if no twin is being measured. */
const solver_samples *twin_of(const workload_samples *samples, const solver_samples *recursive);

/* Makes the pool's maze at `index` and finds its shortest length, unless the maze exists already.
 */
void load_maze(workload_samples *samples, size_t index);

/* Fills `order` with the solvers in a new random order. */
void shuffle_solvers(workload_samples *samples, solver_samples *order[MAX_SOLVERS]);

/* Chooses a processor and random memory offsets. Trials that are compared share one placement. */
placement next_placement(workload_samples *samples);

/* Returns a trial to which the caller adds mazes. The code layout rotates with `position`, so that
 * each layout gets an equal share. */
trial trial_for(const workload_samples *samples, const solver_samples *solver, pass_kind pass,
                placement place, size_t position);

/* Returns a row's steps. If the solver counts none, they are estimated from its cold time. The
 * result is NaN if the row has neither figure. */
double steps_in(const sweep_row *row);

void add_sample(sample_list *list, sample added);

/* Sets a row's status to a failure. Prints the cause `why`, unless it is NULL or the solver's
 * failure was reported before. */
void record_failure(solver_samples *solver, sweep_row *row, run_status status, const char *why);

/* Solves each maze once cold and once counting, each time in a process that holds just that maze.
 * A pool too small to give an interval is solved cold in further rounds. */
void run_counting_stage(workload_samples *samples);

/* Takes the solvers' warm times in rounds, for as long as budget.c chooses any solver. */
void run_timed_rounds(workload_samples *samples);

/* Sets `takes_part` for each solver, and returns whether any solver takes the round. */
bool choose_solvers_for(const workload_samples *samples, size_t round,
                        bool takes_part[MAX_SOLVERS]);
bool has_finished_row(const solver_samples *solver);

/* Returns how many rounds it takes to use every layout equally. */
size_t rounds_per_cycle(const workload_samples *samples);

/* Times one round, whatever the budget, for each solver that has a finished row. Rounds go in
 * order from 0. */
void time_round(workload_samples *samples, size_t round);

/* Returns the solver's warm times so far, by round and maze. The caller frees the values. */
sample_grid warm_times(const workload_samples *samples, const solver_samples *solver);

/* Returns the solver's warm time divided by the baseline's, from the samples so far. */
estimate ratio_of(const workload_samples *samples, const solver_samples *solver,
                  const solver_samples *baseline);

/* Times all the sizes of one family together, in place of run_timed_rounds. Each size must have
 * been through the counting stage. See race.c. */
void race_family(workload_samples *family, size_t count);

/* Returns the family's row of race.csv, judged from the samples so far. */
race_row race_so_far(const workload_samples *family, size_t count);

/* Times what a solver does before it searches. The solver must have warm samples. */
void time_setup(workload_samples *samples, solver_samples *solver);

/* Sets `remembers` if the solver's warm times show that it caches its answers. The solver must have
 * warm samples. */
void find_remembering(workload_samples *samples, solver_samples *solver);

/* Fills in Callgrind's counts of every finished row, if the plan asks for them. Where a solver
 * cannot be counted they stay empty, and the reason is recorded. */
void count_instructions(workload_samples *samples);

/* Adds the workload's rows to the tables of runs, summaries and samples. */
void summarise_workload(workload_samples *samples, run_record *results);

/* Fills in the table of fits from the summary table. */
void fit_exponents(run_record *results);

#endif
