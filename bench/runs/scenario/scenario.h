/* Solving each query of a scenario, with every answer verified. */
#ifndef BENCH_RUNS_SCENARIO_SCENARIO_H
#define BENCH_RUNS_SCENARIO_SCENARIO_H

#include "bench/measure/trial.h"
#include "bench/support/support.h"
#include "src/formats/text.h"
#include <mazebench/solve.h>

/* scenario_file.c: a Moving AI scenario is a list of queries on one map. */

typedef struct {
    uint32_t bucket;
    uint32_t map_rows, map_cols;
    uint32_t start_row, start_col, goal_row, goal_col;
    double length;        /* the file's own answer, which allows diagonal moves */
    const char *map_name; /* interned */
    size_t number;        /* in the file, from 1 */
} query;

typedef ARRAY_OF(query) scenario;

mb_status parse_scenario(const void *bytes, size_t size, scenario *out, mb_error *error);

/* Whether a query names this map, whatever its folder and extension. */
bool is_for_map(const query *asked, const char *map_path);

/* scenario.c */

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

/* The shortest length for each query; MB_UNREACHABLE too where it does not fit the map. The caller
 * frees the list. */
int64_t *find_lengths(const mb_maze *map, const scenario *file);

/* `lengths` is from find_lengths, and answers are held to it. */
void run_scenario(const scenario_plan *plan, const scenario *file, const int64_t *lengths);

/* distance.c: the shortest length between two tiles, for many pairs on one map.
 *
 * It gives what mb_shortest_length gives, several times as fast, and like it shares no code with
 * the solvers that it checks. */

typedef struct {
    const mb_maze *map;
    uint8_t *is_free; /* 1 for each open tile; a search clears those it meets, and restores them */
    mb_tile *queue;
} distance_finder;

distance_finder distance_finder_create(const mb_maze *map);
void distance_finder_free(distance_finder *finder);

/* Both tiles are open. Returns MB_UNREACHABLE if there is no path. */
int64_t find_distance(const distance_finder *finder, mb_tile start, mb_tile goal);

#endif
