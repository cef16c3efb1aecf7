/* Memory that the harness shares with a worker. It starts zeroed, and costs only what is touched.
 *
 * It is System V memory, because a number names it in any process, and because a file in memory
 * would fall under the user's ulimit -f. */
#ifndef BENCH_MEASURE_WORKER_SHARED_H
#define BENCH_MEASURE_WORKER_SHARED_H

#include "bench/support/support.h"

typedef struct {
    int id;
    void *bytes; /* NULL: there is no block */
    size_t size;
} shared_block;

shared_block shared_create(size_t size);
void shared_free(shared_block *block);

/* Maps the block with that id into a worker, and returns its address, or NULL on failure. */
void *shared_attach(int id);

/* Returns the size of the block with that id, or 0 if there is none. */
size_t shared_size(int id);

/* Returns why a mapping failed, naming ulimit -v if that is the cause. Call this before errno
 * changes. */
const char *mapping_failure(void);

#endif
