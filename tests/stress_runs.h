/* What the tests of stress share. */
#ifndef TESTS_STRESS_RUNS_H
#define TESTS_STRESS_RUNS_H

#include "tests/runs.h"

#define STRESS "mazebench stress --no-charts --timeout 60 --mazes 2 "
#define SMALL STRESS "--stack 64K --sizes 9 "
#define PLUGIN(habit) "--plugin \"$PLUGINS/recursion_" #habit ".so\" --solver " #habit " "

/* These functions return rows of the first solver, under the smallest limit. */
static inline safety_row safety_of(const char *folder) {
    run_record *record = load_record(folder, NULL);
    safety_row row = record->stress.solvers.items->results.items->safety;
    return row;
}

static inline limit_row limit_of(const char *folder) {
    run_record *record = load_record(folder, NULL);
    limit_row row = *record->stress.solvers.items->results.items->builds.items;
    return row;
}

#endif
