/* Creates, copies and frees mazes, and sets their start and goals. */
#include "src/fail.h"
#include "src/grid.h"
#include "src/memory.h"

#include <inttypes.h>
#include <string.h>

mb_status check_size(uint64_t rows, uint64_t cols, mb_error *error) {
    if (rows == 0 || cols == 0)
        return BAD_INPUT(error, "the size %" PRIu64 "x%" PRIu64 " has no tiles", rows, cols);
    if (rows > MB_MAX_TILES / cols)
        return BAD_INPUT(
            error, "the size %" PRIu64 "x%" PRIu64 " is past the limit of 2^30 tiles (32768x32768)",
            rows, cols);
    return MB_OK;
}

mb_status mb_maze_create(uint32_t rows, uint32_t cols, mb_maze *maze, mb_error *error) {
    *maze = (mb_maze){0};
    mb_status status = check_size(rows, cols, error);
    if (status != MB_OK)
        return status;
    /* Each row is stored with one extra wall tile at either end. */
    mb_maze made = {.rows = rows, .cols = cols, .stride = cols + 2};
    made.tiles = allocate_large(mb_grid_size(&made));
    if (!made.tiles)
        return FAIL(error, MB_ERROR_MEMORY, "out of memory for a maze of %ux%u tiles", rows, cols);
    memset(made.tiles, MB_WALL, mb_grid_size(&made));
    *maze = made;
    return MB_OK;
}

mb_status mb_maze_copy(const mb_maze *original, mb_maze *copy, mb_error *error) {
    mb_status status = mb_maze_create(original->rows, original->cols, copy, error);
    if (status != MB_OK)
        return status;
    memcpy(copy->tiles, original->tiles, mb_grid_size(original));
    copy->start = original->start;
    for (size_t i = 0; i < original->goal_count && status == MB_OK; i++) {
        mb_tile goal = original->goals[i];
        copy->tiles[goal] = MB_OPEN;
        status = mb_maze_add_goal(copy, mb_row_of(copy, goal), mb_col_of(copy, goal), error);
    }
    if (status != MB_OK)
        mb_maze_free(copy);
    return status;
}

void mb_maze_free(mb_maze *maze) {
    free(maze->tiles);
    free(maze->goals);
    *maze = (mb_maze){0};
}

mb_status require_open(const mb_maze *maze, const char *role, uint32_t row, uint32_t col,
                       mb_error *error) {
    if (row >= maze->rows || col >= maze->cols)
        return BAD_INPUT(error, "the %s %u,%u is outside the maze, which runs from 0,0 to %u,%u",
                         role, row, col, maze->rows - 1, maze->cols - 1);
    if (maze->tiles[mb_tile_at(maze, row, col)] == MB_WALL)
        return BAD_INPUT(error, "the %s %u,%u is a wall", role, row, col);
    return MB_OK;
}

mb_status mb_maze_set_start(mb_maze *maze, uint32_t row, uint32_t col, mb_error *error) {
    mb_status status = require_open(maze, "start", row, col, error);
    if (status == MB_OK)
        maze->start = mb_tile_at(maze, row, col);
    return status;
}

mb_status mb_maze_add_goal(mb_maze *maze, uint32_t row, uint32_t col, mb_error *error) {
    mb_status status = require_open(maze, "goal", row, col, error);
    mb_tile tile = mb_tile_at(maze, row, col);
    if (status != MB_OK || maze->tiles[tile] == MB_GOAL)
        return status;
    /* The list doubles whenever its length is a power of two, so it needs no capacity field. */
    size_t count = maze->goal_count;
    if ((count & (count - 1)) == 0) {
        mb_tile *goals = realloc(maze->goals, (count ? 2 * count : 1) * sizeof *goals);
        if (!goals)
            return NO_MEMORY(error);
        maze->goals = goals;
    }
    maze->goals[maze->goal_count++] = tile;
    maze->tiles[tile] = MB_GOAL;
    return MB_OK;
}

size_t border_size(const mb_maze *maze) {
    if (maze->rows == 1 || maze->cols == 1)
        return tile_count(maze);
    /* Each of the four corners is on two sides, and counts once. */
    return 2 * ((size_t)maze->rows + maze->cols) - 4;
}

mb_tile border_tile(const mb_maze *maze, size_t index) {
    uint32_t last_row = maze->rows - 1, last_col = maze->cols - 1, along = (uint32_t)index;
    if (along <= last_col)
        return mb_tile_at(maze, 0, along);
    along -= last_col;
    if (along <= last_row)
        return mb_tile_at(maze, along, last_col);
    along -= last_row;
    if (along <= last_col)
        return mb_tile_at(maze, last_row, last_col - along);
    return mb_tile_at(maze, last_row - (along - last_col), 0);
}

static void clear_goals(mb_maze *maze) {
    mark_goals(maze, MB_OPEN);
    maze->goal_count = 0;
}

mb_status mb_maze_set_goals(mb_maze *maze, mb_goal_rule rule, mb_error *error) {
    clear_goals(maze);
    for (size_t i = 0; rule != MB_GOALS_NONE && i < border_size(maze); i++) {
        mb_tile tile = border_tile(maze, i);
        uint32_t row = mb_row_of(maze, tile);
        bool meets_rule = rule == MB_GOALS_BORDER ? tile != maze->start : row == maze->rows - 1;
        if (meets_rule && maze->tiles[tile] != MB_WALL &&
            mb_maze_add_goal(maze, row, mb_col_of(maze, tile), error) != MB_OK) {
            clear_goals(maze);
            return MB_ERROR_MEMORY;
        }
    }
    return MB_OK;
}
