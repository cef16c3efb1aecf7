/* The result files that hold verdicts. docs/comparing.md says what their columns mean. */
#ifndef BENCH_RESULTS_VERDICT_TABLES_H
#define BENCH_RESULTS_VERDICT_TABLES_H

#include "bench/results/table.h"

/* A gate's verdict, in order from the best to the worst. */
typedef enum {
    GATE_PASSED,
    GATE_UNDECIDED,    /* a race could not tell */
    GATE_NOT_COMPARED, /* the comparison could not be made; an mb_error says why */
    GATE_FAILED
} gate_verdict;

// clang-format off
#define RACE_COLUMNS(X, T) \
    X(T, text, maze) X(T, text, solver) X(T, text, baseline) X(T, whole, sizes) \
    X(T, whole, rounds) X(T, decimal, threshold) X(T, decimal, ratio) X(T, decimal, ratio_low) \
    X(T, decimal, ratio_high) X(T, text, verdict) X(T, text, note) \
    X(T, whole, rows, .optional = true) X(T, whole, cols, .optional = true) \
    X(T, text, worst_seed, .optional = true) X(T, decimal, worst_ratio, .optional = true)
// clang-format on
ROW_STRUCT(race_row, RACE_COLUMNS);

extern const table_format race_format;
extern const char *const race_verdict_names[];

/* Returns the worst verdict among the families that were raced. If no family was raced, the verdict
 * is that the comparison could not be made. */
gate_verdict verdict_of_race(const table *race);

/* A claim is about either a count or a ratio, and leaves the columns of the other kind empty.
 * `rebuilt_solver` names the solver whose different build made a count differ. */
// clang-format off
#define CLAIM_COLUMNS(X, T) \
    X(T, text, claim) X(T, text, metric) X(T, text, verdict) \
    X(T, whole, earlier_count) X(T, whole, count) \
    X(T, decimal, earlier_ratio) X(T, decimal, earlier_ratio_low) X(T, decimal, earlier_ratio_high) \
    X(T, decimal, ratio) X(T, decimal, ratio_low) X(T, decimal, ratio_high) X(T, text, note) \
    X(T, text, rebuilt_solver, .optional = true)
// clang-format on
ROW_STRUCT(claim_row, CLAIM_COLUMNS);

extern const table_format claims_format;

/* The values of a claim's `verdict` column. */
#define IDENTICAL "identical"
#define DIFFERS "differs"
#define OTHER_BUILD "another build"
#define AGREES "agrees"
#define SAME_WAY "same way, another size"
#define CONTRADICTED "contradicted"
#define NOT_MEASURED "not measured"

size_t count_verdicts(const table *claims, const char *verdict);

#endif
