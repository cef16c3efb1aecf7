/* The largest size that a solver finishes, where it may overflow at a size in one run and not in
 * the next: the kernel starts a stack at a random place, and a runtime swaps frames for smaller
 * ones as it compiles. */
#ifndef BENCH_MEASURE_LIMIT_MOVING_LIMIT_H
#define BENCH_MEASURE_LIMIT_MOVING_LIMIT_H

#include "bench/support/support.h"

typedef enum {
    PROBE_FINISHES,
    PROBE_FINISHES_SLOWLY, /* so that twice the size is not worth the wait */
    PROBE_OVERFLOWS,
    PROBE_FAILS /* in some other way, which ends the search */
} probe_result;

typedef struct {
    probe_result (*try_size)(void *context, uint64_t size);
    void *context;
    uint64_t least, most; /* the sizes that may be tried */
    bool is_steady;       /* one run of a size speaks for all */
} size_trier;

typedef struct {
    bool failed, overflowed;
    /* `low` finished every one of several times, and nothing shorter overflowed. `high` is the most
     * that ever finished. If nothing overflowed, both are as far as the search went. */
    uint64_t low, high;
} size_range;

size_range find_moving_limit(const size_trier *trier);

#endif
