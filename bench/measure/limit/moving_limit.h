/* The limit of a solver whose stack cannot be read, and which may overflow at a depth in one run
 * and not in the next: the kernel starts a stack at a random place, and a runtime swaps frames for
 * smaller ones as it compiles. */
#ifndef BENCH_MEASURE_LIMIT_MOVING_LIMIT_H
#define BENCH_MEASURE_LIMIT_MOVING_LIMIT_H

#include "bench/support/support.h"

typedef enum {
    DEPTH_FINISHES,
    DEPTH_FINISHES_SLOWLY, /* so that twice the depth is not worth the wait */
    DEPTH_OVERFLOWS,
    DEPTH_FAILS /* in some other way, which ends the search */
} depth_result;

typedef struct {
    depth_result (*try_depth)(void *context, uint64_t depth);
    void *context;
    uint64_t least, most; /* the depths that may be tried */
} depth_trier;

typedef struct {
    bool failed, overflowed;
    /* `low` finished every one of several times, and nothing shorter overflowed. `high` is the most
     * that ever finished. If nothing overflowed, both are as far as the search went. */
    uint64_t low, high;
} depth_range;

depth_range find_moving_limit(const depth_trier *trier);

#endif
