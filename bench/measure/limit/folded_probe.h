/* Probes for whole programs: a corridor that is folded into a walled square.
 *
 * A program may have arrays of a fixed size, or count on a border. A straight corridor of 100,000
 * tiles would break it where a square of side 450 does not. */
#ifndef BENCH_MEASURE_LIMIT_FOLDED_PROBE_H
#define BENCH_MEASURE_LIMIT_FOLDED_PROBE_H

#include "bench/measure/mazes.h"

/* Between them they run each way, so no tail call hides the cost of a level in both. */
typedef enum {
    FOLD_ROWS,
    FOLD_COLUMNS,
    FOLD_COUNT
} fold;

enum {
    SHORTEST_FOLDED_PROBE = 2
};

const char *fold_name(fold shape);

/* The corridor has that many tiles, from the generators' start. With `ends_at_goal` its last tile
 * is the goal. Without, the goal is the generators' own, and out of reach. The caller frees the
 * maze, unless this fails. */
bool make_folded_probe(fold shape, uint64_t tiles, bool ends_at_goal, known_maze *out,
                       mb_error *error);

#endif
