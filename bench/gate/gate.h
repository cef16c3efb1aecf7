/* From records to a verdict. docs/comparing.md gives the rules. */
#ifndef BENCH_GATE_GATE_H
#define BENCH_GATE_GATE_H

#include "bench/results/record.h"

static inline gate_verdict graver(gate_verdict one, gate_verdict other) {
    return one > other ? one : other;
}

/* On all that a run holds: wrong or crashed solvers, a required side, a race and claims. */
gate_verdict judge_run(const run_record *record, mb_error *error);

/* pairing.c: finding one run's cells and mazes in another. */

/* One solver on one maze, in two runs. */
typedef struct {
    const sweep_row *before, *after;
} row_pair;

typedef PERMANENT_ARRAY_OF(row_pair) row_pairs;

/* `result` is of the run `own`. Gives NULL if the other run has none. */
const solver_result *same_result(const run_record *own, const solver_result *result,
                                 const run_record *other);

/* The mazes that two cells both finished. `after` may be NULL.  */
row_pairs finished_in_both(const solver_result *before, const solver_result *after);

/* Whether one build solved the mazes in both. A source plug-in's worst build does, and that may be
 * another than it was. */
bool has_same_build(const limit_result *before, const limit_result *after);

/* likeness.c: whether two runs were made alike enough for a figure to be compared, by their
 * environment.json.
 *
 * Each function returns the first difference that matters, in words, or NULL if there is none. */

const char *difference_in_processor(const run_record *before, const run_record *after);

/* What shapes a solver's code, and comes with the machine or with mazebench: the architecture, the
 * compilers, our own flags, the C library and the simulated caches. */
const char *difference_in_machine(const run_record *before, const run_record *after,
                                  const char *solver);

/* What the user changed in a plug-in: its --cflags, $CC or $CXX, or its file. */
const char *users_change(const run_record *before, const run_record *after, const char *solver);

/* For times: the processor and its caches, and the solver's compiler and flags. */
const char *difference_for_times(const run_record *before, const run_record *after,
                                 const char *solver);

/* For counts: difference_in_machine, and the solver's flags. */
const char *difference_for_counts(const run_record *before, const run_record *after,
                                  const char *solver);

/* For figures to be equal: the solver's source too. What a run does not record may differ. */
const char *difference_in_code(const run_record *before, const run_record *after,
                               const char *solver);

/* The differences that stop no comparison, but may explain one. `figure` is what is compared beside
 * the answers, or NULL in a repeat.  */
strings lesser_differences(const run_record *before, const run_record *after, const metric *figure);

/* race.c: the verdict of a race: whether, at any size, the new solver's total time over the mazes
 * is more than a threshold above the old one's. */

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

/* A family's row of race.csv, which is that of the size that decides. For each size, `is_open` is
 * set to whether more rounds of it could change the verdict. */
race_row judge_family(const race_size *sizes, size_t count, double threshold, bool *is_open);

#endif
