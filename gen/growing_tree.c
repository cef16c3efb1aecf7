/* Growing tree: a blend of the backtracker's long corridors and Prim's short branches.
 *
 * The textbook method keeps a list of cells in order of age, which begins with one random cell.
 * Call a cell live while it has an unvisited neighbour, and dead after that. Until every cell has
 * been visited:
 *
 *   1. Choose a cell of the list: the newest with probability `newest`, or else a random one.
 *   2. If it is dead, remove it and choose again.
 *   3. Dig from it to a random unvisited neighbour, and add that to the list.
 *
 * Two things differ here.
 *
 * Choosing again uses the same rule, newest or random, without a new coin toss. So `newest` is the
 * share of digs, where in the textbook it is the share of tries. At 0 and 1 the two agree, and in
 * between they blend the same two textures, though not in the same proportion.
 *
 * Removing a cell from the middle of an ordered list is slow. So dead cells stay there and are
 * skipped, until enough draws have been wasted on them to pay for removing them all. Indices are
 * also drawn a batch ahead, so that their cache misses overlap. Neither favours any live cell. */
#include "gen/tuning.h"
#include "gen/ways.h"

enum {
    BATCH = 64,
    CELLS_PER_WASTED_DRAW = 4, /* with more waste than this, the dead cells are removed */
    SLACK_DIVISOR = 32         /* a batch lasts until the list's length changes by 1/32 */
};

/* A batch of random indices into the list, drawn before the list's future length is known. The
 * indices are fair while that length stays from `shortest` to `longest`.
 *
 * They are drawn below `longest`, so every cell has the same chance, and an index past the end is
 * skipped. The cells below `shortest` stay where they are, and a dead cell stays dead. So an index
 * there that finds a dead cell would be skipped later, and can be dropped at once. */
typedef struct {
    uint32_t indices[BATCH];
    size_t count;
    size_t shortest, longest;
    size_t wasted_draws; /* since the dead cells were last removed */
} index_batch;

static inline bool is_live(canvas maze, mb_tile cell) {
    return ways_from(maze, cell) != 0;
}

static inline void remove_dead_cells(canvas maze, tile_list *cells) {
    size_t old_count = cells->count;
    cells->count = 0;
    for (size_t i = 0; i < old_count; i++)
        push_if(is_live(maze, cells->items[i]), cells, cells->items[i]);
}

static inline void draw_batch(canvas maze, tile_list *cells, index_batch *batch, pcg32 *rng) {
    if (batch->wasted_draws > cells->count / CELLS_PER_WASTED_DRAW) {
        remove_dead_cells(maze, cells);
        batch->wasted_draws = 0;
    }
    size_t slack = cells->count / SLACK_DIVISOR;
    batch->shortest = cells->count - slack;
    batch->longest = cells->count + slack;
    tile_list kept = {.items = batch->indices, .capacity = BATCH};
    for (unsigned i = 0; i < BATCH; i++) {
        uint32_t index = pcg32_below(rng, (uint32_t)batch->longest);
        bool may_be_live = index >= batch->shortest || is_live(maze, cells->items[index]);
        push_if(may_be_live, &kept, index);
    }
    batch->count = kept.count;
    batch->wasted_draws += BATCH - kept.count;
}

/* Steps 1 and 2, by the rule "random". */
static inline mb_tile random_live_cell(canvas maze, tile_list *cells, index_batch *batch,
                                       pcg32 *rng) {
    for (;;) {
        while (batch->count == 0 || cells->count > batch->longest)
            draw_batch(maze, cells, batch, rng);
        batch->count--;
        size_t index = batch->indices[batch->count];
        if (index < cells->count && is_live(maze, cells->items[index]))
            return cells->items[index];
    }
}

/* Steps 1 and 2, by the rule "newest". */
static inline mb_tile newest_live_cell(canvas maze, tile_list *cells, index_batch *batch) {
    while (cells->count > 1 && !is_live(maze, cells->items[cells->count - 1]))
        cells->count--;
    if (cells->count < batch->shortest)
        batch->count = 0; /* the batch is no longer fair */
    return cells->items[cells->count - 1];
}

bool carve_growing_tree(canvas maze, pcg32 rng) {
    step_table steps;
    fill_step_table(&steps, maze);
    fill_ways(maze);
    const uint64_t newest_odds = pcg32_odds(maze.parameter);
    tile_list cells = {0};
    index_batch batch = {0};
    mb_tile newest = random_cell(maze, &rng);
    visit(maze, newest);
    uint32_t visited = 1;
    while (visited < cell_count(maze)) {
        if (!tile_list_push(&cells, newest))
            break;
        mb_tile cell = pcg32_chance(&rng, newest_odds)
                           ? newest_live_cell(maze, &cells, &batch)
                           : random_live_cell(maze, &cells, &batch, &rng);
        int32_t step = random_step(&steps, ways_from(maze, cell), &rng); /* step 3 */
        newest = dig_way(maze, cell, step);
        prefetch_next_dig(maze, newest);
        report_cells(maze, visited);
        visited++;
    }
    free(cells.items);
    return visited == cell_count(maze);
}
