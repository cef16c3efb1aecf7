/* What this process may use of the machine, or of its container. */
#ifndef BENCH_SUPPORT_RESOURCES_H
#define BENCH_SUPPORT_RESOURCES_H

#include <stdbool.h>
#include <stddef.h>

size_t usable_cores(void);

/* Returns the memory that is free or can be reclaimed, or infinity if the system does not say. */
double available_memory_bytes(void);

/* Returns whether ulimit -u and the control groups leave room for this many more processes or
 * threads. */
bool can_start_processes(size_t count);

/* Finds the first line of a system file that starts with `key`, and returns the rest of the line
 * after any colon and blanks. Returns "unknown" if there is no such line. */
const char *system_fact(const char *path, const char *key);

/* Returns the number with which that text starts, or NaN if there is none. */
double system_number(const char *path, const char *key);

#endif
