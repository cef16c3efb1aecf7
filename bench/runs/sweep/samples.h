/* The samples of one workload, and the stages that measure it.
 *
 * 1. The first mazes are counted and solved cold (counting.c). Each has a row in runs.csv.
 * 2. They are timed warm in a round, which gives every solver each batch of mazes (batches.c).
 * 3. A ratio gets further mazes until it is tight or its share of the budget is spent
 *    (further_mazes.c). Where there can be none, as for a file, it gets more rounds (rounds.c).
 * 4. The samples are summarised (summarise.c).
 *
 * A maze is known by its index in the workload, and the further mazes follow the first ones. */
#ifndef BENCH_RUNS_SWEEP_SAMPLES_H
#define BENCH_RUNS_SWEEP_SAMPLES_H

#include "bench/runs/sweep/sweep.h"
#include "bench/support/progress.h"
#include "bench/support/statistics.h"
#include "src/pcg32.h"

#define USUAL_BUDGET_NS 1e9

enum {
    MOST_PER_FURTHER_BATCH = 8
};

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
    size_t further_count; /* how many of the samples are of further mazes, which have one each */
    size_t saved_count;   /* how many have been added to the results */
} sample_list;

/* All that has been measured of one solver on one workload. */
typedef struct {
    const bench_solver *runnable;
    bool too_slow;  /* at this size or a smaller one, so its remaining mazes are skipped */
    bool remembers; /* it caches its answers, as seen on this workload or an earlier one */
    /* A row for each first maze that it took, and then one for a further maze on which it failed.
     */
    sweep_row *rows;
    size_t row_count, saved_row_count;
    double steps_taken;
    sample_list cold, warm;
    double setup_ns;
    size_t runs_place, summary_place; /* where its rows begin in those tables, once it has any */
} solver_samples;

typedef struct {
    const sweep_plan *plan;
    const workload *workload;
    executor machine;
    solve_limits limits;
    known_maze *first_mazes; /* a maze is made when the first solver takes it */
    size_t first_count;
    size_t batch_count;                    /* of the first mazes */
    size_t next_warm_maze, next_cold_maze; /* where the next further mazes begin */
    solver_samples solvers[MAX_SOLVERS];
    size_t solver_count;
    pcg32 rng;
} workload_samples;

workload_samples samples_create(const sweep_plan *plan, const workload *target, executor machine);
void samples_free(workload_samples *samples);

/* Returns the budget divided by the usual one. */
double budget_scale(const workload_samples *samples);

/* These return the seed of the maze at `index`. The text is "" for a file. */
uint64_t seed_at(const workload_samples *samples, size_t index);
const char *seed_text(const workload_samples *samples, size_t index);

/* Returns the samples of a recursive solver's twin, or NULL if no twin is being measured. */
const solver_samples *twin_of(const workload_samples *samples, const solver_samples *recursive);

/* Makes the maze at `index`, and finds its shortest length. The caller frees the maze. */
known_maze make_maze(const workload_samples *samples, size_t index);

/* Makes the first maze at `index`, unless it exists already. */
void load_maze(workload_samples *samples, size_t index);
void unload_mazes(workload_samples *samples);

/* Returns how many further mazes one worker solves, in PASS_TIMED or PASS_COLD. */
size_t further_batch_size(const workload_samples *samples, pass_kind pass);

/* Returns the number of the batch that holds the maze at `index`. A batch's code layout is its
 * number plus the round, modulo the number of layouts. */
size_t batch_of(const workload_samples *samples, pass_kind pass, size_t index);

/* Fills `order` with the solvers in a new random order. */
void shuffle_solvers(workload_samples *samples, solver_samples *order[MAX_SOLVERS]);

/* Chooses a processor and random memory offsets. Trials that are compared share one placement. */
placement next_placement(workload_samples *samples);

/* Chooses a processor, and no offsets, as for the solve that decides whether a stack overflows. */
placement plain_placement(void);

/* Returns a trial to which the caller adds mazes. The code layout rotates with `position`, so that
 * each layout gets an equal share. */
trial trial_for(const workload_samples *samples, const solver_samples *solver, pass_kind pass,
                placement place, size_t position);

/* Returns a row's steps. If the solver counts none, they are estimated from its cold time. The
 * result is NaN if the row has neither figure. */
