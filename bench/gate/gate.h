/* From records to a verdict. docs/comparing.md gives the rules. */
#ifndef BENCH_GATE_GATE_H
#define BENCH_GATE_GATE_H

#include "bench/results/record.h"

static inline gate_verdict graver(gate_verdict one, gate_verdict other) {
    return one > other ? one : other;
}

/* On all that a run holds: wrong or crashed solvers, a required side, a race and claims. */
gate_verdict judge_run(const run_record *record, mb_error *error);

/* pairing.c: finding one run's cells and mazes in another, and naming them. */

/* One solver on one maze, in two runs. */
typedef struct {
    const sweep_row *before, *after;
} row_pair;

typedef ARRAY_OF(row_pair) row_pairs;

/* NULL if the other run has none. */
const sweep_cell *same_cell(const run_record *other, const sweep_cell *cell);

/* The mazes that two cells both finished. `after` may be NULL. The caller frees `items`. */
row_pairs finished_in_both(const sweep_cell *before, const sweep_cell *after);

/* Such as "bfs on prim, size 64, seed 3". */
const char *name_row(const sweep_row *row);

#endif
