/* The symbols of a Moving AI map. */
#ifndef SRC_FORMATS_MOVING_AI_H
#define SRC_FORMATS_MOVING_AI_H

#define MAP_WALLS "@OTW"
#define MAP_GROUND ".GS"
#define MAP_WATER "W"

/* Ends an error about a start or a goal. */
#define IS_WATER                                                                                   \
    "is water ('W'), which Moving AI lets a path enter only from water, and which is read as "     \
    "wall. For paths on the water, pass --wall '@OT.GS'."

#endif
