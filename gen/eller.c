/* Eller's method: one row at a time, remembering only which cells of the row are connected.
 *
 * The textbook method keeps the cells of the current row in sets. Two cells are in one set if the
 * rows so far connect them, so at first each is alone. For each row but the last:
 *
 *   1. Join neighbours at random, but only those of different sets, and merge their sets.
 *   2. Open passages down at random, but at least one from each set. A cell of the next row is in
 *      the set of the cell above if that passage is open, and otherwise in a new set.
 *
 * And in the last row:
 *
 *   3. Join all neighbours of different sets.
 *
 * Step 1 never closes a cycle and step 2 never strands a set, so step 3 leaves a perfect maze.
 *
 * What differs here: the textbook gives each cell its set's number, and renumbers cells to merge
 * two sets. Here a set is a ring of columns, each linked to the next member on its right, and the
 * last to the first. Passages cannot cross, so neither can sets: a set can only lie beside another
 * set or within one of that set's gaps. A merge of neighbours therefore keeps the ring in order by
 * changing two links, and a cell shares a set with its right neighbour exactly when it links to
 * that neighbour.
 *
 *     column  0 1 2 3 4
 *     set     A B B A C
 *     next    3 2 1 0 4
 *
 * Step 2 begins with every passage down open, and closes each on the toss of a coin unless it is
 * the last that its set has. So every set keeps at least one passage down, with no second pass over
 * the set.
 */
#include "gen/canvas.h"
#include "gen/coins.h"

/* A column's place in the ring of its set. */
typedef struct {
    uint32_t next, previous;
} ring_links;

static inline void link_columns(ring_links *sets, uint32_t col, uint32_t next) {
    sets[col].next = next;
    sets[next].previous = col;
}

static inline bool is_alone(const ring_links *sets, uint32_t col) {
    return sets[col].next == col;
}

static inline bool shares_set_with_right(const ring_links *sets, uint32_t col) {
    return sets[col].next == col + 1;
}

/* Inserts the right neighbour's whole ring after `col`. If the two columns already share a set,
 * both links stay as they were. */
static inline void merge_with_right(ring_links *sets, uint32_t col) {
    uint32_t after_col = sets[col].next;
    uint32_t last_of_right_set = sets[col + 1].previous;
    link_columns(sets, last_of_right_set, after_col);
    link_columns(sets, col, col + 1);
}

static inline void move_to_new_set(ring_links *sets, uint32_t col) {
    link_columns(sets, sets[col].previous, sets[col].next);
    link_columns(sets, col, col);
}

static inline void join_right_if_apart(canvas maze, ring_links *sets, uint32_t row, uint32_t col) {
    mb_tile passage = cell_at(maze, row, col) + 1;
    maze.tiles[passage] = shares_set_with_right(sets, col) ? MB_WALL : MB_OPEN;
    merge_with_right(sets, col);
}

static inline void close_down_unless_last(canvas maze, ring_links *sets, uint32_t row,
                                          uint32_t col) {
    mb_tile passage = cell_at(maze, row, col) + maze.stride;
    maze.tiles[passage] = is_alone(sets, col) ? MB_OPEN : MB_WALL;
    move_to_new_set(sets, col);
}

/* Step 1. */
static inline void join_at_random(canvas maze, ring_links *sets, uint32_t row, pcg32 *rng) {
    uint32_t pairs = maze.cols - 1;
    for (uint32_t first = 0; first < pairs; first += BITS_PER_DRAW) {
        uint32_t heads = toss_coins(rng, pairs - first);
        while (heads)
            join_right_if_apart(maze, sets, row, first + take_first_head(&heads));
    }
}

/* Step 2. */
static inline void open_down_at_random(canvas maze, ring_links *sets, uint32_t row, pcg32 *rng) {
    uint8_t *passages_down = maze.tiles + cell_at(maze, row, 0) + maze.stride;
#pragma GCC unroll 8
    for (size_t col = 0; col < maze.cols; col++)
        passages_down[2 * col] = MB_OPEN;
    for (uint32_t first = 0; first < maze.cols; first += BITS_PER_DRAW) {
        uint32_t heads = toss_coins(rng, maze.cols - first);
        while (heads)
            close_down_unless_last(maze, sets, row, first + take_first_head(&heads));
    }
}

/* Step 3. */
static void join_all(canvas maze, ring_links *sets, uint32_t row) {
    for (uint32_t col = 0; col + 1 < maze.cols; col++)
        join_right_if_apart(maze, sets, row, col);
}

bool carve_eller(canvas maze, pcg32 rng) {
    ring_links *sets = calloc(maze.cols, sizeof *sets);
    if (!sets)
        return false;
    for (uint32_t col = 0; col < maze.cols; col++)
        link_columns(sets, col, col);
    fill_cells(maze, MB_OPEN);
    uint32_t last_row = maze.rows - 1;
    for (uint32_t row = 0; row < last_row; row++) {
        join_at_random(maze, sets, row, &rng);
        open_down_at_random(maze, sets, row, &rng);
        report_progress(maze, row, maze.rows);
    }
    join_all(maze, sets, last_row);
    free(sets);
    return true;
}
