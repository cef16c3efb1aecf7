/* Finding out whether a solver holds its tiles in a stack or a queue.
 *
 * Each order predicts which tile a pop takes, and so which tile the next step comes from. An order
 * is proved if no step contradicts it, and some step contradicts each of the others. */
#ifndef BENCH_REPORT_REPLAY_ORDER_H
#define BENCH_REPORT_REPLAY_ORDER_H

#include "bench/report/replay/recording.h"

/* The tiles that a solver holds, if it keeps to an order. */
typedef struct {
    holding_order order;
    mb_tile *tiles;
    size_t first, end;
} held_tiles;

/* With room for all steps of a recording. */
held_tiles held_create(const recording *events, holding_order order);
void held_push(held_tiles *held, mb_tile tile);
/* MB_NO_TILE under ORDER_UNKNOWN. */
mb_tile held_pop(held_tiles *held);
void held_free(held_tiles *held);

/* Sets `order`, or `why_no_order`. A small or simple maze can make a heap look like a queue, so the
 * order must also fit `control`, the same solver's search of a maze with many choices. */
void prove_order(recording *events, const recording *control);

#endif
