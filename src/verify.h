/* The verifier, for a caller whose user does not count rows and columns from 0. */
#ifndef SRC_VERIFY_H
#define SRC_VERIFY_H

#include <mazebench/solve.h>

/* As mb_verify, but its messages give the first row and column the number `base`. */
mb_status verify_counting_from(uint32_t base, const mb_maze *maze, const mb_solution *solution,
                               int64_t shortest, bool must_be_shortest, mb_error *error);

/* This is mb_shortest_length between two open tiles, whatever start and goals the map has. */
mb_status shortest_between(const mb_maze *map, mb_tile start, mb_tile goal, int64_t *length,
                           mb_error *error);

#endif
