/* The canvas is the grid in which a generator carves a maze.
 *
 * Cells lie two tiles apart, at odd rows and columns, and the tile between two is their passage:
 *
 *     # # # # #      c  a cell
 *     # c p c #      p  a passage, open or not
 *     # p + p #      +  a post, where four cells meet
 *     # c p c #
 *     # # # # #
 *
 * A cell is identified by its tile's index. A step is what a move of one tile adds to an index, so
 * a passage is one step from its cell and the neighbouring cell is two.
 *
 * A canvas begins with every tile a wall. Two steps beyond an outer cell is still wall, of the
 * border or of the padding, so no generator tests bounds. A generator may keep its own values in
 * tiles while it works, and leaves only MB_OPEN and MB_WALL.
 *
 * A seed must always give the same maze. So a generator may never change which random numbers it
 * draws, or their order, even for another method that is just as fair. */
#ifndef GEN_CANVAS_H
#define GEN_CANVAS_H

#include "src/memory.h"
#include "src/pcg32.h"

#include <mazebench/generate.h>

/* A cell's tile holds this value until the cell is part of the maze. */
enum {
    UNVISITED = 2
};

typedef struct {
    uint8_t *tiles;
    int32_t stride;      /* the step down */
    uint32_t rows, cols; /* in cells */
    double parameter;    /* the generator's own parameter, if it has one */
    const mb_progress *progress;
} canvas;

/* Carves a maze, and returns false if memory ran out. The arguments come by value so that the
 * compiler can keep them in registers: behind a pointer, any store to the grid of bytes might have
 * changed them. */
typedef bool carve_fn(canvas maze, pcg32 rng);

carve_fn carve_aldous_broder, carve_backtracker, carve_binary_tree, carve_division, carve_eller,
    carve_growing_tree, carve_hunt_and_kill, carve_kruskal, carve_open, carve_percolation,
    carve_prim, carve_room, carve_serpentine, carve_sidewinder, carve_wilson;

static inline mb_tile cell_at(canvas maze, uint32_t row, uint32_t col) {
    /* The first cell lies two tiles in, past the padding and the border. */
    return (2 * row + 2) * maze.stride + 2 * col + 2;
}

static inline uint32_t cell_count(canvas maze) {
    return maze.rows * maze.cols;
}

/* These two functions count the tiles from the first row of cells to the last, and from the first
 * column to the last. */
static inline uint32_t inner_height(canvas maze) {
    return 2 * maze.rows - 1;
}

static inline uint32_t inner_width(canvas maze) {
    return 2 * maze.cols - 1;
}

static inline mb_tile random_cell(canvas maze, pcg32 *rng) {
    uint32_t index = pcg32_below(rng, cell_count(maze));
    return cell_at(maze, index / maze.cols, index % maze.cols);
}

/* Gives every cell of a fresh canvas this value. */
void fill_cells(canvas maze, uint8_t value);

/* Opens `count` tiles, `step` apart. */
void open_line(canvas maze, mb_tile first, int32_t step, uint32_t count);

/* Opens a row of cells, and the passages between them. */
void open_row(canvas maze, uint32_t row);

/* Opens the passage one step from a cell, and the cell beyond the passage. Returns that new cell.
 */
static inline mb_tile dig(canvas maze, mb_tile cell, int32_t step) {
    maze.tiles[cell + step] = MB_OPEN;
    maze.tiles[cell + 2 * step] = MB_OPEN;
    return cell + 2 * step;
}

/* Removes and returns a tile of a list whose order does not matter. The last tile fills the gap. */
static inline mb_tile take_from_list(tile_list *list, size_t index) {
    mb_tile tile = list->items[index];
    list->count--;
    list->items[index] = list->items[list->count];
    return tile;
}

static inline void report_progress(canvas maze, uint32_t done, uint32_t total) {
    if (maze.progress)
        maze.progress->report(maze.progress->context, (double)done / total);
}

enum {
    CELLS_PER_REPORT = 1 << 18
};

/* Reports progress now and then, from a loop that runs once per cell. */
static inline void report_cells(canvas maze, uint32_t done) {
    if (__builtin_expect(done % CELLS_PER_REPORT == 0, 0))
        report_progress(maze, done, cell_count(maze));
}

#endif
