/* Readings and settings of the calling process. */
#ifndef BENCH_MEASURE_WORKER_PROCESS_H
#define BENCH_MEASURE_WORKER_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    double page_faults;
    long waits;       /* times that it gave the processor up */
    long preemptions; /* times that the processor was taken from it */
} process_counts;

process_counts count_process_events(void);

/* peak_rss_bytes and written_memory_bytes return NaN if /proc does not have the figure. */
double peak_rss_bytes(void);
/* Returns the bytes of the pages that this process has written and still holds. The kernel walks
 * the pages, so the figure is exact. Pages of files are left out, because those of a library that
 * was just compiled are dirty too. */
double written_memory_bytes(void);

bool has_started_threads(void);

/* Keeps freed memory mapped, so that a second solve finds the heap as warm as the stack. */
void keep_heap_warm(void);

/* Turns huge pages off. Otherwise their use would depend on the solver's requests and on the
 * machine's settings. */
void refuse_huge_pages(void);

/* Maps in the code around an address, so that no solver pays for where the linker put it. */
void page_in_code(uintptr_t address);

/* Uses up address space, so that the next library is loaded at another address for each number of
 * shifts. */
void shift_next_library(size_t shifts);

/* Maps in memory that is about to be written, several times as fast as its page faults would. On a
 * kernel before 5.14, this does nothing. */
void touch_pages(void *start, size_t size);

/* Takes shared pages out of this process's resident memory. Their contents stay. */
void drop_shared_pages(const void *start, size_t size);

/* Lets the process map only this much more. */
void limit_memory(size_t more_bytes);

/* Returns ulimit -s in bytes, or 0 if it is unlimited. */
size_t user_stack_limit(void);
size_t most_stack_allowed(void); /* ulimit -Hs */

#endif
