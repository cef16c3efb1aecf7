/* The side of the largest square maze that a solver survives.
 *
 * No maze has more tiles than its side squared, so the corridors' depth gives a side at which that
 * many tiles fit the limit. That side is final for a built-in solver. For a user's solver,
 * counterexamples.c then looks for a maze of that side that overflows, and lowers the side until it
 * finds none. */
#ifndef BENCH_MEASURE_LIMIT_SAFE_SIDE_H
#define BENCH_MEASURE_LIMIT_SAFE_SIDE_H

#include "bench/measure/limit/limit_search.h"

/* The builds of one solver that a side must hold for. */
typedef struct {
    limit_search *items[BUILD_COUNT];
    const depth_found *depths[BUILD_COUNT]; /* each build's depth under the limit in question */
    size_t count;
} judged_builds;

typedef struct {
    const char *verdict;
    double side;           /* NaN if no side is safe */
    limit_search *worst;   /* the build that set the side or failed; the first, in a tie */
    const char *costliest; /* the shape or family that set the side; "" if none overflowed */
    double cost_per_tile;  /* in the limit's unit; NaN if a runtime's own limit set the side */
    size_t shapes_tried, mazes_tried; /* how many finished at that side */
    const char *borderless_failure;   /* why the side is for walled mazes only, or "" */
    const char *overflow_file; /* the worst build's smallest test maze that overflowed, or "" */
    double overflow_side;      /* of that maze, or NaN */
    bool required_is_safe;     /* whether the required size, square or not, is safe */
} side_found;

/* Finds the safe side under one limit. `reserved` is the part of the limit that is kept for the
 * rest of a program. `smaller` is what was found under a smaller limit, or NULL. */
side_found find_side(const judged_builds *builds, recursion_limit limit, double reserved,
                     const side_found *smaller);

/* Tests a side again after the caller has lowered it, and renews the verdict. */
void settle_side_again(const judged_builds *builds, recursion_limit limit, double reserved,
                       side_found *found);

/* Runs all the steps for the default build, reserving the start-up stack as `stress` does. Returns
 * INFINITY for a built-in solver that does not recurse, and NaN if the measurements support no
 * side. */
double find_safe_side(const bench_solver *solver, size_t stack_bytes);

/* counterexamples.c: Lowers `found->side` until every test maze finishes there, and notes in
 * `found` what lowered it. `budget` is the limit less the start-up stack. Returns false after a
 * crash or a wrong answer that counts against the solver. */
bool lower_side_until_all_finish(const judged_builds *builds, recursion_limit limit,
                                 recursion_limit budget, side_found *found);

/* Returns whether every test maze finishes at the rules' required size. Call this once the side has
 * been settled. */
bool all_finish_at_required_size(const judged_builds *builds, recursion_limit budget,
                                 side_found *found);

/* search_evidence.c: Returns whether anything shows that a solver searched, for a solver whose
 * answers are not checked. */
bool was_seen_to_search(limit_search *self, recursion_limit limit, uint32_t side);

/* startup_stack.c measures the stack that a real program uses besides its search. A solver in a
 * worker starts on an empty stack, so a safe side must reserve that much. */
enum {
    PROGRAM_STARTS = 50
};

typedef struct {
    double least_start_bytes, most_start_bytes; /* used before main, over PROGRAM_STARTS starts */
    double printing_bytes;                      /* for a printf at the deepest level */
    double bytes; /* most_start_bytes + printing_bytes, rounded up to whole KiB */
} startup_stack;

startup_stack measure_startup_stack(void);

#endif
