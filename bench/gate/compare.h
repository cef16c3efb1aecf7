/* These functions compare two runs of `bench`, or any run with the run that it repeats. */
#ifndef BENCH_GATE_COMPARE_H
#define BENCH_GATE_COMPARE_H

#include "bench/gate/gate.h"

typedef struct {
    const metric *figure;   /* time_ns, or a count of Callgrind's; NULL for the answers alone */
    double threshold;       /* the rise that fails, as a share */
    bool strict;            /* a warning fails */
    bool allows_missing;    /* rows may be absent, and figures unjudged */
    const arguments *typed; /* a repeat's options, which may leave rows out; otherwise NULL */
} gate_rules;

/* Returns whether the user gave the option on this command line, and not through --from. */
static inline bool was_typed(gate_rules rules, const char *option) {
    return rules.typed && option_text(rules.typed, option);
}

/* A change_verdict says how a time or a count moved between two runs. */
typedef enum {
    CHANGE_NONE, /* no change, or no clear change */
    CHANGE_FALL,
    CHANGE_RISE,
    CHANGE_PAST_THRESHOLD,
    CHANGE_NOT_JUDGED /* the machines or the builds differ */
} change_verdict;

/* A figure_change describes one family and solver, at the size that decides their verdict. */
typedef struct {
    size_t sizes;       /* how many were compared */
    judged_ratio ratio; /* the new total over the old. A count's bounds are the count. */
    change_verdict verdict;
    bool is_pooled; /* the ratio is over all the sizes, which fail together but not singly */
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
    double resolution; /* for times: the least ratio that fails at a typical size */
} comparison;

gate_verdict compare_runs(const run_record *before, const run_record *after, gate_rules rules,
                          comparison *result, mb_error *error);

/* repeat.c: judges a run of any kind against the run that it repeats. add_claims must have been
 * called on `results`. */
gate_verdict judge_repeat(const run_record *earlier, const run_record *results, gate_rules rules,
                          comparison *found, mb_error *error);

/* Returns GATE_NOT_COMPARED if instructions should have been counted and were not. Both
 * --instructions and an `earlier` run that has counts ask for them. `earlier` may be NULL. */
gate_verdict judge_counting(const run_record *earlier, const run_record *results, gate_rules rules,
                            mb_error *error);

/* Returns whether the figure is one of Callgrind's counts, and not a time. */
static inline bool is_count(const metric *figure) {
    return figure->passes == PASS_CALLGRIND;
}

/* The rest of this file serves compare_runs and judge_repeat. */
gate_verdict judge_findings(const comparison *result, gate_rules rules, mb_error *error);
void note_missing_solver(const char *label, gate_rules rules, comparison *result);
void compare_answers(const run_record *before, const run_record *after, gate_rules rules,
                     comparison *result);
void compare_figures(const run_record *before, const run_record *after, gate_rules rules,
                     comparison *result);

#endif
