/* The tricks for speed that generators share. None of them changes a maze.
 *
 * Two things slow a generator down. A branch on something random is mispredicted, which costs more
 * than the rest of the work on a cell. And on a large grid, each new row is a cache miss. */
#ifndef GEN_TUNING_H
#define GEN_TUNING_H

#include "gen/canvas.h"

/* Returns `condition ? one : other`, in a form that compilers do not turn into a branch. */
static inline uint32_t pick(bool condition, uint32_t one, uint32_t other) {
    uint32_t mask = -(uint32_t)condition;
    return other ^ ((one ^ other) & mask);
}

/* Appends a tile if the condition holds. To avoid a branch, the tile is always written and only
 * sometimes counted, so the list must have room either way. */
static inline void push_if(bool condition, tile_list *list, mb_tile tile) {
    list->items[list->count] = tile;
    list->count += condition;
}

/* Prefetches the tile some rows from a cell. That tile may lie outside the grid. */
static inline void prefetch_row(canvas maze, mb_tile cell, ptrdiff_t rows_down) {
    uintptr_t address = (uintptr_t)maze.tiles + cell + rows_down * maze.stride;
    __builtin_prefetch((const void *)address); // NOLINT(performance-no-int-to-ptr)
}

/* Prefetches the rows that a walk will need if it goes on up or down. */
static inline void prefetch_ahead(canvas maze, mb_tile cell) {
    prefetch_row(maze, cell, -10);
    prefetch_row(maze, cell, 10);
    prefetch_row(maze, cell, -9);
    prefetch_row(maze, cell, 9);
}

/* Prefetches the rows that hold a cell, its passages and its neighbours. */
static inline void prefetch_around(canvas maze, mb_tile cell) {
    prefetch_row(maze, cell, -2);
    prefetch_row(maze, cell, -1);
    prefetch_row(maze, cell, 0);
    prefetch_row(maze, cell, 1);
    prefetch_row(maze, cell, 2);
}

/* Prefetches the rows that a dig up or down from a cell will write to. */
static inline void prefetch_next_dig(canvas maze, mb_tile cell) {
    prefetch_row(maze, cell, -4);
    prefetch_row(maze, cell, 4);
}

#endif
