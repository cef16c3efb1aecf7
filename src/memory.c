/* Allocates large blocks on huge pages. */
#include "src/memory.h"

#include <sys/mman.h>

#define HUGE_PAGE ((size_t)2 << 20)

void *allocate_large(size_t size) {
    /* Rounding a smaller block up to whole huge pages could waste a large share of it. */
    if (size < 4 * HUGE_PAGE)
        return malloc(size);
    size_t rounded_size = (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
    void *block = aligned_alloc(HUGE_PAGE, rounded_size);
    if (block) /* only a hint: where the kernel declines, small pages do the same job */
        madvise(block, rounded_size, MADV_HUGEPAGE);
    return block;
}
