/* turned=1: a maze in one of its 8 rotations and reflections, so that no order of neighbours is
 * lucky in where the goal lies. The seed chooses, and any 8 seeds in a row cover them all. */
#ifndef GEN_TURNING_H
#define GEN_TURNING_H

#include <mazebench/generate.h>
#include <string.h>

/* The bits of an orientation, which is the seed modulo ORIENTATION_COUNT. */
enum {
    TRANSPOSED = 1, /* this comes first, and the mirrors after it */
    UPSIDE_DOWN = 2,
    RIGHT_TO_LEFT = 4,
    ORIENTATION_COUNT = 8
};

/* mb_family has no field for it and cannot grow, so a family's canonical name holds it. */
static inline bool is_turned(const char *canonical_name) {
    return strstr(canonical_name, ":turned=1") != NULL;
}

/* Whether the seed matters to any of its families. Random loops make it matter to a perfect one. */
static inline bool takes_turned(const mb_generator *generator) {
    return generator->seeded || generator->perfect;
}

/* Replaces a maze with one goal by its image. Returns false, and leaves it, if memory ran out. */
bool turn_maze(mb_maze *maze, unsigned orientation);

#endif
