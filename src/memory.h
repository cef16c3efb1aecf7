/* Large arrays, growing lists of tiles, and sets of tiles. */
#ifndef SRC_MEMORY_H
#define SRC_MEMORY_H

#include <mazebench/maze.h>
#include <stdbool.h>
#include <stdlib.h>

/* malloc, asking for huge pages: a step up or down a wide grid is a step to another 4K page. */
void *allocate_large(size_t size);

typedef struct {
    mb_tile *items;
    size_t count, capacity;
} tile_list;

/* Makes room for `extra` more items. On failure the list is unchanged. */
static inline bool tile_list_reserve(tile_list *list, size_t extra) {
    if (__builtin_expect(list->items && list->count + extra <= list->capacity, 1))
        return true;
    size_t capacity = list->count + list->count / 2 + extra + 64;
    mb_tile *items = realloc(list->items, capacity * sizeof *items);
    if (!items)
        return false;
    list->items = items;
    list->capacity = capacity;
    return true;
}

static inline bool tile_list_push(tile_list *list, mb_tile tile) {
    if (!tile_list_reserve(list, 1))
        return false;
    list->items[list->count++] = tile;
    return true;
}

/* An empty set, one bit a tile, to be freed with free. */
static inline uint64_t *tile_set_create(const mb_maze *maze) {
    return calloc(mb_grid_size(maze) / 64 + 1, sizeof(uint64_t));
}

/* Returns whether the tile is new to the set. */
static inline bool tile_set_add(uint64_t *set, mb_tile tile) {
    uint64_t bit = UINT64_C(1) << tile % 64;
    bool is_new = !(set[tile / 64] & bit);
    set[tile / 64] |= bit;
    return is_new;
}

#endif
