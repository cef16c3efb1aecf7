/* The stack that a real program uses besides its search. Solvers here start on an empty one. */
#ifndef BENCH_MEASURE_LIMIT_ALLOWANCE_H
#define BENCH_MEASURE_LIMIT_ALLOWANCE_H

#include "bench/support/support.h"

enum {
    PROGRAM_STARTS = 50
};

typedef struct {
    double least_start_bytes, most_start_bytes; /* gone when main runs, over PROGRAM_STARTS */
    double printing_bytes;                      /* for a printf at the deepest level */
    double bytes;                               /* the most of both, rounded up to whole KiB */
} allowance;

bool measure_allowance(allowance *measured, mb_error *error);

#endif
