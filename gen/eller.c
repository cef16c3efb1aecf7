/* Eller's method: one row at a time, remembering only which cells of the row are connected.
 *
 * On the toss of a coin, join each cell to the next if they are not yet connected. Then, on another
 * toss, wall each cell off from the row below, unless it is the last way down for its set. The last
 * row joins all that is still apart.
 *
 * A set is a ring of columns, linked from left to right. Sets cannot cross, so a cell is connected
 * to its right neighbour exactly when that is the next in its ring. A draw is the coins of 32
 * cells, and only those that come up set are visited. */
#include "gen/canvas.h"

#include <string.h>

typedef struct {
    uint32_t next, previous;
} link;

/* Makes `after` follow `col`, and links up the two ends that this leaves loose. It merges two
 * rings, cuts one in two or, if `after` already follows, changes nothing. */
static inline void splice(link *ring, uint32_t col, uint32_t after) {
    uint32_t loose_head = ring[col].next, loose_tail = ring[after].previous;
    ring[loose_tail].next = loose_head;
    ring[loose_head].previous = loose_tail;
    ring[col].next = after;
    ring[after].previous = col;
}

static inline void join_if_apart(link *ring, uint32_t col, uint8_t *cells) {
    cells[2 * (size_t)col + 1] = ring[col].next == col + 1 ? MB_WALL : MB_OPEN;
    splice(ring, col, col + 1);
}

static inline void wall_off_unless_last(link *ring, uint32_t col, uint8_t *below) {
    link around = ring[col];
    below[2 * (size_t)col] = around.next == col ? MB_OPEN : MB_WALL;
    ring[around.previous].next = around.next;
    ring[around.next].previous = around.previous;
    ring[col] = (link){col, col};
}

static inline void carve_row(canvas maze, link *ring, uint8_t *cells, pcg32 *rng) {
    for (uint32_t first = 0; first + 1 < maze.cols; first += 32)
        for (uint32_t coins = toss_coins(rng, maze.cols - 1 - first); coins; coins &= coins - 1)
            join_if_apart(ring, first + __builtin_ctz(coins), cells);
    uint8_t *below = cells + maze.stride;
    /* The last row, still bare cells, is the pattern of every way down left open. */
    memcpy(below, maze.tiles + cell_at(maze, maze.rows - 1, 0), 2 * (size_t)maze.cols - 1);
    for (uint32_t first = 0; first < maze.cols; first += 32)
        for (uint32_t coins = toss_coins(rng, maze.cols - first); coins; coins &= coins - 1)
            wall_off_unless_last(ring, first + __builtin_ctz(coins), below);
}

bool carve_eller(canvas maze, pcg32 rng) {
    link *ring = calloc(maze.cols, sizeof *ring);
    if (!ring)
        return false;
    for (uint32_t col = 0; col < maze.cols; col++)
        ring[col] = (link){col, col};
    fill_cells(maze, MB_OPEN);
    for (uint32_t row = 0; row + 1 < maze.rows; row++) {
        carve_row(maze, ring, maze.tiles + cell_at(maze, row, 0), &rng);
        report_progress(maze, row, maze.rows);
    }
    for (uint32_t col = 0; col + 1 < maze.cols; col++)
        join_if_apart(ring, col, maze.tiles + cell_at(maze, maze.rows - 1, 0));
    free(ring);
    return true;
}
