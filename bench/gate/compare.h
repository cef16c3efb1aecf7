/* Comparing two runs of `bench`, as a gate. docs/comparing.md gives the rules. */
#ifndef BENCH_GATE_COMPARE_H
#define BENCH_GATE_COMPARE_H

#include "bench/gate/pairing.h"
#include "bench/support/statistics.h"

typedef struct {
    const metric
        *figure;      /* time_ns, or a count of Callgrind's; NULL to compare the answers alone */
    double threshold; /* the rise that fails, as a share */
    bool strict;
} gate_rules;

typedef enum {
    CHANGE_NONE, /* or none that is clear */
    CHANGE_FALL,
    CHANGE_RISE,
    CHANGE_PAST_THRESHOLD,
    CHANGE_NOT_JUDGED /* the machines or the builds differ */
} change_verdict;

/* One family and solver, pooled over sizes. */
typedef struct {
    const char *maze, *solver;
    size_t sizes;
    /* New over old. A time has a 95% interval, and the machine's drift is taken out. A count is
     * exact, and has its least and its greatest size for bounds. */
    estimate ratio;
    change_verdict verdict;
} figure_change;

typedef struct {
    size_t finished; /* rows of runs.csv that finished in both runs */
    size_t unpaired; /* rows that only one run has */
    strings changed_answers, new_failures, warnings;
    strings losses;    /* new time-outs and missing rows, which fail a strict gate */
    strings obstacles; /* why some figures cannot be compared */
    figure_change *changes;
    size_t change_count;
    double drift; /* for times: new calibration_ns over old */
} comparison;

typedef enum {
    GATE_PASSED,
    GATE_FAILED,
    GATE_BLIND /* it could not compare what it was asked to */
} gate_verdict;

/* The figure that --metric names. */
bool find_gate_figure(const char *name, const metric **figure, mb_error *error);

/* Fails if either is not a whole run of `bench`. Call comparison_free afterwards in any case. */
bool compare_runs(const run_record *before, const run_record *after, gate_rules rules,
                  comparison *result, mb_error *error);

/* `error` says why, for GATE_BLIND. */
gate_verdict judge_comparison(const comparison *result, gate_rules rules, mb_error *error);

void comparison_free(comparison *result);

static inline bool is_count(const metric *figure) {
    return figure->passes == PASS_CALLGRIND;
}

/* The parts of compare_runs. The last two take only pairs that have the figure on both sides. */
void compare_answers(pair_list pairs, comparison *result);
void compare_times(const run_record *before, const run_record *after, pair_list pairs,
                   gate_rules rules, comparison *result);
void compare_counts(pair_list pairs, gate_rules rules, comparison *result);

#endif
