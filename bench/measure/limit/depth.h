/* How deep a solver can go under a limit, found by solving corridors. */
#ifndef BENCH_MEASURE_LIMIT_DEPTH_H
#define BENCH_MEASURE_LIMIT_DEPTH_H

#include "bench/measure/limit/prober.h"

typedef struct {
    size_range tiles;     /* it has `failed` only by the prober's `failure` */
    const char *corridor; /* the one that overflowed or failed, or "" */
    bool stopped_early;   /* with no overflow, for time or size: a larger limit would add nothing */
} depth_found;

/* Solves each corridor at two short lengths, to see how the stack grows. Call it first. */
bool size_up(prober *self);

/* A corridor of `tiles.low` was seen to finish, and a longer one to overflow. So do the other
 * corridors finish; on a large stack they are not tried if they were all alike when short. */
bool find_depth(prober *self, recursion_limit limit, depth_found *found);

/* size_up for that figure alone. */
bool measure_bytes_per_level(const bench_solver *solver, build_id build, double *bytes,
                             mb_error *error);

#endif
