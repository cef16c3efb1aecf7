#include "bench/measure/limit/probes.h"

/* Stairs go two steps out and two steps back, so their grid is three tiles wide at any length. */
const probe probes[PROBE_COUNT] = {{.name = "right", .moves = "R"},
                                   {.name = "down", .moves = "D"},
                                   {.name = "left", .moves = "L"},
                                   {.name = "up", .moves = "U"},
                                   {.name = "stairs-right", .moves = "RDRDRRURUR"},
                                   {.name = "stairs-down", .moves = "DLDLDDRDRD"},
                                   {.name = "stairs-left", .moves = "LULULLDLDL"},
                                   {.name = "stairs-up", .moves = "URURUULULU"}};

typedef struct {
    int64_t top, bottom, left, right; /* from the start */
} extent;

static const char *next_move(const probe *shape, const char *move) {
    return move[1] ? move + 1 : shape->moves;
}

static extent extent_of(const probe *shape, uint64_t tiles) {
    extent box = {0};
    int64_t row = 0;
    int64_t col = 0;
    const char *move = shape->moves;
    for (uint64_t i = 1; i < tiles; i++, move = next_move(shape, move)) {
        row += (*move == 'D') - (*move == 'U');
        col += (*move == 'R') - (*move == 'L');
        box.top = row < box.top ? row : box.top;
        box.bottom = row > box.bottom ? row : box.bottom;
        box.left = col < box.left ? col : box.left;
        box.right = col > box.right ? col : box.right;
    }
    return box;
}

bool make_probe(const probe *shape, uint64_t tiles, known_maze *out, mb_error *error) {
    extent box = extent_of(shape, tiles);
    mb_maze *maze = &out->maze;
    if (mb_maze_create((uint32_t)(box.bottom - box.top + 1), (uint32_t)(box.right - box.left + 1),
                       maze, error) != MB_OK)
        return false;
    out->shortest = (int64_t)tiles - 1;
    maze->start = mb_tile_at(maze, (uint32_t)-box.top, (uint32_t)-box.left);
    mb_tile tile = maze->start;
    maze->tiles[tile] = MB_OPEN;
    const char *move = shape->moves;
    for (uint64_t i = 1; i < tiles; i++, move = next_move(shape, move)) {
        tile += mb_offset(maze, *move);
        maze->tiles[tile] = MB_OPEN;
    }
    if (mb_maze_add_goal(maze, mb_row_of(maze, tile), mb_col_of(maze, tile), error) == MB_OK)
        return true;
    mb_maze_free(maze);
    return false;
}
