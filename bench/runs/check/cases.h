/* The mazes that `check` tries, smallest first. */
#ifndef BENCH_RUNS_CHECK_CASES_H
#define BENCH_RUNS_CHECK_CASES_H

#include "src/pcg32.h"

#include <mazebench/maze.h>

/* Every grid up to 3x3, with every start, under every single goal, both goal rules and no goal. */
typedef struct {
    uint32_t shape, walls, start, goal; /* all 0 to begin with */
} small_cases;

/* Returns false after the last. */
bool next_small_case(small_cases *cursor, mb_maze *maze);

/* A random grid or generated maze: cyclic, unsolvable, non-square or one row, under any goal rule.
 */
void random_case(pcg32 *rng, mb_maze *maze);

/* Any of the 24 orders. */
const char *random_order(pcg32 *rng);

/* For mazes this small, running out of memory ends the program. */
void must_succeed(mb_status status);

#endif
