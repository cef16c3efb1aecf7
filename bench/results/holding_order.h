/* Finding out whether a solver holds its tiles in a stack or a queue.
 *
 * Each order predicts which tile a pop takes, and so which tile the next step comes from. An order
 * is proved if no step contradicts it, and some step contradicts each of the others. */
#ifndef BENCH_RESULTS_HOLDING_ORDER_H
#define BENCH_RESULTS_HOLDING_ORDER_H

#include "bench/results/recording.h"

/* Sets `order`, or `why_no_order` and `steps_follow_pops`. A small or simple maze can make a heap
 * look like a queue, so the order must also fit `control`, the same solver's search of a maze with
 * many choices. */
void prove_order(recording *events, const recording *control);

/* The tile that each pop takes, or MB_NO_TILE where the events do not show it. The caller frees the
 * list. */
mb_tile *popped_tiles(const recording *events);

#endif
