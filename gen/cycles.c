/* Adds cycles to a maze, by removing dead ends or by opening walls at random. */
#include "gen/cycles.h"

#include "gen/directions.h"
#include "gen/tuning.h"

static inline bool is_dead_end(canvas maze, mb_tile cell) {
    return !has_several(open_passages(maze, cell));
}

static bool list_dead_ends(canvas maze, tile_list *dead_ends) {
    for (uint32_t row = 0; row < maze.rows; row++)
        for (uint32_t col = 0; col < maze.cols; col++) {
            mb_tile cell = cell_at(maze, row, col);
            if (is_dead_end(maze, cell) && !tile_list_push(dead_ends, cell))
                return false;
        }
    return true;
}

/* Returns `count` times `share`, rounded to the nearest whole number. The arithmetic is in integers
 * so that every machine agrees. */
static uint64_t share_of(uint64_t count, double share) {
    const uint64_t certainty = pcg32_odds(1);
    return (count * pcg32_odds(share) + certainty / 2) / certainty;
}

/* Opens a random wall to a neighbouring cell. Returns how many dead ends that removes. */
static unsigned open_dead_end(canvas maze, const step_table *steps, mb_tile cell, pcg32 *rng) {
    unsigned walled_off = neighbours_in_maze(maze, cell) & ~open_passages(maze, cell);
    int32_t step = random_step(steps, walled_off, rng);
    unsigned removed = is_dead_end(maze, cell + 2 * step) ? 2 : 1;
    maze.tiles[cell + step] = MB_OPEN;
    return removed;
}

/* Dead ends are removed in random order and counted, because one opening can remove two. Opening
 * each dead end with probability `share` would remove too many. */
bool braid(canvas maze, double share, pcg32 rng) {
    step_table steps;
    fill_step_table(&steps, maze);
    tile_list dead_ends = {0};
    bool ok = list_dead_ends(maze, &dead_ends);
    uint64_t wanted = share_of(dead_ends.count, share);
    uint64_t removed = 0;
    while (ok && removed < wanted && dead_ends.count > 0) {
        uint32_t index = pcg32_below(&rng, (uint32_t)dead_ends.count);
        mb_tile cell = take_from_list(&dead_ends, index);
        if (is_dead_end(maze, cell))
            removed += open_dead_end(maze, &steps, cell, &rng);
    }
    free(dead_ends.items);
    return ok;
}

static inline void open_by_chance(uint8_t *passage, uint64_t odds, pcg32 *rng) {
    *passage = (uint8_t)pick(pcg32_chance(rng, odds), MB_OPEN, *passage);
}

/* Every wall gets a draw, open or not, so under one seed a higher probability only adds loops. */
void add_loops(canvas maze, double probability, pcg32 rng) {
    uint64_t odds = pcg32_odds(probability);
    for (uint32_t row = 0; row < maze.rows; row++)
        for (uint32_t col = 0; col < maze.cols; col++) {
            uint8_t *cell = maze.tiles + cell_at(maze, row, col);
            if (col + 1 < maze.cols)
                open_by_chance(cell + 1, odds, &rng);
            if (row + 1 < maze.rows)
                open_by_chance(cell + maze.stride, odds, &rng);
        }
}
