/* The shortest length between two tiles, for many pairs on one map.
 *
 * It gives what mb_shortest_length gives, several times as fast, and like it shares no code with
 * the solvers that it checks. */
#ifndef BENCH_RUNS_SCENARIO_DISTANCE_H
#define BENCH_RUNS_SCENARIO_DISTANCE_H

#include <mazebench/solve.h>
#include <stdbool.h>

typedef struct {
    const mb_maze *map;
    uint8_t *is_free; /* 1 for each open tile; a search clears those it meets, and restores them */
    mb_tile *queue;
} distance_finder;

/* Call distance_finder_free afterwards, even after a failure. */
bool distance_finder_create(const mb_maze *map, distance_finder *finder, mb_error *error);
void distance_finder_free(distance_finder *finder);

/* Both tiles are open. Returns MB_UNREACHABLE if there is no path. */
int64_t find_distance(const distance_finder *finder, mb_tile start, mb_tile goal);

#endif
