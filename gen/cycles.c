#include "gen/cycles.h"

static bool is_dead_end(canvas maze, mb_tile cell) {
    unsigned exits = open_towards(maze, cell, 1);
    return (exits & (exits - 1)) == 0;
}

static bool list_dead_ends(canvas maze, tile_list *dead_ends) {
    for (uint32_t row = 0; row < maze.rows; row++)
        for (uint32_t col = 0; col < maze.cols; col++)
            if (is_dead_end(maze, cell_at(maze, row, col)) &&
                !tile_list_push(dead_ends, cell_at(maze, row, col)))
                return false;
    return true;
}

/* Dead ends are taken in random order and counted as they go, because one opening can remove two.
 * Treating each with probability `share` would remove too many. */
bool braid(canvas maze, double share, pcg32 rng) {
    compass directions;
    compass_init(&directions, maze.stride);
    tile_list dead_ends = {0};
    bool ok = list_dead_ends(maze, &dead_ends);
    uint64_t wanted = (dead_ends.count * pcg32_odds(share) + (UINT64_C(1) << 31)) >> 32;
    for (uint64_t removed = 0; ok && removed < wanted && dead_ends.count > 0;) {
        uint32_t place = pcg32_below(&rng, (uint32_t)dead_ends.count);
        mb_tile cell = dead_ends.items[place];
        dead_ends.items[place] = dead_ends.items[--dead_ends.count];
        if (!is_dead_end(maze, cell))
            continue;
        unsigned walled_cells = open_towards(maze, cell, 2) & ~open_towards(maze, cell, 1);
        int32_t step = random_step(&directions, walled_cells, &rng);
        removed += 1 + is_dead_end(maze, cell + 2 * step);
        maze.tiles[cell + step] = MB_OPEN;
    }
    free(dead_ends.items);
    return ok;
}

/* Every wall gets a draw, open or not, so under one seed a higher probability only adds loops. */
void add_loops(canvas maze, double probability, pcg32 rng) {
    uint64_t odds = pcg32_odds(probability);
    for (uint32_t row = 0; row < maze.rows; row++)
        for (uint32_t col = 0; col < maze.cols; col++) {
            uint8_t *cell = maze.tiles + cell_at(maze, row, col);
            if (col + 1 < maze.cols)
                cell[1] &= pcg32_chance(&rng, odds) ? MB_OPEN : MB_WALL;
            if (row + 1 < maze.rows)
                cell[maze.stride] &= pcg32_chance(&rng, odds) ? MB_OPEN : MB_WALL;
        }
}
