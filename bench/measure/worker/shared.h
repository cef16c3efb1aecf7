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

/* In a worker: the block with that id, at an address of its own. NULL on failure. */
void *shared_attach(int id);

/* The size of the block with that id; 0 if there is none. */
size_t shared_size(int id);

/* Why a mapping failed: the limit that stands in the way, if there is one. Call it at once. */
const char *mapping_failure(void);

#endif