double steps_in(const sweep_row *row);
double mean_steps(const solver_samples *solver);

static inline const sample_list *samples_in(const solver_samples *solver, pass_kind pass) {
    return pass == PASS_COLD ? &solver->cold : &solver->warm;
}

/* Returns whether the solver has finished every maze that it took, and so can have a ratio. */
bool has_finished_all(const solver_samples *solver);

/* Adds the times of a finished solve to the solver's cold or warm samples, as the pass says. */
void add_sample(const workload_samples *samples, solver_samples *solver, const trial *plan,
                size_t round, size_t index, const reading *solve);

/* Gives the solver a row for the maze at `index`, with the status `skipped`. */
sweep_row *add_row(const workload_samples *samples, solver_samples *solver, size_t index);

/* Sets a row's status to a failure. Prints the cause `why`, unless it is NULL or the solver's
 * failure was reported before. */
void record_failure(solver_samples *solver, sweep_row *row, run_status status, const char *why);

/* Solves each maze once cold and once counting, each time in a process that holds just that maze.
 * Mazes that are too few to give an interval are solved cold in further rounds. */
void run_counting_stage(workload_samples *samples);

/* The mazes that one worker solves: those from `first` up to `end`, `stride` apart. */
typedef struct {
    pass_kind pass; /* PASS_TIMED or PASS_COLD */
    size_t round;
    size_t first, end, stride;
    const known_maze *mazes; /* the maze at index i is mazes[i - first] */
    const size_t *end_for;   /* for each solver, the index at which it stops if that is sooner */
} maze_batch;

/* Times every solver on its part of the batch. A solver that has failed takes no further mazes. */
void time_batch(workload_samples *samples, const maze_batch *batch);

/* Times every solver once on each first maze that it finished. Rounds go in order from 0. */
void time_round(workload_samples *samples, size_t round);

/* Takes as many rounds as the workload needs, which is one if it takes further mazes. */
void run_timed_rounds(workload_samples *samples);

/* Returns how many rounds it takes to use every layout equally. */
size_t rounds_for_all_layouts(const workload_samples *samples);

/* Returns whether the workload has a ratio and more seeds, and the user left the numbers of mazes
 * and rounds open. */
bool takes_further_mazes(const workload_samples *samples);

/* Gives the workload's warm ratios the further mazes that its budget allows. */
void take_further_mazes(workload_samples *samples);

/* Gives the warm and the cold ratios of the featured solvers a larger budget, once the sweep has
 * shown that the report's answer is about this workload. */
void tighten_answer(workload_samples *samples, const strings *featured);

/* Returns the solver's warm times so far, by round and first maze. The caller frees the values. */
sample_grid warm_times(const workload_samples *samples, const solver_samples *solver);

/* Returns the solver's warm time divided by the baseline's, from the samples so far. */
estimate ratio_of(const workload_samples *samples, const solver_samples *solver,
                  const solver_samples *baseline);

/* Returns the share by which the ratio of two solvers may differ in another run, given their
 * summaries and the machine's caches. See drift.c. */
double drift_between(const metrics *one, const metrics *other, pass_kind pass,
                     const cache_list *caches);

/* Times all the sizes of one family together, in place of run_timed_rounds. Each size must have
 * been through the counting stage. See race.c. */
void race_family(workload_samples *family, size_t count);

/* Returns the family's row of race.csv, judged from the samples so far. */
race_row race_so_far(const workload_samples *family, size_t count);

/* Times what a solver does before it searches. The solver must have warm samples. */
void time_setup(workload_samples *samples, solver_samples *solver);

/* Sets `remembers` if the solver caches its answers. The solver must have warm samples. */
void find_remembering(workload_samples *samples, solver_samples *solver);

/* Fills in Callgrind's counts of every finished row, if the plan asks for them. Where a solver
 * cannot be counted they stay empty, and the reason is recorded. */
void count_instructions(workload_samples *samples);

/* Adds the workload's rows to the tables of runs, summaries and samples. A second call revises
 * the rows in place, and adds the samples that are new. */
void summarise_workload(workload_samples *samples, run_record *results);

/* Fills in the table of fits from the summary table. */
void fit_exponents(run_record *results);

#endif
