/* Chambers and cuts, for division.c and its catalogue of small chambers. */
#ifndef GEN_DIVISION_H
#define GEN_DIVISION_H

#include "gen/tuning.h"

/* A rectangle of cells that is still to be divided. */
typedef struct {
    mb_tile corner;      /* its top left cell */
    uint32_t rows, cols; /* in cells */
} chamber;

/* A wall across a chamber, with one door in it. */
typedef struct {
    bool horizontal;
    uint32_t position; /* the rows above the wall, or the columns to its left */
    uint32_t door;     /* the column or row of the door, within the chamber */
} cut;

static inline uint32_t cells_in(chamber area) {
    return area.rows * area.cols;
}

static inline mb_tile door_tile(canvas maze, chamber whole, cut wall) {
    uint32_t step_across = pick(wall.horizontal, maze.stride, 1);
    uint32_t step_along = pick(wall.horizontal, 1, maze.stride);
    return whole.corner + (2 * wall.position - 1) * step_across + 2 * wall.door * step_along;
}

/* Returns the part of a chamber above the wall, or to its left. */
static inline chamber first_half(chamber whole, cut wall) {
    return (chamber){.corner = whole.corner,
                     .rows = pick(wall.horizontal, wall.position, whole.rows),
                     .cols = pick(wall.horizontal, whole.cols, wall.position)};
}

/* Returns the part of a chamber below the wall, or to its right. */
static inline chamber second_half(canvas maze, chamber whole, cut wall) {
    uint32_t rows_above = pick(wall.horizontal, wall.position, 0);
    uint32_t cols_to_left = pick(wall.horizontal, 0, wall.position);
    return (chamber){.corner = whole.corner + 2 * rows_above * maze.stride + 2 * cols_to_left,
                     .rows = whole.rows - rows_above,
                     .cols = whole.cols - cols_to_left};
}

enum {
    MAX_SMALL_CELLS = 9, /* up to this size, all divisions of a chamber are equally likely */
    MAX_DOORS = MAX_SMALL_CELLS - 1,
    SMALL_LAYOUTS = 437 /* 17 corridors, 4 of 2x2, 2 * 16 of 2x3, 2 * 96 of 2x4 and 192 of 3x3 */
};

/* A small chamber, divided down to single cells. It has one door fewer than it has cells. */
typedef struct {
    uint32_t doors[MAX_DOORS]; /* as offsets from the corner; unused doors are 0 */
} layout;

typedef struct {
    uint32_t first, count;
} layout_range;

typedef struct {
    layout layouts[SMALL_LAYOUTS];
    uint32_t layout_count;
    layout_range of_size[MAX_SMALL_CELLS + 1][MAX_SMALL_CELLS + 1]; /* by rows and columns */
} catalogue;

void fill_catalogue(catalogue *small, canvas maze);

#endif
