/* What a generator carves in, and the moves that most generators share.
 *
 * Cells lie two tiles apart, at odd rows and columns, and the tile between two is their passage.
 * A canvas begins as solid wall. Two tiles beyond an outer cell is still wall, of the border or of
 * the padding, so no generator tests bounds. A generator may keep its own values in tiles while it
 * works, and leaves only MB_OPEN and MB_WALL.
 *
 * Each generator gets its random state by value: the compiler can then keep it in registers,
 * where any store to a byte grid would otherwise force it to memory. */
#ifndef GEN_CANVAS_H
#define GEN_CANVAS_H

#include "src/memory.h"
#include "src/pcg32.h"

#include <mazebench/generate.h>

/* Flags on a cell that is not yet part of the maze. */
enum {
    UNVISITED = 2
};

typedef struct {
    uint8_t *tiles;
    int32_t stride;
    uint32_t rows, cols; /* in cells */
    double parameter;    /* the generator's own */
    const mb_progress *progress;
} canvas;

/* Returns false if memory ran out. */
typedef bool carve_fn(canvas maze, pcg32 rng);

carve_fn carve_aldous_broder, carve_backtracker, carve_binary_tree, carve_division, carve_eller,
    carve_growing_tree, carve_hunt_and_kill, carve_kruskal, carve_open, carve_percolation,
    carve_prim, carve_room, carve_serpentine, carve_sidewinder, carve_wilson;

static inline mb_tile cell_at(canvas maze, uint32_t row, uint32_t col) {
    return (2 * row + 2) * maze.stride + 2 * col + 2;
}

static inline uint32_t cell_count(canvas maze) {
    return maze.rows * maze.cols;
}

static inline mb_tile random_cell(canvas maze, pcg32 *rng) {
    uint32_t index = pcg32_below(rng, cell_count(maze));
    return cell_at(maze, index / maze.cols, index % maze.cols);
}

void fill_cells(canvas maze, uint8_t value);

/* Opens `count` tiles, `step` apart. */
void open_line(canvas maze, mb_tile first, int32_t step, uint32_t count);

static inline void report_progress(canvas maze, uint32_t done, uint32_t total) {
    if (maze.progress)
        maze.progress->report(maze.progress->context, (double)done / total);
}

/* report_progress for a loop that runs once a cell. */
static inline void report_cells(canvas maze, uint32_t done) {
    if (__builtin_expect(done % (1 << 18) == 0, 0))
        report_progress(maze, done, cell_count(maze));
}

/* Opens the passage one step from a cell, and the cell beyond it, which it returns. */
static inline mb_tile dig(canvas maze, mb_tile cell, int32_t step) {
    maze.tiles[cell + step] = MB_OPEN;
    maze.tiles[cell + 2 * step] = MB_OPEN;
    return cell + 2 * step;
}

/* A set of directions is four bits: up, right, down and left, from the lowest. This one is of the
 * neighbouring cells that carry `flag`, a single bit. */
static inline unsigned neighbours_with(canvas maze, mb_tile cell, unsigned flag) {
    const uint8_t *at = maze.tiles + cell;
    ptrdiff_t down = 2 * (ptrdiff_t)maze.stride;
    return ((at[-down] & flag) + 2 * (at[2] & flag) +
            4 * ((at[down] & flag) + 2 * (at[-2] & flag))) /
           flag;
}

/* The set of directions in which the tile `reach` steps away is open. */
static inline unsigned open_towards(canvas maze, mb_tile cell, ptrdiff_t reach) {
    const uint8_t *at = maze.tiles + cell;
    ptrdiff_t down = reach * maze.stride;
    return (at[-down] == MB_OPEN) | (at[reach] == MB_OPEN) << 1 | (at[down] == MB_OPEN) << 2 |
           (at[-reach] == MB_OPEN) << 3;
}

/* Asks the cache for a tile some rows from a cell, which may lie outside the grid. */
static inline void prefetch_row(canvas maze, mb_tile cell, ptrdiff_t rows_down) {
    uintptr_t address = (uintptr_t)maze.tiles + cell + rows_down * maze.stride;
    __builtin_prefetch((const void *)address); // NOLINT(performance-no-int-to-ptr)
}

/* The rows that a walk will need if it goes on up or down. */
static inline void prefetch_ahead(canvas maze, mb_tile cell) {
    prefetch_row(maze, cell, -10);
    prefetch_row(maze, cell, 10);
    prefetch_row(maze, cell, -9);
    prefetch_row(maze, cell, 9);
}

/* The rows that hold a cell, its passages and its neighbours. */
static inline void prefetch_around(canvas maze, mb_tile cell) {
    prefetch_row(maze, cell, -2);
    prefetch_row(maze, cell, -1);
    prefetch_row(maze, cell, 0);
    prefetch_row(maze, cell, 1);
    prefetch_row(maze, cell, 2);
}

enum {
    FAIR_ROLL = 12 /* divisible by 1, 2, 3 and 4, so one roll picks fairly from any set */
};

/* Picks from a set of directions by table, because a branch here would be mispredicted. */
typedef struct {
    int32_t step[FAIR_ROLL][16];
} compass;

void compass_init(compass *directions, int32_t stride);

/* A step in a direction of the set, all equally likely; 0 if the set is empty. */
static inline int32_t random_step(const compass *directions, unsigned set, pcg32 *rng) {
    const int32_t *choices = directions->step[pcg32_below(rng, FAIR_ROLL)];
    return choices[set];
}

/* `first ? one : other`, in a form that compilers do not turn into a branch. */
static inline uint32_t pick(bool first, uint32_t one, uint32_t other) {
    return other ^ ((one ^ other) & -(uint32_t)first);
}

/* Up to 32 coins, as the low bits of a word. */
static inline uint32_t toss_coins(pcg32 *rng, uint32_t wanted) {
    return pcg32_next(rng) & (wanted < 32 ? (1U << wanted) - 1 : UINT32_MAX);
}

/* Deals out draws a few bits at a time, for coins and for the four directions. */
typedef struct {
    uint32_t bits;
    unsigned left;
} bit_supply;

/* `count` must be the same in every call on a supply, and divide 32. */
static inline unsigned random_bits(bit_supply *supply, pcg32 *rng, unsigned count) {
    if (supply->left == 0)
        *supply = (bit_supply){pcg32_next(rng), 32 / count};
    unsigned value = supply->bits & ((1U << count) - 1);
    supply->bits >>= count;
    supply->left--;
    return value;
}

#endif
