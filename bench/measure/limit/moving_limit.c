#include "bench/measure/limit/moving_limit.h"

enum {
    FIRST_DEPTH = 512,
    CONFIRMATIONS = 16,
    COSTLY_DEPTH = 1 << 20, /* past it, a run may take a second */
    COSTLY_CONFIRMATIONS = 3
};

typedef struct {
    const depth_trier *trier;
    depth_range found;
    uint64_t least_overflow;
} limit_search;

static depth_result try_depth(limit_search *search, uint64_t depth) {
    depth_range *found = &search->found;
    depth_result result = search->trier->try_depth(search->trier->context, depth);
    if (result == DEPTH_FAILS) {
        found->failed = true;
    } else if (result != DEPTH_OVERFLOWS) {
        found->high = depth > found->high ? depth : found->high;
    } else if (!found->overflowed || depth < search->least_overflow) {
        found->overflowed = true;
        search->least_overflow = depth;
    }
    return result;
}

static void double_until_overflow(limit_search *search) {
    uint64_t most = search->trier->most;
    for (uint64_t depth = FIRST_DEPTH; search->found.high < most; depth *= 2)
        if (try_depth(search, depth < most ? depth : most) != DEPTH_FINISHES)
            return;
}

static void bisect(limit_search *search) {
    while (!search->found.failed) {
        uint64_t middle = (search->found.high + search->least_overflow) / 2;
        if (middle <= search->found.high || middle < search->trier->least)
            return;
        try_depth(search, middle);
    }
}

/* Whether several runs in a row all overflow, or all finish. */
static bool is_steady(limit_search *search, uint64_t depth, bool overflows) {
    int runs = depth < COSTLY_DEPTH ? CONFIRMATIONS : COSTLY_CONFIRMATIONS;
    for (int run = 0; run < runs && !search->found.failed; run++)
        if ((try_depth(search, depth) == DEPTH_OVERFLOWS) != overflows)
            return false;
    return true;
}

/* Each end strides outwards, twice as far each time, until the outcome is steady. */

static void find_low_end(limit_search *search) {
    for (uint64_t stride = 1; search->least_overflow >= search->trier->least + stride;
         stride *= 2) {
        uint64_t depth = search->least_overflow - stride;
        if (is_steady(search, depth, false)) {
            search->found.low = depth;
            return;
        }
    }
}

static void find_high_end(limit_search *search) {
    for (uint64_t stride = 1; search->found.high + stride <= search->trier->most; stride *= 2) {
        uint64_t depth = search->found.high + stride;
        if (depth < search->trier->least || is_steady(search, depth, true))
            return;
    }
}

depth_range find_moving_limit(const depth_trier *trier) {
    limit_search search = {.trier = trier};
    double_until_overflow(&search);
    if (!search.found.overflowed) {
        search.found.low = search.found.high;
        return search.found;
    }
    bisect(&search);
    find_high_end(&search);
    find_low_end(&search);
    return search.found;
}
