/* The side of the largest square maze that a solver is sure to survive.
 *
 * No maze has more tiles than its side squared. So a side is safe if that many tiles fit the limit
 * at the cost per tile of the dearest probe. */
#ifndef BENCH_MEASURE_LIMIT_SAFE_SIDE_H
#define BENCH_MEASURE_LIMIT_SAFE_SIDE_H

#include "bench/measure/limit/prober.h"

typedef struct {
    const char *verdict;
    double side;          /* NaN: none */
    const char *dearest;  /* the shape that set it; "" if none overflowed */
    double cost_per_tile; /* in the limit's unit; NaN if a runtime's own limit set the side */
    size_t shapes_tried;
    const char *borderless_failure; /* why the side is for walled mazes only, or "" */
} side_found;

/* `depth` is find_depth's under that limit, of which `allowed` is kept for the rest of a program.
 */
side_found find_side(prober *self, recursion_limit limit, double allowed, const depth_found *depth);

/* All the steps in one, with the allowance that `stress` uses. It is INFINITY for a built-in
 * solver that does not recurse, and NaN where the probes support none. */
double find_safe_side(const bench_solver *solver, size_t stack_bytes);

/* searched.c: for a solver whose answers are not checked. */
bool was_seen_to_search(prober *self, recursion_limit limit, uint32_t side);

/* allowance.c: the stack that a real program uses besides its search. Solvers here start on an
 * empty one. */
enum {
    PROGRAM_STARTS = 50
};

typedef struct {
    double least_start_bytes, most_start_bytes; /* gone when main runs, over PROGRAM_STARTS */
    double printing_bytes;                      /* for a printf at the deepest level */
    double bytes;                               /* the most of both, rounded up to whole KiB */
} allowance;

allowance measure_allowance(void);

#endif
