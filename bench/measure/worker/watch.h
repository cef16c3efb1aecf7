/* Watching the writes and calls of a wrapped solver; see <mazebench/wrap.h>.
 *
 * The watched build is compiled with -O0 -fsanitize=thread, so it calls a function before each
 * write and at each function's entry and exit. It is linked without ThreadSanitizer, and watch.c
 * defines those functions instead. marks.c makes steps of what they see. */
#ifndef BENCH_MEASURE_WORKER_WATCH_H
#define BENCH_MEASURE_WORKER_WATCH_H

#include "bench/measure/worker/marks.h"

#include <mazebench/wrap.h>

/* Makes room for watching any maze whose padded grid has at most this many tiles. */
void make_room_for_watching(size_t grid_size);

/* Forgets the previous grid. MB_WATCH then calls watch_row for each row of this maze. */
void expect_grid(const mb_maze *maze);
void watch_row(size_t row, const mb_watched_row *tiles);

/* Between these two calls, the calling thread's writes and calls go to marks.c. */
void start_watching(void);
void stop_watching(void);

/* Tells the watcher that a block of the heap is being freed. */
void note_free(const void *block);

/* Returns whether the search freed a watched row, after which its marks could not be seen. */
bool has_lost_grid(void);

#endif
