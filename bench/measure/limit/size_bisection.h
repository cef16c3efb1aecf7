/* The largest size that finishes, found by doubling and then bisecting. This search knows nothing
 * of solvers or mazes: a callback tries each size, which may be the length of a corridor or the
 * side of a test maze.
 *
 * A size may overflow in one run and not in the next, because the kernel starts a stack at a random
 * place, and a runtime makes frames smaller as it compiles. Sizes near such a limit are run
 * repeatedly, and the result is a range. */
#ifndef BENCH_MEASURE_LIMIT_SIZE_BISECTION_H
#define BENCH_MEASURE_LIMIT_SIZE_BISECTION_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TEST_FINISHES,
    TEST_FINISHES_SLOWLY, /* so slowly that twice the size is not worth the wait */
    TEST_OVERFLOWS,
    TEST_FAILS /* in some other way, which ends the search */
} test_outcome;

typedef struct {
    test_outcome (*try_size)(void *context, uint64_t size);
    void *context;
    uint64_t least, most; /* the sizes that may be tried */
    bool is_steady;       /* every run of a size has the same outcome */
} size_test;

typedef struct {
    bool failed, overflowed;
    /* The size `low` finished in each of several runs, and no smaller size overflowed. `high` is
     * the largest size that ever finished. If nothing overflowed, both are the largest size
     * tried. */
    uint64_t low, high;
} size_range;

size_range find_largest_size(const size_test *test);

/* A limit that moves may move further than was observed, so the observed spread is subtracted from
 * its low end as a safety margin. A wide spread lies mostly above the usual limit, as when a
 * runtime has compiled the search early, so at least this share of the low end is kept. */
#define LEAST_KEPT_SHARE (2.0 / 3)

static inline double tiles_less_margin(double low, double high) {
    return fmax(low - (high - low), LEAST_KEPT_SHARE * low);
}

#endif
