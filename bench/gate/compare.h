/* Comparing two runs of `bench`. */
#ifndef BENCH_GATE_COMPARE_H
#define BENCH_GATE_COMPARE_H

#include "bench/gate/gate.h"

typedef struct {
    const metric *figure;   /* time_ns, or a count of Callgrind's; NULL for the answers alone */
    double threshold;       /* the rise that fails, as a share */
    bool strict;            /* a warning fails */
    bool allows_missing;    /* rows may be absent, and figures unjudged */
    const arguments *typed; /* of a repeat, whose options may leave rows out; otherwise NULL */
} gate_rules;

static inline bool was_typed(gate_rules rules, const char *option) {
    return rules.typed && option_text(rules.typed, option);
}

/* From the least to the most telling. */
typedef enum {
    CHANGE_NONE, /* or none that is clear */
    CHANGE_FALL,
    CHANGE_RISE,
    CHANGE_PAST_THRESHOLD,
    CHANGE_NOT_JUDGED /* the machines or the builds differ */
} change_verdict;

/* One family and solver, at the size that decides its verdict. */
typedef struct {
    size_t sizes;       /* how many were compared */
    judged_ratio ratio; /* the new total over the old. A count's bounds are the count. */
    change_verdict verdict;
    bool is_pooled; /* the ratio is of all its sizes together, which fail where no one of them does
                     */
    const sweep_row *worst; /* the new run's row for the maze of that size that rose most */
} figure_change;

typedef struct {
    size_t finished; /* rows of runs.csv that finished in both runs */
    size_t unpaired; /* rows that only one run has */
    strings changed_answers, new_failures, warnings;
    strings losses;    /* new time-outs and step limits */
    strings missing;   /* what the old run has and the new one lacks, unless options left it out */
    strings obstacles; /* why some figures cannot be compared */
    PERMANENT_ARRAY_OF(figure_change) changes;
    double drift;      /* for times: new calibration_ns over old */
    double resolution; /* for times: the ratio that it takes to fail at a typical size */
} comparison;

gate_verdict compare_runs(const run_record *before, const run_record *after, gate_rules rules,
                          comparison *result, mb_error *error);

/* repeat.c: likewise for a run that repeats `earlier`, of any kind. It has its claims already. */
gate_verdict judge_repeat(const run_record *earlier, const run_record *results, gate_rules rules,
                          comparison *found, mb_error *error);

/* GATE_BLIND if counts were asked for, by --instructions or by the `earlier` run (which may be
 * NULL), and were not taken. */
gate_verdict judge_counting(const run_record *earlier, const run_record *results, gate_rules rules,
                            mb_error *error);

static inline bool is_count(const metric *figure) {
    return figure->passes == PASS_CALLGRIND;
}

/* The parts of compare_runs and judge_repeat. */
gate_verdict judge_findings(const comparison *result, gate_rules rules, mb_error *error);
void note_missing_solver(const char *label, gate_rules rules, comparison *result);
void compare_answers(const run_record *before, const run_record *after, gate_rules rules,
                     comparison *result);
void compare_figures(const run_record *before, const run_record *after, gate_rules rules,
                     comparison *result);

#endif
