/* Growing tree: a dial between the backtracker and Prim's texture.
 *
 * Keep a list of active cells. Take the newest with probability `newest`, and otherwise one at
 * random. Dig to a random unvisited neighbour and add it to the list; with none, drop the cell.
 *
 * The list stays in order of age: a dropped cell leaves a gap, which choices pass over, and the
 * gaps are closed once they are an eighth of the list. */
#include "gen/canvas.h"

enum {
    BATCH = 32
};

/* Random places in the list, drawn ahead so that their cells can be fetched into the cache. They
 * are below `bound`, and fair for as long as the list is no longer than that. */
typedef struct {
    uint32_t places[BATCH];
    uint32_t bound, left;
} lottery;

static inline void close_gaps(tile_list *active) {
    size_t kept = 0;
    for (size_t i = 0; i < active->count; i++) {
        mb_tile cell = active->items[i];
        active->items[kept] = cell;
        kept += cell != MB_NO_TILE;
    }
    active->count = kept;
}

static inline void draw_places(canvas maze, const tile_list *active, lottery *ahead, pcg32 *rng) {
    ahead->bound = (uint32_t)(active->count + active->count / 32);
    for (ahead->left = 0; ahead->left < BATCH; ahead->left++) {
        uint32_t place = ahead->places[ahead->left] = pcg32_below(rng, ahead->bound);
        if (place < active->count)
            prefetch_around(maze, active->items[place]);
    }
}

static inline size_t random_place(canvas maze, const tile_list *active, lottery *ahead,
                                  pcg32 *rng) {
    for (;;) {
        if (ahead->left == 0 || active->count > ahead->bound)
            draw_places(maze, active, ahead, rng);
        size_t place = ahead->places[--ahead->left];
        if (place < active->count && active->items[place] != MB_NO_TILE)
            return place;
    }
}

bool carve_growing_tree(canvas maze, pcg32 rng) {
    compass directions;
    compass_init(&directions, maze.stride);
    fill_cells(maze, UNVISITED);
    uint64_t newest_odds = pcg32_odds(maze.parameter);
    tile_list active = {0};
    mb_tile first = random_cell(maze, &rng);
    maze.tiles[first] = MB_OPEN;
    uint32_t done = tile_list_push(&active, first);
    size_t gaps = 0;
    lottery ahead = {0};
    while (active.count > 0 && tile_list_reserve(&active, 1)) {
        size_t place = pcg32_chance(&rng, newest_odds) ? active.count - 1
                                                       : random_place(maze, &active, &ahead, &rng);
        mb_tile cell = active.items[place];
        unsigned ways = neighbours_with(maze, cell, UNVISITED);
        if (ways) {
            active.items[active.count++] = dig(maze, cell, random_step(&directions, ways, &rng));
            report_cells(maze, ++done);
            continue;
        }
        active.items[place] = MB_NO_TILE;
        for (gaps++; active.count > 0 && active.items[active.count - 1] == MB_NO_TILE; gaps--)
            active.count--;
        if (gaps > active.count / 8) {
            close_gaps(&active);
            gaps = 0;
        }
    }
    free(active.items);
    return done == cell_count(maze);
}
