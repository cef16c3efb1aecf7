/* Prim's method on cells: short branches that radiate from the first cell.
 *
 * The frontier is the cells beside the maze. Take one at random, join it to a random neighbour in
 * the maze, and add its unvisited neighbours to the frontier.
 *
 * Random places in the frontier are drawn a batch ahead, so that their cells can be fetched into
 * the cache. They are drawn below the largest size that the frontier can reach in the batch, and a
 * place past its end is passed over: each frontier cell stays exactly as likely as any other. */
#include "gen/canvas.h"

enum {
    BATCH = 16,
    FRONTIER = 4
};

/* Adds a cell to the frontier if it is unvisited. Returns whether it is in the maze. */
static inline unsigned greet(canvas maze, mb_tile cell, tile_list *frontier) {
    uint8_t state = maze.tiles[cell];
    frontier->items[frontier->count] = cell;
    frontier->count += (state & UNVISITED) / UNVISITED;
    maze.tiles[cell] = (uint8_t)(state + (state & UNVISITED)); /* UNVISITED becomes FRONTIER */
    return state == MB_OPEN;
}

/* `choices` is a row of a compass. */
static inline void join(canvas maze, const int32_t *choices, mb_tile cell, tile_list *frontier) {
    unsigned in_maze = greet(maze, cell - 2 * maze.stride, frontier);
    in_maze += 2 * greet(maze, cell + 2, frontier);
    in_maze += 4 * greet(maze, cell + 2 * maze.stride, frontier);
    in_maze += 8 * greet(maze, cell - 2, frontier);
    maze.tiles[cell] = MB_OPEN;
    maze.tiles[cell + choices[in_maze]] = MB_OPEN;
}

bool carve_prim(canvas maze, pcg32 rng) {
    compass directions;
    compass_init(&directions, maze.stride);
    fill_cells(maze, UNVISITED);
    tile_list frontier = {0};
    uint32_t done = 0;
    tile_list_push(&frontier, random_cell(maze, &rng));
    while (frontier.count > 0 && tile_list_reserve(&frontier, 4 * (size_t)BATCH)) {
        uint32_t places[BATCH], rolls[BATCH], bound = (uint32_t)frontier.count + 3 * BATCH;
        for (unsigned i = 0; i < BATCH; i++) {
            uint32_t draw = pcg32_fair(&rng, bound * FAIR_ROLL);
            places[i] = pcg32_take(&draw, bound);
            rolls[i] = pcg32_take(&draw, FAIR_ROLL);
            if (places[i] < frontier.count)
                prefetch_around(maze, frontier.items[places[i]]);
        }
        for (unsigned i = 0; i < BATCH; i++) {
            if (places[i] >= frontier.count)
                continue;
            mb_tile cell = frontier.items[places[i]];
            frontier.items[places[i]] = frontier.items[--frontier.count];
            join(maze, directions.step[rolls[i]], cell, &frontier);
            report_cells(maze, ++done);
        }
    }
    free(frontier.items);
    return done == cell_count(maze);
}
