/* Readings and settings of the calling process. */
#ifndef BENCH_MEASURE_PROCESS_H
#define BENCH_MEASURE_PROCESS_H

#include <stddef.h>

/* This process's own peak, where ru_maxrss would carry its parent's. NaN if /proc does not say. */
double peak_rss_bytes(void);
double page_faults(void);

/* For the parent: freed mazes go back to the system, so that no child inherits their pages. */
void keep_heap_lean(void);

/* For a child: freed memory stays mapped, so that a second solve finds the heap as warm as it finds
 * the stack. */
void keep_heap_warm(void);

/* Lets the process map only this much more. */
void limit_memory(size_t more_bytes);

int current_cpu(void);
void pin_to_cpu(int cpu);

/* ulimit -s, or 0 where it is unlimited. */
size_t user_stack_limit(void);

#endif
