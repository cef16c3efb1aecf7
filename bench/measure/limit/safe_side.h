/* The side of the largest square maze that a solver survives.
 *
 * No maze has more tiles than its side squared. So corridors propose the side at which that many
 * tiles fit the limit. That settles it for a built-in solver. For a user's solver, attack.c then
 * looks for a maze of that side that overflows, and lowers the side until it finds none. */
#ifndef BENCH_MEASURE_LIMIT_SAFE_SIDE_H
#define BENCH_MEASURE_LIMIT_SAFE_SIDE_H

#include "bench/measure/limit/limit_search.h"

/* The builds of one solver that a side must hold for. */
typedef struct {
    limit_search *items[BUILD_COUNT];
    const depth_found *depths[BUILD_COUNT]; /* find_depth's for each, under the limit in question */
    size_t count;
} judged_builds;

typedef struct {
    const char *verdict;
    double side;         /* NaN: none */
    limit_search *worst; /* the build that set it or failed; the first, of builds that are equal */
    const char *costliest; /* the shape or family that set it; "" if none overflowed */
    double cost_per_tile;  /* in the limit's unit; NaN if a runtime's own limit set the side */
    size_t shapes_tried, mazes_tried; /* that finished at that side */
    const char *borderless_failure;   /* why the side is for walled mazes only, or "" */
    const char *overflow_file; /* the worst build's smallest test maze that overflowed, or "" */
    double overflow_side;      /* of that maze, or NaN */
    bool required_is_safe;     /* of the rules' required size, which need not be square */
} side_found;

/* `allowed` is the part of the limit that is kept for the rest of a program. `smaller` is
 * what was found under a smaller limit, or NULL. */
side_found find_side(const judged_builds *builds, recursion_limit limit, double allowed,
                     const side_found *smaller);

/* For a side of find_side's that the caller has lowered: attacks it, and renews the verdict. */
void settle_side_again(const judged_builds *builds, recursion_limit limit, double allowed,
                       side_found *found);

/* All the steps in one, with the allowance that `stress` uses. It is INFINITY for a built-in
 * solver that does not recurse, and NaN where the probes support none. */
double find_safe_side(const bench_solver *solver, size_t stack_bytes);

/* attack.c: `budget` is the limit less the allowance. Lowers `found->side` until every test maze
 * finishes there, and notes in `found` what lowered it. Returns false at a fault that counts. */
bool attack_side(const judged_builds *builds, recursion_limit limit, recursion_limit budget,
                 side_found *found);

/* After attack_side: whether every test maze of the rules' required size finishes. */
bool attack_required_size(const judged_builds *builds, recursion_limit budget, side_found *found);

/* searched.c: for a solver whose answers are not checked. */
bool was_seen_to_search(limit_search *self, recursion_limit limit, uint32_t side);

/* allowance.c: the stack that a real program uses besides its search. Solvers here start on an
 * empty one. */
enum {
    PROGRAM_STARTS = 50
};

typedef struct {
    double least_start_bytes, most_start_bytes; /* gone when main runs, over PROGRAM_STARTS */
    double printing_bytes;                      /* for a printf at the deepest level */
    double bytes;                               /* the most of both, rounded up to whole KiB */
} startup_stack;

startup_stack measure_startup_stack(void);

#endif
