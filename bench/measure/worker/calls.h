/* Counting the calls in progress, in a plug-in that was built with -finstrument-functions. */
#ifndef BENCH_MEASURE_WORKER_CALLS_H
#define BENCH_MEASURE_WORKER_CALLS_H

#include <stddef.h>

/* The most since this was last called, not counting the function by which the plug-in was entered.
 */
size_t take_most_calls(void);

#endif
