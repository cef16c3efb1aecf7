/* Sweeps that are made up, so that the truth is known exactly and nothing depends on the machine.
 * There is one at a time, and it is saved in the folder `run`. */
#ifndef TESTS_MADE_UP_RUN_H
#define TESTS_MADE_UP_RUN_H

#include "tests/runs.h"

/* The first folder on the PATH has mazebench, and no gnuplot. */
#define WITHOUT_CHARTS "PATH=${PATH%%%%:*} "
#define CYCLIC "backtracker:loops=0.1"
#define TURNED "backtracker:loops=0.1:turned=1"

extern table made_up_summary, made_up_runs;

/* Forgets the last one. */
void begin_run(void);

/* Each adds a row to the summary. A name with a slash is a file's. */
sweep_row *add_status(const char *maze, double side, const char *solver, run_status status);
/* The baseline takes half as many steps as there are tiles, at 10 ns each. A first solve doubles
 * each other ratio, and intervals reach 5% either way. */
metrics *add_ratio(const char *maze, double side, const char *solver, double ratio);

/* Gives the summary's last row a ratio to its twin, warm and first. */
void add_twin(const char *twin, double warm, double first);
/* Adds a row to runs.csv, as a copy of the summary's last. */
sweep_row *add_maze(int seed);

/* `fields` are any more for environment.json, each after a comma. The solvers are recorded in the
 * order of their first rows. */
void save_run(const char *fields);

/* stack, recursive, relax and bfs on three families and sizes, saved. */
void make_classic_run(void);

/* All that `report --table` prints, with each run of white space as one space. The options may
 * ask for --brief instead. */
const char *told(const char *options);

#endif
