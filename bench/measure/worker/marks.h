/* Turning the marks and calls of a watched search into steps and depths.
 *
 * A write that changes a tile is a step, unless it takes back the newest mark that still stands.
 * Under recursion, a step ends those that were made at its call depth or deeper. The depth is the
 * number of marks that stand. */
#ifndef BENCH_MEASURE_WORKER_MARKS_H
#define BENCH_MEASURE_WORKER_MARKS_H

#include "bench/measure/worker/observer.h"

/* Makes room for a search of any maze whose padded grid has at most this many tiles. */
void make_room_for_marks(size_t grid_size);

/* Starts a search, whose steps go to problem->trace. `findings` is up to date at every step, and
 * `watching` is told of the marks that are taken back. */
void begin_marks(const mb_problem *problem, search_style style, watch_findings *findings,
                 observation *watching);

/* `function` is any address that is the same for all calls of one function. */
void note_call(uintptr_t function);
void note_return(void);

/* Notes a write to a tile of the watched grid, even one that leaves its value as it was. */
void note_write(mb_tile tile, int64_t old_value, int64_t value);

/* Leaves the trace at the depth with which the search ended. */
void end_marks(bool found_path);

#endif
