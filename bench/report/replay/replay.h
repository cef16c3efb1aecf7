/* The page that replays searches: one file, made of those in page/ and the searches' events. */
#ifndef BENCH_REPORT_REPLAY_REPLAY_H
#define BENCH_REPORT_REPLAY_REPLAY_H

#include "bench/measure/measure.h"
#include "bench/results/recording.h"

#include <stdio.h>

enum {
    MAX_REPLAY_SIDE = 2048
};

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

/* trace.c: the events of a search as lines of text. docs/replay.md gives the format. */
void write_trace(FILE *stream, const recording *events);

#endif
