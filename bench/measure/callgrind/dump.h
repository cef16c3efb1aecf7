/* Reading the totals of a Callgrind dump, which has one part for each solve. */
#ifndef BENCH_MEASURE_CALLGRIND_DUMP_H
#define BENCH_MEASURE_CALLGRIND_DUMP_H

#include "bench/measure/metrics.h"

#include <stdio.h>

/* Reads on to the end of the next part, and sets the metrics of PASS_CALLGRIND from it. Returns
 * false if there is no further part, or its events are not those that we ask Callgrind for. */
bool read_dump_part(FILE *dump, metrics *counts);

#endif
