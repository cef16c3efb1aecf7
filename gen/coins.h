/* Makes many small choices from one draw, which is one 32-bit random number. Each bit of a draw is
 * a fair coin, and a set bit is heads. */
#ifndef GEN_COINS_H
#define GEN_COINS_H

#include "src/pcg32.h"

enum {
    BITS_PER_DRAW = 32
};

/* Tosses `wanted` coins, or as many as a draw holds. They are the low bits of the result. */
static inline uint32_t toss_coins(pcg32 *rng, uint32_t wanted) {
    uint32_t mask = wanted < BITS_PER_DRAW ? (1U << wanted) - 1 : UINT32_MAX;
    return pcg32_next(rng) & mask;
}

/* Clears the lowest set bit of `heads`, which must not be 0, and returns that bit's index. Looping
 * over the heads alone avoids a branch on each coin, which would be mispredicted half the time. */
static inline uint32_t take_first_head(uint32_t *heads) {
    uint32_t coin = __builtin_ctz(*heads);
    *heads &= *heads - 1;
    return coin;
}

/* The unused bits of a draw that is consumed a few bits at a time. A supply begins zeroed. */
typedef struct {
    uint32_t bits;
    unsigned values_left;
} bit_supply;

/* Returns `count` random bits. `count` must be the same in every call on a supply, and must divide
 * BITS_PER_DRAW. */
static inline unsigned random_bits(bit_supply *supply, pcg32 *rng, unsigned count) {
    if (supply->values_left == 0)
        *supply = (bit_supply){.bits = pcg32_next(rng), .values_left = BITS_PER_DRAW / count};
    unsigned value = supply->bits & ((1U << count) - 1);
    supply->bits >>= count;
    supply->values_left--;
    return value;
}

#endif
