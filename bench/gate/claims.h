/* claims.csv: the headline claims of an earlier run, each beside what its repeat found.
 *
 * docs/comparing.md says what the verdicts mean. */
#ifndef BENCH_GATE_CLAIMS_H
#define BENCH_GATE_CLAIMS_H

#include "bench/report/digest.h"
#include "bench/support/statistics.h"

/* A claim is a count or a ratio, and leaves the other's columns empty. */
// clang-format off
#define CLAIM_COLUMNS(X, T) \
    X(T, text, claim) X(T, text, metric) X(T, text, verdict) \
    X(T, whole, earlier_count) X(T, whole, count) \
    X(T, decimal, earlier_ratio) X(T, decimal, earlier_ratio_low) X(T, decimal, earlier_ratio_high) \
    X(T, decimal, ratio) X(T, decimal, ratio_low) X(T, decimal, ratio_high) X(T, text, note)
// clang-format on
ROW_STRUCT(claim_row, CLAIM_COLUMNS);

extern const table_format claims_format;

/* Each fills in and saves claims.csv, once the other tables of `results` are whole. */
bool claim_sweep(const run_folder *earlier, run_folder *results, mb_error *error);
bool claim_stress(const run_folder *earlier, run_folder *results, mb_error *error);

/* The table, if the run has claims. */
digest_fn digest_claims;

/* Whether something that had to be identical is not. A ratio never counts. */
bool has_broken_claim(const run_folder *results);

/* What follows is for the two that fill the table. */

/* One figure, or the total of several, in both runs. */
typedef struct {
    double earlier, now;
    size_t figures; /* 0 if the new run did not measure it */
    bool differs;   /* in any one figure, as two changes can cancel in a total */
} tally;

/* Passes over a figure that either run lacks. */
void tally_add(tally *total, double earlier, double now);

/* `excuse` is why the counts need not be equal, or NULL if they must be. */
void claim_count(run_folder *results, const char *claim, const char *metric_name, tally total,
                 const char *excuse);

/* `note` may be NULL. */
void claim_ratio(run_folder *results, const char *claim, const char *metric_name, estimate earlier,
                 estimate now, const char *note);

#endif
