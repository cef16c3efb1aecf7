/* The child's half of a trial. */
#ifndef BENCH_MEASURE_WORKER_H
#define BENCH_MEASURE_WORKER_H

#include "bench/measure/guarded_stack.h"
#include "bench/measure/trial.h"

/* Memory that both halves see. The moves of all paths follow the readings. */
typedef struct {
    volatile bool overflowed, allocation_failed;
    volatile size_t completed; /* readings that the child has filled in */
    double calibration_ns;
    reading readings[];
} mailbox;

typedef struct {
    const trial *plan;
    guarded_stack stack;
    mailbox *mail;
    char *moves;
} work_order;

/* A longer path must repeat a tile, so this much of it shows its first fault. */
static inline size_t most_moves(const mb_maze *maze) {
    return (size_t)maze->rows * maze->cols;
}

void work_through(void *order);

#endif
