/* Moving AI scenario files: a list of queries on one map. */
#ifndef BENCH_RUNS_SCENARIO_SCENARIO_FILE_H
#define BENCH_RUNS_SCENARIO_SCENARIO_FILE_H

#include "bench/support/support.h"
#include "src/formats/text.h"

typedef struct {
    uint32_t bucket;
    uint32_t map_rows, map_cols;
    uint32_t start_row, start_col, goal_row, goal_col;
    double length;        /* the file's own answer, which allows diagonal moves */
    const char *map_name; /* interned */
} query;

/* The caller frees its items, after a failure too. */
typedef ARRAY_OF(query) scenario;

mb_status parse_scenario(const void *bytes, size_t size, scenario *out, mb_error *error);

/* The first query that names a map other than this file, whatever its folder and extension; or
 * NULL. `count` is how many do. */
const query *find_other_map(const scenario *file, const char *map_path, size_t *count);

#endif
