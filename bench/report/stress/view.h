/* A stress run as its report sees it, and the wording that the report's parts share. */
#ifndef BENCH_REPORT_STRESS_VIEW_H
#define BENCH_REPORT_STRESS_VIEW_H

#include "bench/results/safety.h"
#include "bench/runs/stress/stress.h"
#include "bench/report/digest.h"

typedef struct {
    const run_record *results;
    const table *limits;
    evidence seen;
    table safety;
    strings solvers;
    strings families; /* those of the ladders */
    bool in_calls;
    double answer_limit; /* the one that the answer is about; NaN in an empty run */
    double
        user_stack_bytes; /* 0: unlimited. NaN in an older run, whose probes ran only rightwards */
} stress_view;

stress_view view_of(const run_record *results);
void view_free(stress_view *view);

/* NULL if the run was cut short. */
const safety_row *find_safety(const stress_view *view, const char *solver, double limit);

const char *show_limit(const stress_view *view, double limit); /* 8M, or 1,000 calls */
const char *show_depth(const limit_row *probed);               /* which may be NULL */
const char *show_safe_side(const safety_row *safety);          /* which may be NULL */
const char *show_maze(const char *maze, double rows, double cols);

/* A command that shows the row's first overflow again, or NULL if none can. */
const char *overflow_command(const stress_view *view, const overflow_row *row);

/* What the safe sides leave for the rest of a program. */
const char *allowance_sentence(const stress_view *view);

/* Adds a table of the files that the solvers tried: under every limit, or else only under the
 * answer's, and only the few with the least margin. */
void add_files_sheet(const stress_view *view, bool in_full, section *to);

void write_stress_answer(const stress_view *view, digest *out);
void chart_stress(const stress_view *view, digest *out);

#endif
