/* The stages of find_largest_size: double, bisect, and then widen the range until its ends are
 * steady. */
#include "bench/measure/limit/size_bisection.h"

#include "bench/measure/limit/bracket.h"

enum {
    FIRST_SIZE = 512,
    CONFIRMATIONS = 16,
    MOST_STRIDE_DIVISOR = 6,
    COSTLY_SIZE = 1 << 20, /* above this size, a run may take a second */
    COSTLY_CONFIRMATIONS = 3
};

typedef struct {
    const size_test *test;
    size_range found;
    uint64_t least_overflow;
} size_bisection;

static test_outcome try_size(size_bisection *search, uint64_t size) {
    size_range *found = &search->found;
    test_outcome result = search->test->try_size(search->test->context, size);
    if (result == TEST_FAILS) {
        found->failed = true;
    } else if (result != TEST_OVERFLOWS) {
        found->high = size > found->high ? size : found->high;
    } else if (!found->overflowed || size < search->least_overflow) {
        found->overflowed = true;
        search->least_overflow = size;
    }
    return result;
}

static void double_until_overflow(size_bisection *search) {
    uint64_t most = search->test->most;
    for (uint64_t size = FIRST_SIZE; search->found.high < most; size *= 2)
        if (try_size(search, size < most ? size : most) != TEST_FINISHES)
            return;
}

static void bisect(size_bisection *search) {
    uint64_t below = search->found.high > 0 ? search->found.high : search->test->least - 1;
    bracket range = bracket_to_halve(below, search->least_overflow);
    while (bracket_is_open(&range) && !search->found.failed)
        bracket_narrow(&range, try_size(search, range.next) == TEST_OVERFLOWS);
}

/* Returns whether several runs in a row all overflow or, if `overflows` is false, none does. */
static bool is_repeated(size_bisection *search, uint64_t size, bool overflows) {
    int runs = size < COSTLY_SIZE ? CONFIRMATIONS : COSTLY_CONFIRMATIONS;
    for (int run = 0; run < runs && !search->found.failed; run++)
        if ((try_size(search, size) == TEST_OVERFLOWS) != overflows)
            return false;
    return true;
}

/* The next two functions each move one end of the range outwards, twice as far each time, until
 * repeated runs agree. */

static void find_low_end(size_bisection *search) {
    uint64_t least = search->test->least;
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

static void find_high_end(size_bisection *search) {
    for (uint64_t stride = 1; search->found.high + stride <= search->test->most; stride *= 2) {
        uint64_t size = search->found.high + stride;
        if (size < search->test->least || is_repeated(search, size, true))
            return;
    }
}

size_range find_largest_size(const size_test *test) {
    size_bisection search = {.test = test};
    double_until_overflow(&search);
    if (search.found.overflowed)
        bisect(&search);
    if (!search.found.overflowed || test->is_steady) {
        search.found.low = search.found.high;
        return search.found;
    }
    find_high_end(&search);
    find_low_end(&search);
    return search.found;
}
