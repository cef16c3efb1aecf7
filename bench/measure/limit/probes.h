/* Probes: mazes that are one corridor from the start to the goal, so that the depth is known.
 *
 * One is not enough. A compiler may turn the call for one direction into a jump, or fold several
 * levels into a frame along one route only. So they run each way, straight and by stairs. */
#ifndef BENCH_MEASURE_LIMIT_PROBES_H
#define BENCH_MEASURE_LIMIT_PROBES_H

#include "bench/measure/mazes.h"

enum {
    PROBE_COUNT = 8,
    LONGEST_PROBE = 1 << 28 /* its grid must stay within MB_MAX_TILES */
};

typedef struct {
    const char *name;
    const char *moves; /* repeated for as long as the corridor is */
} probe;

extern const probe probes[PROBE_COUNT];

/* The caller frees the maze, unless this fails. */
bool make_probe(const probe *shape, uint64_t tiles, known_maze *out, mb_error *error);

#endif
