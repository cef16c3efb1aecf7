/* Counting the heap, by standing in for malloc in the whole program, plug-ins and C++'s new
 * included. Under a sanitizer, which stands in for it too, nothing is counted. */
#ifndef BENCH_MEASURE_WORKER_WORKER_HEAP_H
#define BENCH_MEASURE_WORKER_WORKER_HEAP_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    _Atomic int64_t bytes, peak_bytes, allocations; /* a solver may have threads */
    /* If set, it is called before any memory goes back to the system. */
    void (*before_release)(void *context);
    void *context;
} heap_count;

/* Counts into `count` from now on; NULL stops. */
void heap_count_into(heap_count *count);

/* Sets `failed` whenever an allocation fails, so that a crash that follows can be explained. */
void heap_report_failures(volatile bool *failed);

#endif
