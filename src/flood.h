/* A breadth-first flood over the open tiles of a maze. The verifier and the statistics search with
 * it. No solver may, since the verifier checks them. */
#ifndef SRC_FLOOD_H
#define SRC_FLOOD_H

#include "src/memory.h"

typedef struct {
    uint8_t *tiles; /* a copy of the maze's tiles, in which each flooded tile has become a wall */
    uint32_t stride;
    tile_list rings[2]; /* room that one flood leaves for the next */
} flood;

typedef enum {
    UNTIL_A_GOAL,
    WHOLE_REGION
} flood_end;

typedef struct {
    size_t area;     /* the number of tiles that were flooded */
    size_t distance; /* from the source to the farthest of them */
    bool met_goal;
} flood_result;

/* Returns false if memory ran out. Call free_flood even then. */
bool create_flood(const mb_maze *maze, flood *created);
void free_flood(flood *self);

/* Floods outwards from an open tile. Tiles that were flooded before stay flooded. Returns false if
 * memory ran out. */
bool flood_from(flood *self, mb_tile source, flood_end end, flood_result *result);

#endif
