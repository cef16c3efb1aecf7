/* safety.csv: the side up to which any maze is safe.
 *
 * A search holds no tile twice, so a maze with fewer tiles than the limit has levels cannot reach
 * it. That takes the probes' word for what a level costs, so the run's mazes get the last word. */
#ifndef BENCH_RESULTS_SAFETY_H
#define BENCH_RESULTS_SAFETY_H

#include "bench/results/tried_mazes.h"

/* The `verdict` column. The first three give a side, and so may the fourth. */
#define VERDICT_DERIVED "derived"
#define VERDICT_NO_OVERFLOW "no_overflow"   /* on the probes: the side is as far as they went */
#define VERDICT_NO_RECURSION "no_recursion" /* any side */
#define VERDICT_UNFINISHED "unfinished"     /* the witness ran out of time or memory */
#define VERDICT_CONTRADICTED "contradicted" /* the witness overflowed within the probes' limit */
#define VERDICT_FAULTY "faulty"             /* it crashed or was wrong on the witness */
#define VERDICT_THREADS "threads"
#define VERDICT_UNPROBED "unprobed" /* the probes gave no limit to trust */

static inline bool has_verdict(const safety_row *row, const char *verdict) {
    return same_text(row->verdict, verdict);
}

/* From the probes alone; NaN if they failed. An allowance of NaN is none. */
double derive_side(const limit_row *probed, double allowance_bytes);

/* Fills in the rest of a row that has its solver, its limit and its allowance. A solver with no row
 * in `limits` is one that does not recurse. */
void judge_safety(const table *limits, const evidence *seen, safety_row *row);

/* Whether the row vouches for every maze of that side. */
bool is_safe_at(const safety_row *row, double side);

#endif
