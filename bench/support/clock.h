/* The timer, and the fixed loops that say how fast the machine is just now. */
#ifndef BENCH_SUPPORT_CLOCK_H
#define BENCH_SUPPORT_CLOCK_H

#include <stdint.h>

#define MILLISECOND INT64_C(1000000)
#define SECOND INT64_C(1000000000)

int64_t wall_clock_ns(void);
/* Returns the processor time of all this process's threads. */
int64_t cpu_clock_ns(void);

double clock_read_cost_ns(void);

/* Returns the time of a fixed loop that, like a search, is made of loads and mispredicted branches.
 * Runs are compared through this time, so the loop must never change. */
int64_t calibration_ns(void);

/* Returns the time of one PCG32 draw, in a loop that does nothing else. */
double draw_cost_ns(void);

#endif
