/* What mazes cost a solver. A failure of the solver is put in the result, and is no error. */
#ifndef BENCH_RUNS_WORST_JUDGE_H
#define BENCH_RUNS_WORST_JUDGE_H

#include "bench/runs/worst/worst.h"
#include "bench/support/progress.h"

typedef struct {
    const worst_plan *plan;
    worst_result *result;
    progress bar; /* in tries */
    mb_error *error;
} worst_search;

static inline bool has_failed(const worst_search *search) {
    return search->result->culprit.tiles != NULL;
}

/* As `solve` would measure it. Only such a figure is ever reported. */
bool judge_alone(worst_search *search, const known_maze *maze, metrics *figures);

/* All in one process, which is many times quicker. If that fails where each maze alone does not,
 * the solver keeps state, and from then on they are judged alone. */
bool judge_batch(worst_search *search, const known_maze *mazes, size_t count, double *costs);

#endif
