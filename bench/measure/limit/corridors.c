/* Mazes that are one corridor of an exact length, so that the depth of a search is known. */
#include "bench/measure/limit/shapes.h"

#include "bench/measure/program/input.h"

#include <math.h>

enum {
    /* The tiles by which a folded corridor's grid is wider than its lanes: the border, and a wall
     * between the corridor and the usual goal. */
    MARGIN = 4
};

/* Stairs go two steps out and two steps back, so their grid is three tiles wide at any length. */
const corridor straight_corridors[STRAIGHT_COUNT] = {
    {.name = "right", .moves = "R"},
    {.name = "down", .moves = "D"},
    {.name = "left", .moves = "L"},
    {.name = "up", .moves = "U"},
    {.name = "stairs-right", .moves = "RDRDRRURUR"},
    {.name = "stairs-down", .moves = "DLDLDDRDRD"},
    {.name = "stairs-left", .moves = "LULULLDLDL"},
    {.name = "stairs-up", .moves = "URURUULULU"}};

const corridor folded_corridors[FOLDED_COUNT] = {{.name = "folded-rows"},
                                                 {.name = "folded-columns", .by_columns = true}};

typedef struct {
    int64_t top, bottom, left, right; /* measured from the start tile */
} extent;

static const char *next_move(const corridor *form, const char *move) {
    return move[1] ? move + 1 : form->moves;
}

static extent extent_of(const corridor *form, uint64_t tiles) {
    extent box = {0};
    int64_t row = 0;
    int64_t col = 0;
    const char *move = form->moves;
    for (uint64_t i = 1; i < tiles; i++, move = next_move(form, move)) {
        row += (*move == 'D') - (*move == 'U');
        col += (*move == 'R') - (*move == 'L');
        box.top = row < box.top ? row : box.top;
        box.bottom = row > box.bottom ? row : box.bottom;
        box.left = col < box.left ? col : box.left;
        box.right = col > box.right ? col : box.right;
    }
    return box;
}

/* Makes the maze of a straight corridor, and returns the corridor's last tile. */
static mb_tile dig_straight(const corridor *form, uint64_t tiles, mb_maze *maze) {
    extent box = extent_of(form, tiles);
    *maze = new_maze((uint32_t)(box.bottom - box.top + 1), (uint32_t)(box.right - box.left + 1));
    maze->start = mb_tile_at(maze, (uint32_t)-box.top, (uint32_t)-box.left);
    mb_tile tile = maze->start;
    const char *move = form->moves;
    for (uint64_t i = 1; i < tiles; i++, move = next_move(form, move)) {
        tile += mb_offset(maze, *move);
        maze->tiles[tile] = MB_OPEN;
    }
    return tile;
}

/* The corridor runs along a lane, crosses a line of wall by one tile, and runs back. */
static mb_tile nth_folded_tile(const corridor *form, const mb_maze *maze, uint32_t lane_length,
                               uint32_t index) {
    uint32_t lane = index / (lane_length + 1);
    uint32_t along = index % (lane_length + 1);
    uint32_t across = 2 * lane;
    if (along == lane_length) {
        along--;
        across++;
    }
    if (lane % 2 == 1)
        along = lane_length - 1 - along;
    if (form->by_columns)
        return mb_tile_at(maze, 1 + along, 1 + across);
    return mb_tile_at(maze, 1 + across, 1 + along);
}

/* Makes the maze of a folded corridor, and returns the corridor's last tile. */
static mb_tile dig_folded(const corridor *form, uint64_t tiles, mb_maze *maze) {
    uint32_t lane_length = (uint32_t)ceil(sqrt(2 * (double)tiles));
    uint32_t side = (lane_length + MARGIN) | 1;
    *maze = new_maze(side, side);
    maze->start = usual_start(maze);
    mb_tile tile = maze->start;
    for (uint32_t index = 0; index + 1 < tiles; index++) {
        tile = nth_folded_tile(form, maze, lane_length, index);
        maze->tiles[tile] = MB_OPEN;
    }
    return tile;
}

known_maze make_corridor(const corridor *form, uint64_t tiles, bool ends_at_goal) {
    mb_maze maze;
    mb_tile last = form->moves ? dig_straight(form, tiles, &maze) : dig_folded(form, tiles, &maze);
    maze.tiles[maze.start] = MB_OPEN;
    set_only_goal(&maze, ends_at_goal ? last : usual_goal(&maze));
    return (known_maze){.maze = maze,
                        .shortest = ends_at_goal ? (int64_t)tiles - 1 : MB_UNREACHABLE};
}

uint64_t longest_folded(uint32_t side) {
    if (side <= MARGIN)
        return 0;
    uint32_t odd_side = side % 2 == 1 ? side : side - 1;
    uint64_t lane_length = odd_side - MARGIN;
    return lane_length * lane_length / 2;
}
