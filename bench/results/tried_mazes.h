/* All the mazes that a run tried, whichever table holds them. */
#ifndef BENCH_RESULTS_TRIED_MAZES_H
#define BENCH_RESULTS_TRIED_MAZES_H

#include "bench/results/record.h"
#include "bench/results/stress_tables.h"

/* A table of overflow_rows, from the fewest tiles to the most. */
typedef table evidence;

evidence gather_evidence(const run_record *results);
void evidence_free(evidence *seen);

/* Where a family goes from finishing to overflowing. Any of these may be NULL. */
typedef struct {
    const overflow_row *finishes;     /* the last size before any maze failed to finish */
    const overflow_row *times_out;    /* the first with a time-out, if no overflow came before */
    const overflow_row *overflows;    /* the first with an overflow */
    const overflow_row *all_overflow; /* the first with nothing else */
} crossing;

/* A `maze` of NULL takes all families and files together. */
crossing find_crossing(const evidence *seen, const char *solver, double limit, const char *maze);

/* The largest side under so many tiles at which a solver finished all of a family's mazes, under
 * any limit. NaN if there is none. */
double last_finished_side(const evidence *seen, const char *solver, const char *maze, double tiles);

#endif
