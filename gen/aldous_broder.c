/* Aldous and Broder's method: every perfect maze is equally likely.
 *
 * Walk at random until every cell has been seen, and open the passage by which each cell is first
 * entered. A move into the border is skipped. The last few cells take most of the time. */
#include "gen/coins.h"
#include "gen/directions.h"

enum {
    MOVES_PER_DRAW = BITS_PER_DRAW / 2 /* a direction takes two bits */
};

bool carve_aldous_broder(canvas maze, pcg32 rng) {
    const step_list steps = steps_of(maze);
    fill_cells(maze, UNVISITED);
    mb_tile cell = random_cell(maze, &rng);
    maze.tiles[cell] = MB_OPEN;
    uint32_t visited = 1;
    while (visited < cell_count(maze)) {
        uint32_t draw = pcg32_next(&rng);
        for (unsigned move = 0; move < MOVES_PER_DRAW; move++) {
            int32_t step = steps.towards[draw % DIRECTIONS];
            draw /= DIRECTIONS;
            uint8_t neighbour = maze.tiles[cell + 2 * step];
            if (__builtin_expect(neighbour == MB_OPEN, 1)) {
                cell += 2 * step;
            } else if (neighbour == UNVISITED) {
                cell = dig(maze, cell, step);
                visited++;
                report_cells(maze, visited);
            }
        }
    }
    return true;
}
