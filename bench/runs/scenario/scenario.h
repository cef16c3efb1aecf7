/* Solving each query of a scenario, with every answer verified. */
#ifndef BENCH_RUNS_SCENARIO_SCENARIO_H
#define BENCH_RUNS_SCENARIO_SCENARIO_H

#include "bench/measure/trial.h"
#include "bench/runs/scenario/scenario_file.h"

typedef struct {
    const query *asked;
    bool is_posed; /* if not, the query does not fit the map, and has no status */
    bool is_on_water;
    reading solved; /* `why` also says why a query was not posed */
} query_result;

typedef struct {
    const mb_maze *map;
    const mb_maze *water; /* its walls are the map's water; NULL if there is none */
    const bench_solver *solver;
    const char *order;
    solve_limits limits;
    bool answer_only; /* no counters, and only the path is verified */

    /* Called for each query in turn. The result lasts until it returns. */
    void (*report)(const query_result *result, void *context);
    void *context;
} scenario_plan;

bool run_scenario(const scenario_plan *plan, const scenario *file, mb_error *error);

#endif
