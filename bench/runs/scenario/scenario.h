/* These functions solve each query of a Moving AI scenario, and verify every answer. */
#ifndef BENCH_RUNS_SCENARIO_SCENARIO_H
#define BENCH_RUNS_SCENARIO_SCENARIO_H

#include "bench/measure/trial.h"
#include "bench/support/support.h"
#include "src/formats/text.h"
#include <mazebench/solve.h>

/* A scenario is a list of queries on one map, and scenario_file.c reads it. */

typedef struct {
    uint32_t bucket;
    uint32_t map_rows, map_cols;
    uint32_t start_row, start_col, goal_row, goal_col;
    double length;        /* the file's own answer, which allows diagonal moves */
    const char *map_name; /* interned */
    size_t number;        /* in the file, from 1 */
} query;

typedef ARRAY_OF(query) scenario;

/* On success, the caller frees `out->items`. */
mb_status parse_scenario(const void *bytes, size_t size, scenario *out, mb_error *error);

/* Returns whether a query names this map, ignoring the folder and the extension. */
bool is_for_map(const query *asked, const char *map_path);

bool has_size_of(const query *asked, const mb_maze *map);

/* Fails unless the query is for a map of this size, and its start and goal are open tiles. */
mb_status check_query(const mb_maze *map, const query *asked, mb_error *error);

/* These are for a query that has passed check_query. */
static inline mb_tile start_of(const mb_maze *map, const query *asked) {
    return mb_tile_at(map, asked->start_row, asked->start_col);
}

static inline mb_tile goal_of(const mb_maze *map, const query *asked) {
    return mb_tile_at(map, asked->goal_row, asked->goal_col);
}

/* scenario.c solves the queries. */

typedef struct {
    const query *asked;
    bool fits_map; /* if not, the query was not solved and has no status */
    bool is_on_water;
    reading solved; /* `why` also says why a query does not fit */
} query_result;

typedef struct {
    const mb_maze *map;
    const mb_maze *water; /* its walls are the map's water; NULL if there is none */
    const bench_solver *solver;
    const char *order;
    solve_limits limits;
    bool answer_only; /* no counters, and only the path is verified */

    /* This is called for each query in order, from any thread but never from two at once. It must
     * not throw. The result is valid only during the call. */
    void (*report)(const query_result *result, void *context);
    void *context;
} scenario_plan;

/* Solves each query, and verifies the answer against `lengths`, which comes from find_lengths. */
void run_scenario(const scenario_plan *plan, const scenario *file, const int64_t *lengths);

/* lengths.c: Returns the shortest length for each query, or MB_UNREACHABLE if the query has no path
 * or does not fit the map. The caller frees the list. */
int64_t *find_lengths(const mb_maze *map, const scenario *file);

#endif
