/* Adds cycles to a finished maze, whose entrance and exit are already cut. */
#ifndef GEN_CYCLES_H
#define GEN_CYCLES_H

#include "gen/canvas.h"

/* Removes this share of the dead ends. Returns false if memory ran out. */
bool braid(canvas maze, double share, pcg32 rng);

/* Opens each remaining wall between two cells with this probability. */
void add_loops(canvas maze, double probability, pcg32 rng);

#endif
