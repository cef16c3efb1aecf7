/* A sweep's summary in a fixed order, and the solvers and mazes that its answer is about.
 *
 * Nothing here depends on the order of the rows in summary.csv, which a spreadsheet may change. */
#ifndef BENCH_REPORT_SWEEP_SURVEY_H
#define BENCH_REPORT_SWEEP_SURVEY_H

#include "bench/results/record.h"
#include "bench/results/sweep_tables.h"

enum {
    MAX_CASES = 3,
    MAX_FEATURED = 6
};


typedef struct {
    const run_record *results;
    table summary;          /* by maze, then size, then solver */
    strings mazes, solvers; /* those that have rows, in the order in which the run was given them */
    const char *baseline;   /* of the ratios. It may have no rows. */
    strings featured;       /* the solvers of the answer */
    /* The mazes of the answer, each as some row of its family and size. */
    const sweep_row *cases[MAX_CASES];
    size_t case_count;
} survey;

survey survey_sweep(const run_record *results);
void survey_free(survey *sweep);

maze_kind kind_of_maze(const sweep_row *row);

/* That solver's row for the family and size of `point`; NULL if there is none. */
const sweep_row *row_at(const survey *sweep, const sweep_row *point, const char *solver);

/* A row of the largest size of that maze at which the most of `solvers` finished. */
const sweep_row *fullest_point(const survey *sweep, const char *maze, const strings *solvers);

size_t count_sizes(const survey *sweep, const char *maze);
bool has_curves(const survey *sweep);

/* A family measured at one size in a run that has curves over sizes, as --loops adds. */
bool is_extra_point(const survey *sweep, const sweep_row *row);

bool is_featured(const survey *sweep, const char *solver);
bool has_three_methods(const survey *sweep); /* stack, recursive and relax */
bool is_in_answer(const survey *sweep, const sweep_row *row);

/* Whether a solver declared MB_SHORTEST or MB_RECURSIVE. False where the run does not say. */
bool declares(const survey *sweep, const char *solver, uint32_t flag);

/* The memory that a solve wrote to. Older runs lack that, and give what it allocated. A whole
 * process gives its peak. */
double memory_of(const survey *sweep, const sweep_row *row);
bool has_touched_bytes(const survey *sweep);

/* The finished row with the greatest value of a metric, of one solver or, for NULL, of any. NULL if
 * none has a value. */
const sweep_row *row_with_most(const survey *sweep, const char *solver, const char *metric_name);

/* A recursive solver's call stack per level of depth; NaN for any other, or where no search was
 * deep enough to tell. */
double bytes_per_call(const survey *sweep, const char *solver);

#endif
