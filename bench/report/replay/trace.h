/* The events of a search as lines of text. docs/replay.md gives the format. */
#ifndef BENCH_REPORT_REPLAY_TRACE_H
#define BENCH_REPORT_REPLAY_TRACE_H

#include "bench/report/replay/recording.h"

#include <stdio.h>

enum {
    MAX_TRACE_STEPS = 20000000
};

void write_trace(FILE *stream, const recording *events);

#endif
