/* Rooms and cuts, for division.c and its catalogue of small rooms. */
#ifndef GEN_DIVISION_H
#define GEN_DIVISION_H

#include "gen/canvas.h"

enum {
    SMALL_ROOM = 9,     /* cells. Up to here, every way to divide a room is equally likely. */
    SMALL_LAYOUTS = 437 /* 17 corridors, 4 of 2x2, 2 * 16 of 2x3, 2 * 96 of 2x4 and 192 of 3x3 */
};

typedef struct {
    mb_tile corner;
    uint32_t rows, cols; /* in cells */
} room;

/* The doors of a divided room, as offsets from its corner. Spare ones fall on its cells. */
typedef struct {
    uint32_t doors[SMALL_ROOM - 1];
} layout;

typedef struct {
    uint32_t first, count;
} layout_range;

typedef struct {
    layout layouts[SMALL_LAYOUTS];
    layout_range of[SMALL_ROOM + 1][SMALL_ROOM + 1]; /* by rows and columns */
} catalogue;

void list_small_rooms(canvas maze, catalogue *small);

/* Cuts after `first` rows if `level`, else after `first` columns. Returns the door's tile. */
static inline mb_tile cut(canvas maze, room whole, bool level, uint32_t first, uint32_t door,
                          room *halves) {
    uint32_t along = pick(level, maze.stride, 1), across = along ^ 1 ^ maze.stride;
    uint32_t rows = pick(level, first, 0), cols = first - rows;
    mb_tile second = whole.corner + 2 * first * along;
    halves[0] =
        (room){whole.corner, pick(level, first, whole.rows), pick(level, whole.cols, first)};
    halves[1] = (room){second, whole.rows - rows, whole.cols - cols};
    return second - along + 2 * door * across;
}

#endif
