/* The search for the least size that overflows, when each try is costly and there is a good guess.
 * The search strides away from the guess, twice as far each time, and bisects once it has crossed
 * that size. */
#ifndef BENCH_MEASURE_LIMIT_BRACKET_H
#define BENCH_MEASURE_LIMIT_BRACKET_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t below; /* does not overflow */
    uint64_t above; /* overflows, or is past the largest size to try */
    uint64_t next;  /* the size to try */
    uint64_t stride;
} bracket;

/* Starts a search at `guess`, or from the bottom if the guess is NaN. */
static inline bracket bracket_between(uint64_t below, uint64_t above, double guess) {
    double inside = fmin(fmax(guess, (double)below + 1), (double)above - 1);
    return (bracket){.below = below, .above = above, .next = (uint64_t)inside, .stride = 1};
}

/* Starts a plain bisection, which needs no guess. */
static inline bracket bracket_to_halve(uint64_t below, uint64_t above) {
    return (bracket){.below = below, .above = above, .next = (below + above) / 2, .stride = above};
}

/* Returns whether a size that has not been tried still lies between the two bounds. */
static inline bool bracket_is_open(const bracket *range) {
    return range->below + 1 < range->above;
}

/* Records the result at the size `next`, and chooses the size to try after it. */
static inline void bracket_narrow(bracket *range, bool overflowed) {
    if (overflowed)
        range->above = range->next;
    else
        range->below = range->next;
    uint64_t half = (range->above - range->below) / 2;
    range->stride = 2 * range->stride < half ? 2 * range->stride : half;
    range->next = overflowed ? range->above - range->stride : range->below + range->stride;
}

#endif
