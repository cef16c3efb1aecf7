/* PCG32 (XSH RR 64/32), written from Melissa O'Neill's definition.
 *
 * Every maze depends on each bit that these functions return: they can never change. */
#ifndef SRC_PCG32_H
#define SRC_PCG32_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state, increment;
} pcg32;

static inline uint32_t pcg32_next(pcg32 *rng) {
    uint64_t old = rng->state;
    rng->state = old * UINT64_C(6364136223846793005) + rng->increment;
    uint32_t mixed = (uint32_t)(((old >> 18) ^ old) >> 27);
    uint32_t rotation = (uint32_t)(old >> 59);
    return (mixed >> rotation) | (mixed << (-rotation & 31));
}

static inline pcg32 pcg32_seeded(uint64_t seed, uint64_t stream) {
    pcg32 rng = {.state = 0, .increment = stream << 1 | 1};
    pcg32_next(&rng);
    rng.state += seed;
    pcg32_next(&rng);
    return rng;
}

/* Returns a draw that pcg32_take can split into choices with `outcomes` combinations in all, each
 * equally likely. The few draws that would favour some outcomes are rejected (Lemire's method). */
static inline uint32_t pcg32_fair(pcg32 *rng, uint32_t outcomes) {
    uint32_t draw = pcg32_next(rng);
    /* In 32 bits, -outcomes % outcomes is 2^32 modulo outcomes: the number of draws to reject. The
     * first test nearly always spares that division. */
    while (__builtin_expect(draw * outcomes < outcomes, 0) &&
           draw * outcomes < -outcomes % outcomes)
        draw = pcg32_next(rng);
    return draw;
}

/* Takes a choice below `bound` from a draw, and leaves the rest for the next choice. */
static inline uint32_t pcg32_take(uint32_t *draw, uint32_t bound) {
    uint64_t product = (uint64_t)*draw * bound;
    *draw = (uint32_t)product;
    return (uint32_t)(product >> 32);
}

/* Returns a uniform random number from 0 to bound - 1. */
static inline uint32_t pcg32_below(pcg32 *rng, uint32_t bound) {
    uint32_t draw = pcg32_fair(rng, bound);
    return pcg32_take(&draw, bound);
}

/* Converts a probability to the number of 32-bit draws that count as a hit. Scaling by 2^32 is
 * exact. */
static inline uint64_t pcg32_odds(double probability) {
    return (uint64_t)(probability * 4294967296.0);
}

static inline bool pcg32_chance(pcg32 *rng, uint64_t odds) {
    return pcg32_next(rng) < odds;
}

#endif
