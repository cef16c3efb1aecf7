/* What this process may use of the machine, or of its container. */
#ifndef BENCH_SUPPORT_RESOURCES_H
#define BENCH_SUPPORT_RESOURCES_H

#include <stdbool.h>
#include <stddef.h>

size_t usable_cores(void);

/* Free now, or soon; infinite if nothing says. */
double available_memory_bytes(void);

/* Whether ulimit -u and the control groups leave room for so many more processes or threads. */
bool can_start_processes(size_t count);

/* What follows `key` and any ": " on the first line of a system file that starts with it;
 * "unknown" if there is none. */
const char *system_fact(const char *path, const char *key);

/* The number with which that fact starts, or NaN. */
double system_number(const char *path, const char *key);

#endif
