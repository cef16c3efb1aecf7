/* The gates turn records into verdicts. docs/comparing.md gives the rules. */
#ifndef BENCH_GATE_GATE_H
#define BENCH_GATE_GATE_H

#include "bench/results/record.h"

/* Returns the more severe of two verdicts. */
gate_verdict more_severe(gate_verdict one, gate_verdict other);

/* Judges all that a run holds: wrong or crashed solvers, a required side, a race and claims. */
gate_verdict judge_run(const run_record *record, mb_error *error);

/* pairing.c finds one run's results and mazes in another run. */

/* One solver on one maze, in two runs. */
typedef struct {
    const sweep_row *before, *after;
} row_pair;

typedef PERMANENT_ARRAY_OF(row_pair) row_pairs;

/* Returns the result in `other` that matches `result`, which belongs to the run `own`. Returns NULL
 * if there is no match. */
const solver_result *same_result(const run_record *own, const solver_result *result,
                                 const run_record *other);

/* Returns the rows of the mazes that finished in both results. `after` may be NULL. */
row_pairs finished_in_both(const solver_result *before, const solver_result *after);

/* Returns whether the same build solved the mazes in both runs. A plug-in that is given as source
 * solves them in its worst build, and which build is worst can change between runs. */
bool has_same_build(const limit_result *before, const limit_result *after);

/* differences.c tells from environment.json whether two runs were made alike enough for a figure to
 * be compared.
 *
 * Each function returns the first difference that matters, in words, or NULL if there is none. */

const char *difference_in_processor(const run_record *before, const run_record *after);

/* Compares what affects a solver's code and comes with the machine or with mazebench: the
 * architecture, the compilers, our own flags, the C library and the simulated caches. */
const char *difference_in_machine(const run_record *before, const run_record *after,
                                  const char *solver);

/* Compares what the user can change in a plug-in: its --cflags, $CC or $CXX, and its file. */
const char *users_change(const run_record *before, const run_record *after, const char *solver);

/* Compares what affects times: the processor and its caches, and the solver's compiler and
 * flags. */
const char *difference_for_times(const run_record *before, const run_record *after,
                                 const char *solver);

/* Compares what affects counts: the solver's flags, and all that difference_in_machine compares. */
const char *difference_for_counts(const run_record *before, const run_record *after,
                                  const char *solver);

/* Compares all that must match for counts to be equal, which includes the solver's source. A source
 * that either run does not record counts as different. */
const char *difference_in_code(const run_record *before, const run_record *after,
                               const char *solver);

/* Returns the differences that prevent no comparison, but may explain a change. `figure` is the
 * metric that is compared besides the answers, or NULL in a repeat. */
strings lesser_differences(const run_record *before, const run_record *after, const metric *figure);

/* race.c judges a race: is the new solver's total time over the mazes, at any size, more than a
 * threshold above the old solver's? */

/* What one solver has done at one size so far. */
typedef struct {
    const sweep_row *rows; /* one for each maze that it took, and at least one */
    size_t row_count;
    sample_grid times;
    bool remembers;
} race_side;

typedef struct {
    race_side before, after;
} race_size;

/* Returns a family's row of race.csv, which describes the size that decides the verdict. For each
 * size, `is_open` is set to whether more rounds at that size could change the verdict. */
race_row judge_family(const race_size *sizes, size_t count, double threshold, bool *is_open);

#endif
