/* Prim's method on cells: short branches that radiate from the first cell.
 *
 * The textbook method grows the maze from one random cell. The frontier is the cells that lie
 * beside the maze and are not yet in it. Until the frontier is empty:
 *
 *   1. Take a random cell out of the frontier.
 *   2. Join it to a random one of its neighbours in the maze.
 *   3. Add its unvisited neighbours to the frontier.
 *
 * Each cell is joined once, to a cell that came before it, so the passages form a tree. (This is
 * often called "simplified Prim". With a fixed random weight on each wall, Prim's method would give
 * the mazes of kruskal.c.)
 *
 * What differs here: the random choices are drawn a batch ahead, so that their cells are in the
 * cache by the time they are needed. How long the frontier will be by then is not yet known. So an
 * index is drawn below the greatest length that it can reach, and one that turns out to lie past
 * the end is skipped. Every frontier cell stays exactly as likely as any other.
 *
 * A cell's tile goes from UNVISITED to FRONTIER to MB_OPEN. */
#include "gen/directions.h"
#include "gen/tuning.h"

enum {
    /* FRONTIER is a tile value, distinct from MB_OPEN, MB_WALL and UNVISITED. */
    FRONTIER = 4,
    BATCH = 16,
    MAX_GROWTH = DIRECTIONS - 1 /* the frontier's net gain from joining one cell */
};

typedef struct {
    uint32_t index; /* into the frontier, for step 1 */
    uint32_t roll;  /* of the die, for step 2 */
} choice;

static inline void draw_batch(canvas maze, const tile_list *frontier, choice *batch, pcg32 *rng) {
    uint32_t greatest_length = (uint32_t)frontier->count + MAX_GROWTH * BATCH;
    for (unsigned i = 0; i < BATCH; i++) {
        uint32_t draw = pcg32_fair(rng, greatest_length * DIE_FACES);
        batch[i].index = pcg32_take(&draw, greatest_length);
        batch[i].roll = pcg32_take(&draw, DIE_FACES);
        if (batch[i].index < frontier->count)
            prefetch_around(maze, frontier->items[batch[i].index]);
    }
}

/* Step 2. The first cell has no neighbour in the maze, and its step of 0 opens nothing more. */
static inline void join_to_maze(canvas maze, const step_table *steps, mb_tile cell, uint32_t roll) {
    unsigned in_maze = neighbours_in_maze(maze, cell);
    maze.tiles[cell] = MB_OPEN;
    maze.tiles[cell + steps->step[roll][in_maze]] = MB_OPEN;
}

static inline void add_if_unvisited(canvas maze, tile_list *frontier, mb_tile cell) {
    uint8_t state = maze.tiles[cell];
    push_if(state == UNVISITED, frontier, cell);
    maze.tiles[cell] = (uint8_t)pick(state == UNVISITED, FRONTIER, state);
}

/* Step 3. */
static inline void extend_frontier(canvas maze, tile_list *frontier, mb_tile cell) {
    add_if_unvisited(maze, frontier, cell - 2 * maze.stride);
    add_if_unvisited(maze, frontier, cell + 2);
    add_if_unvisited(maze, frontier, cell + 2 * maze.stride);
    add_if_unvisited(maze, frontier, cell - 2);
}

bool carve_prim(canvas maze, pcg32 rng) {
    step_table steps;
    fill_step_table(&steps, maze);
    fill_cells(maze, UNVISITED);
    tile_list frontier = {0};
    if (!tile_list_push(&frontier, random_cell(maze, &rng)))
        return false;
    uint32_t joined = 0;
    while (frontier.count > 0) {
        if (!tile_list_reserve(&frontier, (size_t)DIRECTIONS * BATCH))
            break;
        choice batch[BATCH];
        draw_batch(maze, &frontier, batch, &rng);
        for (unsigned i = 0; i < BATCH; i++) {
            if (batch[i].index >= frontier.count)
                continue;
            mb_tile cell = take_from_list(&frontier, batch[i].index); /* step 1 */
            join_to_maze(maze, &steps, cell, batch[i].roll);
            extend_frontier(maze, &frontier, cell);
            joined++;
            report_cells(maze, joined);
        }
    }
    free(frontier.items);
    return joined == cell_count(maze);
}
