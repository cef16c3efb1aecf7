/* Allocates large blocks on huge pages. */
#include "src/memory.h"

#include <sys/mman.h>

#define HUGE_PAGE ((size_t)2 << 20)

void *allocate_large(size_t size) {
    if (size < 4 * HUGE_PAGE)
        return malloc(size);
    size_t whole_pages = (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
    void *block = aligned_alloc(HUGE_PAGE, whole_pages);
    if (block) /* only a hint: where the kernel declines, small pages do the same job */
        madvise(block, whole_pages, MADV_HUGEPAGE);
    return block;
}
