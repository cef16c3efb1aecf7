/* A shape whose goal is walled off makes a search visit all of it, but --solvable forbids such a
 * maze. So the shape becomes a dead end by the start, and a short path passes it by. */
#include "bench/measure/limit/shapes.h"

static void open_tile(mb_maze *maze, uint32_t row, uint32_t col) {
    maze->tiles[mb_tile_at(maze, row, col)] = MB_OPEN;
}

/* Copies what lies within the shape's border to the part of the maze that begins at `top`,`left`.
 */
static void paste_shape(const shape *form, maze_size size, uint32_t top, uint32_t left,
                        mb_maze *maze) {
    const maze_rules no_rules = {0};
    mb_maze drawn = draw_shape(&no_rules, form, (maze_size){size.rows + 2, size.cols + 2});
    for (uint32_t row = 0; row < size.rows; row++)
        for (uint32_t col = 0; col < size.cols; col++)
            if (drawn.tiles[mb_tile_at(&drawn, 1 + row, 1 + col)] != MB_WALL)
                open_tile(maze, top + row, left + col);
    mb_maze_free(&drawn);
    open_tile(maze, top, left);
}

mb_maze draw_with_bypass(const maze_rules *rules, const shape *form, maze_size size,
                         bypass_route route) {
    mb_maze maze = new_maze(size.rows, size.cols);
    place_usual_ends(rules, &maze);
    uint32_t wall = outer_wall(rules);
    maze_size inner = size_between_ends(rules, &maze);
    if (inner.rows <= BYPASS_LINES || inner.cols <= BYPASS_LINES) {
        mb_maze_free(&maze);
        return draw_shape(rules, form, size);
    }
    bool goes_down = route == BYPASS_DOWN_FIRST;
    uint32_t path_col = wall + (goes_down ? 0 : inner.cols - 1);
    uint32_t path_row = wall + (goes_down ? inner.rows - 1 : 0);
    for (uint32_t row = 0; row < inner.rows; row++)
        open_tile(&maze, wall + row, path_col);
    for (uint32_t col = 0; col < inner.cols; col++)
        open_tile(&maze, path_row, wall + col);
    maze_size rest = {.rows = inner.rows - BYPASS_LINES, .cols = inner.cols - BYPASS_LINES};
    if (goes_down) {
        open_tile(&maze, wall, wall + 1);
        paste_shape(form, rest, wall, wall + BYPASS_LINES, &maze);
    } else {
        open_tile(&maze, wall + 1, wall);
        paste_shape(form, rest, wall + BYPASS_LINES, wall, &maze);
    }
    place_usual_ends(rules, &maze);
    return maze;
}
