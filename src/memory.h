/* Large arrays, growing lists of tiles, and sets of tiles. */
#ifndef SRC_MEMORY_H
#define SRC_MEMORY_H

#include <mazebench/maze.h>
#include <stdbool.h>
#include <stdlib.h>

/* Allocates like malloc, but asks for huge pages, because each step up or down a wide grid lands on
 * another 4K page. */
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

/* Returns an empty set with one bit per tile, which the caller frees with free. */
static inline uint64_t *tile_set_create(const mb_maze *maze) {
    return calloc(mb_grid_size(maze) / 64 + 1, sizeof(uint64_t));
}

/* Adds a tile to the set. Returns whether the tile was new. */
static inline bool tile_set_add(uint64_t *set, mb_tile tile) {
    uint64_t bit = UINT64_C(1) << tile % 64;
    bool is_new = !(set[tile / 64] & bit);
    set[tile / 64] |= bit;
    return is_new;
}

#endif
