/* With turned=1, a maze takes one of its 8 rotations and reflections, so that the goal's place
 * favours no order of neighbours. The seed chooses the orientation, and any 8 consecutive seeds
 * cover all 8. */
#ifndef GEN_TURNING_H
#define GEN_TURNING_H

#include <mazebench/generate.h>
#include <string.h>

/* The bits of an orientation, which is the seed modulo ORIENTATION_COUNT. */
enum {
    TRANSPOSED = 1, /* applied before the two reflections */
    UPSIDE_DOWN = 2,
    RIGHT_TO_LEFT = 4,
    ORIENTATION_COUNT = 8
};

/* Returns whether a family has turned=1. mb_family has no field for that and its layout is fixed,
 * so the canonical name holds the setting. */
static inline bool is_turned(const char *canonical_name) {
    return strstr(canonical_name, ":turned=1") != NULL;
}

/* Returns whether the seed matters to any family of a generator. Random loops make the seed matter
 * to every generator of perfect mazes. */
static inline bool takes_turned(const mb_generator *generator) {
    return generator->seeded || generator->perfect;
}

/* Rotates or reflects a maze that has one goal. Returns false, and leaves the maze unchanged, if
 * memory ran out. */
bool turn_maze(mb_maze *maze, unsigned orientation);

#endif
