/* The page that replays searches: one file, made of those in page/ and the searches' events. */
#ifndef BENCH_REPORT_REPLAY_REPLAY_H
#define BENCH_REPORT_REPLAY_REPLAY_H

#include "bench/measure/measure.h"
#include "bench/report/replay/recording.h"

#include <stdio.h>

enum {
    MAX_REPLAY_STEPS = 2000000, /* for each solver */
    MAX_REPLAY_SIDE = 2048
};

/* What depth costs a solver, measured on corridors. NaN where it was not measured. */
typedef struct {
    double frame_bytes;   /* of call stack per level, if that grows at all */
    double entry_bytes;   /* of other memory per level */
    double deepest_level; /* that fits in the stack, if the search overflowed it */
} depth_cost;

typedef struct {
    const bench_solver *solver;
    const reading *result;
    const recording *events;
    depth_cost cost;
} replayed_search;

typedef struct {
    const char *title;
    const mb_maze *maze;
    size_t stack_bytes;
    bool shows_gauge; /* even if no search overflows */
    const replayed_search *searches;
    size_t count;
} replay;

bool write_replay(FILE *stream, const replay *shown, mb_error *error);

#endif
