/* A maze: a flat grid of one byte per tile, a start and some goals.
 *
 * The grid is padded with one wall tile on every side, so a search never tests bounds. A tile is
 * named by its index in that padded grid; its neighbours are 1 and `stride` away. */
#ifndef MAZEBENCH_MAZE_H
#define MAZEBENCH_MAZE_H

#include <mazebench/error.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MB_MAX_TILES (UINT32_C(1) << 30) /* rows times columns */
#define MB_NO_TILE 0                     /* a corner of the padding, so never a real tile */

typedef uint32_t mb_tile;

/* What a byte of the grid holds. A goal is open: test for `!= MB_WALL`. */
enum {
    MB_OPEN = 0,
    MB_WALL = 1,
    MB_GOAL = 2
};

/* Walls may be edited in `tiles`. Change the start and the goals through the functions below. */
typedef struct mb_maze {
    uint32_t rows, cols; /* without the padding */
    uint32_t stride;     /* cols + 2 */
    mb_tile start;
    uint8_t *tiles; /* mb_grid_size bytes */
    mb_tile *goals; /* every tile that holds MB_GOAL */
    size_t goal_count;
} mb_maze;

typedef enum mb_goal_rule {
    MB_GOALS_NONE = 0,
    MB_GOALS_LAST_ROW = 1, /* every open tile of the last row, the start too */
    MB_GOALS_BORDER = 2    /* every open border tile but the start */
} mb_goal_rule;

/* Returns the length of an array that any tile can index. */
static inline size_t mb_grid_size(const mb_maze *maze) {
    return ((size_t)maze->rows + 2) * maze->stride;
}

static inline mb_tile mb_tile_at(const mb_maze *maze, uint32_t row, uint32_t col) {
    return (row + 1) * maze->stride + col + 1;
}

static inline uint32_t mb_row_of(const mb_maze *maze, mb_tile tile) {
    return tile / maze->stride - 1;
}

static inline uint32_t mb_col_of(const mb_maze *maze, mb_tile tile) {
    return tile % maze->stride - 1;
}

/* Returns what the move 'U', 'R', 'D' or 'L' adds to a tile; 0 for any other character. */
static inline int32_t mb_offset(const mb_maze *maze, char move) {
    return ((move == 'D') - (move == 'U')) * (int32_t)maze->stride + (move == 'R') - (move == 'L');
}

/* Makes a maze of walls only, with no start or goal. The caller frees it with mb_maze_free.
 * Fails with MB_ERROR_INPUT on a side of 0 or past MB_MAX_TILES, or with MB_ERROR_MEMORY. */
MB_API mb_status mb_maze_create(uint32_t rows, uint32_t cols, mb_maze *maze, mb_error *error);

/* Makes a copy, which the caller frees with mb_maze_free. Fails with MB_ERROR_MEMORY. */
MB_API mb_status mb_maze_copy(const mb_maze *original, mb_maze *copy, mb_error *error);

/* Frees what the maze owns and zeroes it. A zeroed maze may be freed again. */
MB_API void mb_maze_free(mb_maze *maze);

/* Moves the start. Fails with MB_ERROR_INPUT on a wall or outside, and changes nothing then. */
MB_API mb_status mb_maze_set_start(mb_maze *maze, uint32_t row, uint32_t col, mb_error *error);

/* Adds a goal. Fails as mb_maze_set_start does, or with MB_ERROR_MEMORY. */
MB_API mb_status mb_maze_add_goal(mb_maze *maze, uint32_t row, uint32_t col, mb_error *error);

/* Replaces all goals by those of a rule. Set the start first. Fails with MB_ERROR_MEMORY, and then
 * leaves no goal. */
MB_API mb_status mb_maze_set_goals(mb_maze *maze, mb_goal_rule rule, mb_error *error);

#ifdef __cplusplus
}
#endif
#endif
