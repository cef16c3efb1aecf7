/* claims.csv: the headline claims of an earlier run, each beside what its repeat found.
 *
 * docs/comparing.md says what the verdicts mean. */
#ifndef BENCH_GATE_CLAIMS_H
#define BENCH_GATE_CLAIMS_H

#include "bench/results/record.h"

/* Fills in and saves claims.csv. */
void add_claims(const run_record *earlier, run_record *results);

/* Its two kinds. */
void claim_sweep(const run_record *earlier, run_record *results);
void claim_stress(const run_record *earlier, run_record *results);

/* What follows is for the two that fill the table. */

/* One figure, or the total of several, in both runs. */
typedef struct {
    double earlier, now;
    size_t figures; /* 0 if the new run did not measure it */
    bool differs;   /* in any one figure, as two changes can cancel in a total */
} paired_count;

/* Passes over a figure that either run lacks. */
void add_counts(paired_count *total, double earlier, double now);

/* Why one solver's counts need not be equal. It is zeroed if they must be. */
typedef struct {
    const char *solver, *reason;
} build_difference;

build_difference difference_of(const run_record *earlier, const run_record *results,
                               const char *solver);

void claim_count(run_record *results, const char *claim, const char *metric_name,
                 paired_count total, build_difference excuse);

/* `note` may be NULL. */
void claim_ratio(run_record *results, const char *claim, const char *metric_name,
                 judged_ratio earlier, judged_ratio now, const char *note);

#endif
