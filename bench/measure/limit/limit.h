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
    double amount; /* INFINITY if there is no limit */
} recursion_limit;

static inline bool same_limit(recursion_limit one, recursion_limit other) {
    return one.unit == other.unit && one.amount == other.amount;
}

static inline recursion_limit with_amount(recursion_limit limit, double amount) {
    return (recursion_limit){.unit = limit.unit, .amount = amount};
}

/* Returns the figure that counts against the limit: a search's stack bytes or its calls. */
static inline double need_under(recursion_limit limit, double stack_bytes, double calls) {
    return limit.unit == UNIT_CALLS ? calls : stack_bytes;
}

const char *show_limit(recursion_limit limit);     /* 8M, unlimited, or 1,000 calls */
const char *describe_limit(recursion_limit limit); /* a stack of 8M, a limit of 1,000 calls */
const char *show_amount(recursion_limit limit, double amount); /* 3.50 MiB, or 12 calls */

/* Returns the stack size that a report should feature: the user's `ulimit -s`, or 8M if that size
 * is too large or too small to test. */
double stack_of_interest(double user_stack_bytes);

typedef struct {
    const bench_solver *solver;
    build_id build;
    recursion_limit limit;
    double bytes_per_level; /* if known, used to size a stack that must not overflow */
    int64_t timeout_ns;
    counting_rule counting;
    bool keeps_output;
} limited_solve;

/* Solves one maze under a limit. The reading's stack_bytes include a plug-in's `prepare`. A limit
 * in calls does not stop a search. Instead, a search that went past the limit gets the status of an
 * overflow, and its max_depth is in calls. */
reading solve_within(const limited_solve *solve, const known_maze *maze);

/* The values of the `verdict` column of safety.csv, each about one solver under one limit. The
 * first three verdicts give a safe side, and the fourth may give one. */
#define VERDICT_DERIVED "derived"
#define VERDICT_NO_OVERFLOW "no_overflow"   /* the side is the largest that was tested */
#define VERDICT_NO_RECURSION "no_recursion" /* every side is safe */
#define VERDICT_UNFINISHED "unfinished"     /* a larger maze ran out of time or memory */
#define VERDICT_CONTRADICTED "contradicted" /* a maze needed more than the side allows */
#define VERDICT_FAULTY "faulty"             /* the solver crashed or was wrong */
#define VERDICT_THREADS "threads"
#define VERDICT_UNWATCHED "unwatched"   /* a child process could overflow unseen */
#define VERDICT_UNPROBED "unprobed"     /* the corridors gave no depth to trust */
#define VERDICT_UNSEARCHED "unsearched" /* nothing shows that the solver searched */
#define VERDICT_ENDLESS "endless"       /* a tiny maze overflows even an ample stack */

#endif
