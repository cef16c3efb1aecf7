/* These are the parts of a sweep's report. They read the indexed record, and judge nothing
 * themselves. */
#ifndef BENCH_REPORT_SWEEP_PARTS_H
#define BENCH_REPORT_SWEEP_PARTS_H

#include "bench/report/content.h"
#include "bench/support/units.h"

enum {
    LONGEST_FILE_NAME = 40
};

#define HOW_FAST "How fast?"
#define HOW_MUCH_MEMORY "How much memory?"
#define HOW_GOOD "How good is the path?"
#define WHY "Why?"

/* answer.c: adds the answer. Call it last, as the answer must fit one screen beside the
 * warnings and a race's verdict. */
void give_answer(const run_record *run, report_content *out);
/* advice.c: adds advice on each solver. With `explains`, it also describes each built-in solver. */
void advise(const sweep_index *sweep, bool explains, section *answer);
/* pairs.c compares recursion with an explicit stack, in two styles of code. */
bool has_both_pairs(const sweep_index *sweep);
void compare_pairs(const sweep_index *sweep, section *answer);
void tabulate_pairs(const sweep_index *sweep, section *speed);
/* paths.c: says how good the solvers' paths are. */
void describe_paths(const sweep_index *sweep, section *paths);
/* why.c */
void explain(const run_record *run, section *why);
/* warnings.c */
void warn_of_doubts(const sweep_index *sweep, report_content *out);

/* words.c puts things into words. Every string that it returns is interned. */

/* Returns the question that the run answers. */
const char *sweep_title(const sweep_index *sweep);
bool has_three_methods(const sweep_index *sweep); /* stack, recursive and relax */

/* A name such as "Perfect maze" belongs to one maze in a report: the one that the answer shows. Any
 * other maze goes by the name of its family or file. */
const char *maze_in_words(const family_results *maze);    /* "Perfect maze" */
const char *maze_meaning(const family_results *maze);     /* "just one route", or NULL */
const char *maze_in_sentence(const family_results *maze); /* "the perfect maze" */
const char *place_of(const workload_results *size); /* "the perfect maze at side 64", or a file */
/* Joins names from maze_in_sentence into a list, or returns a phrase such as "both mazes". */
const char *cases_in_words(const sweep_index *sweep, const strings *names);

/* Returns whether every solver is a program. A program is timed with its start-up, and is never
 * warm. */
bool has_only_processes(const sweep_index *sweep);
const char *time_name(const sweep_index *sweep); /* such as "Time of a repeated solve" */
/* Returns a solver's label, with "(process)" added for a program in a run that also has other kinds
 * of solver. */
const char *solver_name(const sweep_index *sweep, const solver_info *solver);
/* Returns how a built-in solver searches, or NULL for any other solver. */
const char *solver_summary(const solver_info *solver);

const char *failure_of(const solver_result *result); /* "timed out on kruskal at side 64" */
/* Names where a solver needs more than the usual stack, such as "kruskal at side 64 (3 of 8
 * mazes)". */
const char *overflow_place(const solver_result *result);

/* Returns whether there is a ratio to the baseline, and set-up alone cannot explain it. */
bool has_fair_ratio(const solver_result *result, judged_ratio ratio);

const char *show_span(double least, double greatest); /* "1.2 to 3.4", or one figure */
const char *show_ratio(const solver_result *result,
                       judged_ratio ratio);             /* "1.2x"; in doubt, "~1.2x" */
const char *show_judged(judged_ratio ratio);            /* "1.20 (1.17 to 1.23)" */
const char *show_own_time(const solver_result *result); /* with * if it is mostly set-up */
const char *show_memory(double bytes);

/* Rounds up to `digits` significant digits. An upper bound that was rounded down would be false. */
double rounded_up(double value, int digits);

static inline const metrics *typical(const solver_result *result) {
    return &result->summary->metrics;
}

#endif
