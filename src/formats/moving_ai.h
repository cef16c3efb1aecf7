/* The symbols of a Moving AI map. */
#ifndef SRC_FORMATS_MOVING_AI_H
#define SRC_FORMATS_MOVING_AI_H

#include <mazebench/io.h>

#define MAP_WALLS "@OTW"
#define MAP_GROUND ".GS"
#define MAP_WATER "W"

/* Ends an error about a start or a goal. */
#define IS_WATER                                                                                   \
    "is water ('W'), which Moving AI lets a path enter only from water, and which is read as "     \
    "wall. For paths on the water, pass --wall '@OT.GS'."

/* Makes a maze whose only walls are the water of a map. The maze is zeroed for any other kind of
 * file. The call fails only for lack of memory. */
mb_status parse_water(const void *bytes, size_t size, const mb_read_setting *settings,
                      mb_maze *water, mb_error *error);

#endif
