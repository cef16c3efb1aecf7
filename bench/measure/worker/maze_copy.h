/* A worker's own copy of a maze. Textbook solvers mark the tiles that they visit in the maze
 * itself, so the copy is made clean again before every solve, for all solvers alike. */
#ifndef BENCH_MEASURE_WORKER_MAZE_COPY_H
#define BENCH_MEASURE_WORKER_MAZE_COPY_H

#include "bench/measure/worker/mailbox.h"

typedef struct {
    mb_maze maze;
    const uint8_t *clean_tiles; /* these two are in the mailbox */
    const mb_tile *clean_goals;
} maze_copy;

/* Makes room for a maze of the mailbox; restore_maze fills it. Returns false if memory is lacking.
 */
bool copy_maze(mailbox *mail, size_t index, maze_copy *copy);

/* With `lean`, the mailbox's pages do not stay resident, so they add nothing to peak memory. */
void restore_maze(const maze_copy *copy, bool lean);

bool is_clean(const maze_copy *copy);

#endif
