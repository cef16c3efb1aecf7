#include "bench/measure/heap.h"

#include "bench/measure/sanitizer.h"

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>

static heap_count *counting;
static volatile bool *failure_flag;

void heap_count_into(heap_count *count) {
    counting = count;
}

void heap_report_failures(volatile bool *failed) {
    failure_flag = failed;
}

#if !SANITIZED
// NOLINTBEGIN(bugprone-reserved-identifier): glibc's names for its own allocator
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *block);
// NOLINTEND(bugprone-reserved-identifier)

#define EXPORTED __attribute__((visibility("default")))

static int64_t counted_size(void *block) {
    return counting ? (int64_t)malloc_usable_size(block) : 0;
}

static void *record(void *block, int64_t replaced_bytes) {
    if (!block && failure_flag)
        *failure_flag = true;
    if (block && counting) {
        counting->allocations++;
        counting->bytes += counted_size(block) - replaced_bytes;
        if (counting->bytes > counting->peak_bytes)
            counting->peak_bytes = counting->bytes;
    }
    return block;
}

EXPORTED void *malloc(size_t size) {
    return record(__libc_malloc(size), 0);
}

EXPORTED void *calloc(size_t count, size_t size) {
    return record(__libc_calloc(count, size), 0);
}

EXPORTED void free(void *block) {
    if (counting)
        counting->bytes -= counted_size(block);
    __libc_free(block);
}

EXPORTED void *realloc(void *block, size_t size) {
    if (block && size == 0) {
        free(block);
        return NULL;
    }
    int64_t replaced_bytes = counted_size(block);
    return record(__libc_realloc(block, size), replaced_bytes);
}

EXPORTED void *memalign(size_t alignment, size_t size) {
    return record(__libc_memalign(alignment, size), 0);
}

EXPORTED void *aligned_alloc(size_t alignment, size_t size) {
    return memalign(alignment, size);
}

EXPORTED int posix_memalign(void **block, size_t alignment, size_t size) {
    if (alignment < sizeof(void *) || (alignment & (alignment - 1)))
        return EINVAL;
    void *allocated = memalign(alignment, size);
    if (allocated)
        *block = allocated;
    return allocated ? 0 : ENOMEM;
}
#endif
