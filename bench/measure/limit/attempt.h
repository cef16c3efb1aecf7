/* One solver on one maze under one limit, whether that is in bytes of stack or in calls. */
#ifndef BENCH_MEASURE_LIMIT_ATTEMPT_H
#define BENCH_MEASURE_LIMIT_ATTEMPT_H

#include "bench/measure/measure.h"

#include <math.h>

#define NO_LIMIT INFINITY

typedef enum {
    UNIT_BYTES,
    UNIT_COUNTED_CALLS,  /* by its solve_traced */
    UNIT_INFERRED_CALLS, /* from the stack that it used, and the size of a frame */
    UNIT_NO_CALLS        /* the limit is in calls, and it makes none */
} limit_unit;

/* A build of a solver, and what the short probes showed of it. */
typedef struct {
    const bench_solver *solver;
    build_id build;
    limit_unit unit;
    size_t steepest_probe;
    double bytes_per_level; /* on that probe */
    double base_bytes;      /* what it used there besides its levels */
    bool grows_evenly;      /* by the same amount on every probe */
    bool starts_evenly;     /* with the same base_bytes on every probe */
    bool uses_threads;
    bool never_overflowed; /* on any probe, under any limit */
} candidate;

typedef struct {
    run_status status;
    double stack_bytes, depth; /* NaN where unknown */
    double cold_ns;
    const char *why; /* may be NULL */
    bool uses_threads;
} outcome;

typedef struct {
    double limit;
    int64_t timeout_ns;
    counting_rule counting;
} attempt_terms;

/* A limit in calls stops no search. One that went past it is given the status of an overflow. */
bool attempt_maze(const candidate *entrant, const known_maze *maze, attempt_terms terms,
                  outcome *result, mb_error *error);

#endif
