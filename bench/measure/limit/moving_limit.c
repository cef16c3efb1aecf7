#include "bench/measure/limit/limit_search.h"

#include "bench/measure/limit/bracket.h"

enum {
    FIRST_SIZE = 512,
    CONFIRMATIONS = 16,
    MOST_STRIDE_DIVISOR = 6,
    COSTLY_SIZE = 1 << 20, /* past it, a run may take a second */
    COSTLY_CONFIRMATIONS = 3
};

typedef struct {
    const size_trier *trier;
    size_range found;
    uint64_t least_overflow;
} moving_limit_search;

static probe_result try_size(moving_limit_search *search, uint64_t size) {
    size_range *found = &search->found;
    probe_result result = search->trier->try_size(search->trier->context, size);
    if (result == PROBE_FAILS) {
        found->failed = true;
    } else if (result != PROBE_OVERFLOWS) {
        found->high = size > found->high ? size : found->high;
    } else if (!found->overflowed || size < search->least_overflow) {
        found->overflowed = true;
        search->least_overflow = size;
    }
    return result;
}

static void double_until_overflow(moving_limit_search *search) {
    uint64_t most = search->trier->most;
    for (uint64_t size = FIRST_SIZE; search->found.high < most; size *= 2)
        if (try_size(search, size < most ? size : most) != PROBE_FINISHES)
            return;
}

static void bisect(moving_limit_search *search) {
    uint64_t below = search->found.high > 0 ? search->found.high : search->trier->least - 1;
    bracket range = bracket_to_halve(below, search->least_overflow);
    while (bracket_is_open(&range) && !search->found.failed)
        bracket_narrow(&range, try_size(search, range.next) == PROBE_OVERFLOWS);
}

/* Whether several runs in a row all overflow, or all finish. */
static bool is_repeated(moving_limit_search *search, uint64_t size, bool overflows) {
    int runs = size < COSTLY_SIZE ? CONFIRMATIONS : COSTLY_CONFIRMATIONS;
    for (int run = 0; run < runs && !search->found.failed; run++)
        if ((try_size(search, size) == PROBE_OVERFLOWS) != overflows)
            return false;
    return true;
}

/* Each end strides outwards, twice as far each time, until the outcome is steady. */

static void find_low_end(moving_limit_search *search) {
    uint64_t least = search->trier->least;
    for (uint64_t stride = 1; search->least_overflow > least && !search->found.failed;
         stride *= 2) {
        /* A long stride would leap from a wide range to far below it, or past the least size. */
        uint64_t longest_stride = (search->least_overflow - least) / MOST_STRIDE_DIVISOR + 1;
        if (stride > longest_stride)
            stride = longest_stride;
        uint64_t size = search->least_overflow - stride;
        if (is_repeated(search, size, false)) {
            search->found.low = size;
            return;
        }
    }
}

static void find_high_end(moving_limit_search *search) {
    for (uint64_t stride = 1; search->found.high + stride <= search->trier->most; stride *= 2) {
        uint64_t size = search->found.high + stride;
        if (size < search->trier->least || is_repeated(search, size, true))
            return;
    }
}

size_range find_moving_limit(const size_trier *trier) {
    moving_limit_search search = {.trier = trier};
    double_until_overflow(&search);
    if (search.found.overflowed)
        bisect(&search);
    if (!search.found.overflowed || trier->is_steady) {
        search.found.low = search.found.high;
        return search.found;
    }
    find_high_end(&search);
    find_low_end(&search);
    return search.found;
}
