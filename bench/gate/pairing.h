/* The rows of runs.csv that two runs share, and those that they do not. */
#ifndef BENCH_GATE_PAIRING_H
#define BENCH_GATE_PAIRING_H

#include "bench/results/record.h"
#include "bench/results/sweep_tables.h"

/* One solver on one maze. A row that only one run has is NULL in the other. */
typedef struct {
    const sweep_row *before, *after;
} row_pair;

/* In order of family, solver, size and seed. */
typedef struct {
    row_pair *items;
    size_t count;
} pair_list;

typedef ARRAY_OF(row_pair) row_pairs;

/* The same solver, family and size in another run; NULL if it has none. */
const sweep_cell *same_cell(const run_record *other, const sweep_cell *cell);
/* The same maze in another cell, which may be NULL; NULL if it has none. */
const sweep_row *same_maze(const sweep_cell *other, const sweep_row *run);
/* The mazes that two cells both finished. `after` may be NULL. The caller frees `items`. */
row_pairs finished_in_both(const sweep_cell *before, const sweep_cell *after);

/* Every row of either run. The caller frees `items`. */
pair_list pair_rows(const run_record *before, const run_record *after);

static inline const sweep_row *either_row(row_pair rows) {
    return rows.after ? rows.after : rows.before;
}

static inline bool both_finished(row_pair rows) {
    return rows.before && rows.after && is_finished(rows.before->status) &&
           is_finished(rows.after->status);
}

/* Each takes a group off the front of a list: one family and solver, or one size of those. */
pair_list take_series(pair_list *rest);
pair_list take_size(pair_list *rest);

/* Such as "bfs on prim, size 64, seed 3". */
const char *name_row(const sweep_row *row);

#endif
