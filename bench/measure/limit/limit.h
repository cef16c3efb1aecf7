/* A limit on recursion, in bytes of stack or in calls, and one solve under it. */
#ifndef BENCH_MEASURE_LIMIT_LIMIT_H
#define BENCH_MEASURE_LIMIT_LIMIT_H

#include "bench/measure/measure.h"

#include <math.h>

typedef enum {
    UNIT_BYTES,
    UNIT_CALLS
} limit_unit;

typedef struct {
    limit_unit unit;
    double amount; /* INFINITY: none */
} recursion_limit;

static inline bool same_limit(recursion_limit one, recursion_limit other) {
    return one.unit == other.unit && one.amount == other.amount;
}

static inline recursion_limit with_amount(recursion_limit limit, double amount) {
    return (recursion_limit){.unit = limit.unit, .amount = amount};
}

/* Which of these two figures of a search counts against the limit. */
static inline double need_under(recursion_limit limit, double stack_bytes, double calls) {
    return limit.unit == UNIT_CALLS ? calls : stack_bytes;
}

const char *show_limit(recursion_limit limit);     /* 8M, unlimited, or 1,000 calls */
const char *describe_limit(recursion_limit limit); /* a stack of 8M, a limit of 1,000 calls */
const char *show_amount(recursion_limit limit, double amount); /* 3.50 MiB, or 12 calls */

/* The stack that an answer should be about: `ulimit -s`, or 8M if that is too large to fill. */
double stack_of_interest(double user_stack_bytes);

typedef struct {
    const bench_solver *solver;
    build_id build;
    recursion_limit limit;
    double bytes_per_level; /* if known, it sizes a stack that must be ample */
    int64_t timeout_ns;
    counting_rule counting;
    bool keeps_output;
} limited_solve;

/* The reading's stack_bytes include a plug-in's `prepare`. A limit in calls stops no search: one
 * that went past it gets the status of an overflow, and max_depth is in calls. */
reading solve_within(const limited_solve *terms, const known_maze *maze);

/* What can be said of a solver under a limit: the `verdict` column of safety.csv. The first three
 * give a side, and so may the fourth. */
#define VERDICT_DERIVED "derived"
#define VERDICT_NO_OVERFLOW "no_overflow"   /* the side is as far as the probes went */
#define VERDICT_NO_RECURSION "no_recursion" /* any side */
#define VERDICT_UNFINISHED "unfinished"     /* a larger maze ran out of time or memory */
#define VERDICT_CONTRADICTED "contradicted" /* a maze overflowed that the probes said could not */
#define VERDICT_FAULTY "faulty"             /* it crashed or was wrong */
#define VERDICT_THREADS "threads"
#define VERDICT_UNWATCHED "unwatched"   /* one of its processes could overflow unseen */
#define VERDICT_UNPROBED "unprobed"     /* the corridors gave no depth to trust */
#define VERDICT_UNSEARCHED "unsearched" /* nothing shows that it searched */
#define VERDICT_ENDLESS "endless"       /* it overflows a tiny maze, whatever the stack */

#endif
