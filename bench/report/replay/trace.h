/* The events of a search as lines of text. docs/replay.md gives the format. */
#ifndef BENCH_REPORT_REPLAY_TRACE_H
#define BENCH_REPORT_REPLAY_TRACE_H

#include "bench/results/recording.h"

#include <stdio.h>



void write_trace(FILE *stream, const recording *events);

#endif
