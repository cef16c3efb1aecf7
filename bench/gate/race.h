/* The verdict of a race: whether, at any size, the new solver's total time over the mazes is more
 * than a threshold above the old one's. */
#ifndef BENCH_GATE_RACE_H
#define BENCH_GATE_RACE_H

#include "bench/gate/gate.h"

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
