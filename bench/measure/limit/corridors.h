/* Probes that are one corridor of an exact length, so that the depth of a search is known.
 *
 * One is not enough. A compiler may turn the call for one direction into a jump, or fold several
 * levels into a frame along one route only. So they run each way. */
#ifndef BENCH_MEASURE_LIMIT_CORRIDORS_H
#define BENCH_MEASURE_LIMIT_CORRIDORS_H

#include "bench/measure/mazes.h"

enum {
    STRAIGHT_COUNT = 8,
    FOLDED_COUNT = 2,
    SHORTEST_FOLDED = 2,
    LONGEST_CORRIDOR = 1 << 28 /* its grid must stay within MB_MAX_TILES */
};

/* A straight one, or stairs, has a grid as long as itself, and no border. A folded one lies in a
 * walled square, for a solver with arrays of a fixed size or one that counts on a border. */
typedef struct {
    const char *name;
    const char *moves; /* of a straight one: repeated for as long as it is */
    bool by_columns;   /* of a folded one */
} corridor;

extern const corridor straight_corridors[STRAIGHT_COUNT], folded_corridors[FOLDED_COUNT];

/* The goal is its last tile. A folded one starts where generated mazes do, and without
 * `ends_at_goal` has their goal too, out of reach. The caller frees the maze, unless this fails. */
bool make_corridor(const corridor *form, uint64_t tiles, bool ends_at_goal, known_maze *out,
                   mb_error *error);

/* The most tiles that can be folded into a square of that side. */
uint64_t longest_folded(uint32_t side);

#endif
