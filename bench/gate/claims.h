/* claims.csv: the headline claims of an earlier run, each beside what its repeat found.
 *
 * docs/comparing.md says what the verdicts mean. */
#ifndef BENCH_GATE_CLAIMS_H
#define BENCH_GATE_CLAIMS_H

#include "bench/results/record.h"

/* Fills in and saves claims.csv. */
void add_claims(const run_record *earlier, run_record *results);

/* add_claims calls one of these two, by the kind of the run. */
void claim_sweep(const run_record *earlier, run_record *results);
void claim_stress(const run_record *earlier, run_record *results);

/* The rest of this file serves claim_sweep and claim_stress. */

/* One figure, or the total of several, in both runs. */
typedef struct {
    double earlier, now;
    size_t figures; /* 0 if the new run did not measure it */
    bool differs;   /* whether any one figure differs; two changes can cancel in a total */
} paired_count;

/* Adds a figure from both runs to the total, unless either run lacks that figure. */
void add_counts(paired_count *total, double earlier, double now);

/* A build_difference says why one solver's counts need not be equal. Its reason is NULL if they
 * must be equal. */
typedef struct {
    const char *solver, *reason;
} build_difference;

build_difference difference_of(const run_record *earlier, const run_record *results,
                               const char *solver);

void claim_count(run_record *results, const char *claim, const char *metric_name,
                 paired_count total, build_difference difference);

/* Adds a claim about a ratio. `note` may be NULL. */
void claim_ratio(run_record *results, const char *claim, const char *metric_name,
                 judged_ratio earlier, judged_ratio now, const char *note);

#endif
