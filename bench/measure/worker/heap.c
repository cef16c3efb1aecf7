/* Counting a solver's heap, by replacing malloc and its relatives throughout the program. */
#include "bench/measure/worker/worker.h"

#include "bench/measure/worker/process.h"
#include "bench/support/sanitizer.h"

#include <dlfcn.h>
#include <errno.h>
#include <gnu/lib-names.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

/* glibc gives a block of 128 KiB or more its own mapping, and unmaps the block when it is freed. */
#define LARGE_BLOCK_BYTES (100 << 10)

static heap_count *counting;
static volatile bool *failure_flag;
static size_t (*usable_size)(void *block);

void heap_count_into(heap_count *count) {
    /* Look up glibc's own function. A preloaded allocator's version would not know our blocks. */
    if (!usable_size)
        *(void **)&usable_size = dlsym(dlopen(LIBC_SO, RTLD_NOW), "malloc_usable_size");
    if (count && count->before_release)
        mallopt(M_TRIM_THRESHOLD, -1); /* Small blocks then never return to the system. */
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
    return counting ? (int64_t)usable_size(block) : 0;
}

static void announce_release(int64_t bytes) {
    if (counting && counting->before_release && bytes >= LARGE_BLOCK_BYTES &&
        !has_started_threads())
        counting->before_release(counting->context);
}

static void add_bytes(int64_t change) {
    int64_t bytes = atomic_fetch_add(&counting->bytes, change) + change;
    if (bytes < 0) /* The solver freed a block that was not counted, such as one from `prepare`. */
        atomic_fetch_sub(&counting->bytes, bytes);
    int64_t peak = counting->peak_bytes;
    while (bytes > peak && !atomic_compare_exchange_weak(&counting->peak_bytes, &peak, bytes))
        continue;
}

static void *record(void *block, int64_t replaced_bytes) {
    if (!block && failure_flag)
        *failure_flag = true;
    if (block && counting) {
        counting->allocations++;
        add_bytes(counted_size(block) - replaced_bytes);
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
    if (counting && counting->before_free)
        counting->before_free(block);
    if (counting) {
        announce_release(counted_size(block));
        add_bytes(-counted_size(block));
    }
    __libc_free(block);
}

EXPORTED void *realloc(void *block, size_t size) {
    if (block && size == 0) {
        free(block);
        return NULL;
    }
    int64_t replaced_bytes = counted_size(block);
    if ((int64_t)size < replaced_bytes)
        announce_release(replaced_bytes);
    return record(__libc_realloc(block, size), replaced_bytes);
}

EXPORTED void *memalign(size_t alignment, size_t size) {
    return record(__libc_memalign(alignment, size), 0);
}

EXPORTED void *aligned_alloc(size_t alignment, size_t size) {
    return memalign(alignment, size);
}

EXPORTED void *valloc(size_t size) {
    return memalign((size_t)getpagesize(), size);
}

EXPORTED void *pvalloc(size_t size) {
    size_t page = (size_t)getpagesize();
    return memalign(page, (size + page - 1) / page * page);
}

EXPORTED int posix_memalign(void **block, size_t alignment, size_t size) {
    if (alignment < sizeof(void *) || (alignment & (alignment - 1)))
        return EINVAL;
    void *allocated = memalign(alignment, size);
    if (allocated)
        *block = allocated;
    return allocated ? 0 : ENOMEM;
}

/* munmap is replaced too, because a solver may map its own memory. */
EXPORTED int munmap(void *start, size_t size) {
    announce_release(INT64_MAX);
    return (int)syscall(SYS_munmap, start, size);
}
#endif
