/* The verifier, for a caller that numbers rows and columns in its own way. */
#ifndef SRC_VERIFY_H
#define SRC_VERIFY_H

#include <mazebench/solve.h>

/* As mb_verify, but the positions in its message count from `base`. */
mb_status verify_counting_from(uint32_t base, const mb_maze *maze, const mb_solution *solution,
                               int64_t shortest, bool must_be_shortest, mb_error *error);

#endif
