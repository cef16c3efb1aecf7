/* The parts of a stress run's report, and the wording that they share. */
#ifndef BENCH_REPORT_STRESS_PARTS_H
#define BENCH_REPORT_STRESS_PARTS_H

#include "bench/report/content.h"

/* The cell that the answer is about. */
static inline const limit_result *featured_result(const run_record *run,
                                                  const stress_solver *solver) {
    return &solver->results.items[run->stress.featured];
}

/* wording.c */
const char *show_depth(const limit_row *probed);
const char *show_safe_side(const safety_row *safety);
const char *show_maze(const char *maze, double rows, double cols);
/* A command that shows the row's first overflow again, or NULL if none can. */
const char *overflow_command(const run_record *run, const overflow_row *row);
/* The same for the test maze that the cell's `overflow_file` names. */
const char *saved_overflow_command(const run_record *run, const limit_result *result);

/* grounds.c: what a side rests on, or why there is none. NULL where the table says it all. */
const char *explain_side(const stress_solver *solver, const limit_result *result);
/* Whether the side had to hold for all the builds of a source, and the sentence that says so. */
bool is_side_of_worst_build(const stress_solver *solver, const limit_result *result);
const char *explain_build(const stress_solver *solver, const limit_result *result);

/* margins.c: a table of the files that the solvers tried: under every limit, or else only under the
 * answer's, and only the few with the least margin. */
void add_files_text_table(const run_record *run, bool in_full, section *to);

void write_stress_answer(const run_record *run, report_content *out);
void chart_stress(const run_record *run, report_content *out);

#endif
