/* Wilson's method: every perfect maze is equally likely.
 *
 * The textbook method picks a spanning tree of any graph, all trees equally likely. The tree begins
 * as one vertex. Then, for each vertex that is not yet in it, in any order:
 *
 *   1. Walk at random from that vertex until the walk hits the tree.
 *   2. Erase the loops of the walk, and add what is left to the tree.
 *
 * The walk need not be stored. Each vertex remembers the direction in which the walk last left it,
 * and following those directions from the beginning skips every loop.
 *
 * What differs here: the tree is made of the walls, not of the passages. Its vertices are the
 * posts, where four cells meet, and it begins as the border, which counts as one vertex. A maze is
 * perfect exactly when its walls join each post to the border by one route: with none there is a
 * cycle round the post, and with two some cells are shut off. So trees of walls and perfect mazes
 * match one to one, and a uniform tree is a uniform maze. The gain is speed, since the first walks
 * find the border much sooner than they would find one cell.
 *
 * A post's tile is MB_WALL once it is in the tree. Until then it is MB_OPEN, or LAST_EXIT plus a
 * direction. */
#include "gen/coins.h"
#include "gen/directions.h"

enum {
    LAST_EXIT = 4,
    BITS_PER_DIRECTION = 2
};

/* Returns the post at the top left corner of a cell. */
static inline mb_tile post_at(canvas maze, uint32_t row, uint32_t col) {
    return cell_at(maze, row, col) - maze.stride - 1;
}

static inline bool is_in_tree(canvas maze, mb_tile post) {
    return maze.tiles[post] == MB_WALL;
}

/* Step 1. */
static inline void walk_to_tree(canvas maze, const step_list *steps, mb_tile post, pcg32 *rng) {
    bit_supply supply = {0};
    while (!is_in_tree(maze, post)) {
        unsigned direction = random_bits(&supply, rng, BITS_PER_DIRECTION);
        maze.tiles[post] = (uint8_t)(LAST_EXIT + direction);
        post += 2 * steps->towards[direction];
    }
}

/* Step 2. Posts on an erased loop keep their stale exits, which a later walk overwrites. */
static inline void build_wall_along_walk(canvas maze, const step_list *steps, mb_tile post) {
    while (!is_in_tree(maze, post)) {
        int32_t step = steps->towards[maze.tiles[post] - LAST_EXIT];
        maze.tiles[post] = MB_WALL;
        maze.tiles[post + step] = MB_WALL;
        post += 2 * step;
    }
}

bool carve_wilson(canvas maze, pcg32 rng) {
    const step_list steps = steps_of(maze);
    carve_open(maze, rng);
    for (uint32_t row = 1; row < maze.rows; row++) {
        for (uint32_t col = 1; col < maze.cols; col++) {
            mb_tile post = post_at(maze, row, col);
            walk_to_tree(maze, &steps, post, &rng);
            build_wall_along_walk(maze, &steps, post);
        }
        report_progress(maze, row, maze.rows);
    }
    return true;
}
