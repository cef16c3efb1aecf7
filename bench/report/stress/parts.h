/* The parts of a stress run's report, and the wording that they share. */
#ifndef BENCH_REPORT_STRESS_PARTS_H
#define BENCH_REPORT_STRESS_PARTS_H

#include "bench/report/content.h"

/* Returns the solver's result under the limit that the summary features. */
static inline const limit_result *featured_result(const run_record *run,
                                                  const stress_solver *solver) {
    return &solver->results.items[run->stress.featured];
}

/* wording.c formats figures, mazes and commands. */
const char *show_depth(const limit_row *build_row);
const char *show_safe_side(const safety_row *safety);
const char *show_maze(const char *maze, double rows, double cols);
/* Returns a command that shows the row's first overflow again, or NULL if no command can. */
const char *overflow_command(const run_record *run, const overflow_row *row);
/* Returns a command that shows the overflow of the test maze that was saved as the result's
 * `overflow_file`. */
const char *saved_overflow_command(const run_record *run, const limit_result *result);

/* explanations.c: Returns a sentence on how the side was derived, or on why there is none. Returns
 * NULL for a built-in solver whose side follows from its depth, or that does not recurse. */
const char *explain_side(const stress_solver *solver, const limit_result *result);
/* Returns whether the side follows from the depth alone, as it does for a built-in solver. */
bool has_proven_side(const stress_solver *solver, const limit_result *result);
/* The first function returns whether the side had to hold for all the builds of a source file, and
 * the second returns the sentence that says so. */
bool is_side_of_worst_build(const stress_solver *solver, const limit_result *result);
const char *explain_build(const stress_solver *solver, const limit_result *result);

/* margins.c: Adds a table of the user's files. With `in_full` the table covers every limit.
 * Otherwise it covers only the featured limit, and only the few solves with the least margin. */
void add_files_text_table(const run_record *run, bool in_full, section *to);

/* overflow_counts.c: Adds a table for each solver of how many mazes overflowed at each side. */
void add_overflow_counts(const run_record *run, report_content *out);

void write_stress_answer(const run_record *run, report_content *out);
void chart_stress(const run_record *run, report_content *out);

#endif
