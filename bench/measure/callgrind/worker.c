/* Putting a worker's heap and stack into a known state, and marking each solve for Callgrind. */
#include "bench/measure/callgrind/worker.h"

#include <malloc.h>
#include <stdalign.h>

#if __has_include(<valgrind/callgrind.h>)
#include <valgrind/callgrind.h>
#define HAS_CALLGRIND_HEADER true
#else
#define HAS_CALLGRIND_HEADER false
#define CALLGRIND_START_INSTRUMENTATION
#define CALLGRIND_ZERO_STATS
#define CALLGRIND_DUMP_STATS
#endif

enum {
    /* glibc keeps a few freed blocks of each small size in a cache, apart from its free lists. */
    CACHED_BLOCKS_PER_SIZE = 7,
    LARGEST_CACHED_BLOCK = 1032,
    BLOCK_SIZE_STEP = 16,
    HEAP_ALIGNMENT = 64 << 10,
    L1_WAY_BYTES = 4096 /* addresses this far apart share a set of the simulated L1 cache */
};

bool can_ask_callgrind(void) {
    return HAS_CALLGRIND_HEADER;
}

/* Allocates a block and returns its address. The block is kept until the worker exits. */
static uintptr_t use_up(size_t bytes) {
    static void *volatile block; /* Without volatile, the compiler would drop the call. */
    block = malloc(bytes);
    return (uintptr_t)block;
}

void settle_heap(void) {
    malloc_trim(0);                 /* This joins neighbouring free blocks. */
    while (mallinfo2().ordblks > 1) /* The top of the heap always counts as a free block. */
        use_up(1);
    for (size_t size = LARGEST_CACHED_BLOCK; size >= BLOCK_SIZE_STEP; size -= BLOCK_SIZE_STEP)
        for (int i = 0; i < CACHED_BLOCKS_PER_SIZE; i++)
            use_up(size);
    uintptr_t top = use_up(1);
    use_up(2 * HEAP_ALIGNMENT - top % HEAP_ALIGNMENT);
    malloc_trim(0); /* The heap will now have to grow at a known point. */
}

void simulate(void (*work)(void *context), void *context) {
    /* This aligns the frames below it, wherever the environment has pushed the stack. */
    alignas(L1_WAY_BYTES) void *volatile aligned_context = context;
    CALLGRIND_START_INSTRUMENTATION;
    work(aligned_context);
    aligned_context = NULL; /* This prevents a tail call, which would lose the alignment. */
}

mb_outcome solve_counted(mb_solve_fn *solve, const mb_problem *problem, mb_path *path) {
    CALLGRIND_ZERO_STATS;
    mb_outcome outcome = solve(problem, path);
    CALLGRIND_DUMP_STATS;
    return outcome;
}

void start_counting(void *context) {
    (void)context;
    CALLGRIND_ZERO_STATS;
}

void stop_counting(void *context) {
    (void)context;
    CALLGRIND_DUMP_STATS;
}
