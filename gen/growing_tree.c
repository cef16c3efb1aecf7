/* Growing tree: a dial between the backtracker and Prim's texture.
 *
 * A cell is live while it has an unvisited neighbour. Each dig goes to a random such neighbour:
 * from the newest live cell with probability `newest`, and otherwise from a random live cell.
 *
 * The list of cells is in order of age. Dead ones stay in it, and are passed over, until enough
 * draws have been wasted on them to pay for a sweep. */
#include "gen/ways.h"

enum {
    BATCH = 64
};

/* Random places in the list, drawn ahead so that their cache misses overlap. They lie below
 * `ceiling`, and those below `floor` with a dead cell are left out. So every live cell is equally
 * likely for as long as the list's length stays between the two. */
typedef struct {
    uint32_t places[BATCH];
    size_t left, floor, ceiling;
    size_t wasted; /* since the last sweep */
} lottery;

static inline void sweep(canvas maze, tile_list *cells) {
    size_t kept = 0;
    for (size_t i = 0; i < cells->count; i++) {
        mb_tile cell = cells->items[i];
        cells->items[kept] = cell;
        kept += ways_from(maze, cell) != 0;
    }
    cells->count = kept;
}

static inline void draw_places(canvas maze, tile_list *cells, lottery *ahead, pcg32 *rng) {
    if (ahead->wasted > cells->count / 4) {
        sweep(maze, cells);
        ahead->wasted = 0;
    }
    size_t slack = cells->count / 32, kept = 0;
    ahead->floor = cells->count - slack;
    ahead->ceiling = cells->count + slack;
    for (unsigned i = 0; i < BATCH; i++) {
        uint32_t place = pcg32_below(rng, (uint32_t)ahead->ceiling);
        bool may_change = place >= ahead->floor;
        ahead->places[kept] = place;
        kept += may_change | (ways_from(maze, cells->items[may_change ? 0 : place]) != 0);
    }
    ahead->left = kept;
    ahead->wasted += BATCH - kept;
}

static inline mb_tile random_live_cell(canvas maze, tile_list *cells, lottery *ahead, pcg32 *rng) {
    for (;;) {
        while (ahead->left == 0 || cells->count > ahead->ceiling)
            draw_places(maze, cells, ahead, rng);
        size_t place = ahead->places[--ahead->left];
        if (place < cells->count && ways_from(maze, cells->items[place]))
            return cells->items[place];
    }
}

static inline mb_tile newest_live_cell(canvas maze, tile_list *cells, lottery *ahead) {
    while (cells->count > 1 && !ways_from(maze, cells->items[cells->count - 1]))
        cells->count--;
    if (cells->count < ahead->floor)
        ahead->left = 0;
    return cells->items[cells->count - 1];
}

bool carve_growing_tree(canvas maze, pcg32 rng) {
    compass directions;
    compass_init(&directions, maze.stride);
    fill_ways(maze);
    uint64_t newest_odds = pcg32_odds(maze.parameter);
    tile_list cells = {0};
    lottery ahead = {0};
    mb_tile newest = visit(maze, random_cell(maze, &rng));
    uint32_t done = 1;
    for (; done < cell_count(maze) && tile_list_push(&cells, newest); done++) {
        mb_tile cell = pcg32_chance(&rng, newest_odds)
                           ? newest_live_cell(maze, &cells, &ahead)
                           : random_live_cell(maze, &cells, &ahead, &rng);
        newest = dig_way(maze, cell, random_step(&directions, ways_from(maze, cell), &rng));
        prefetch_row(maze, newest, -4);
        prefetch_row(maze, newest, 4);
        report_cells(maze, done);
    }
    free(cells.items);
    return done == cell_count(maze);
}
