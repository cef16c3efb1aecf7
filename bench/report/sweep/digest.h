/* What there is to say and to draw about a sweep. */
#ifndef BENCH_REPORT_SWEEP_DIGEST_H
#define BENCH_REPORT_SWEEP_DIGEST_H

#include "bench/report/digest.h"
#include "bench/report/sweep/survey.h"

#define HOW_FAST "How fast?"
#define HOW_MUCH_MEMORY "How much memory?"
#define HOW_GOOD "How good is the path?"
#define WHY "Why?"

/* The most call stack that Linux gives a program unless asked for more. */
#define USUAL_STACK_BYTES (8.0 * 1024 * 1024)

/* findings.c: the answer, and all sentences and tables. */
void describe_sweep(const run_record *results, digest *out);

/* charts.c: all charts. */
void chart_sweep(const run_record *results, digest *out);

/* count_digest.c: what the counts add, if the run has any. */
digest_fn digest_counts;

/* The parts of those two. */
void tabulate_answer(const survey *sweep, bool with_glossary, section *answer); /* answer.c */
void advise(const survey *sweep, section *answer);                              /* advice.c */
void chart_headline(const survey *sweep, section *answer);                      /* headline.c */
void describe_speed(const survey *sweep, section *speed);                       /* speed.c */
void explain_depth(const survey *sweep, section *why);                          /* depth_cost.c */
void chart_depth(const survey *sweep, section *why);

/* Whether a solver took many steps for each tile of the maze. */
static inline bool repeats_work(const sweep_row *row) {
    return is_finished(row->status) && row->metrics.steps > 5 * tiles_of(row);
}

#endif
