#include "bench/measure/limit/folded_probe.h"

#include "bench/measure/program/input.h"

#include <math.h>

enum {
    MARGIN = 4 /* the border, and room for a wall between the corridor and the usual goal */
};

const char *fold_name(fold shape) {
    return shape == FOLD_ROWS ? "folded-rows" : "folded-columns";
}

/* The corridor runs along a lane, crosses a line of wall by one tile, and runs back. */
static mb_tile nth_inner_tile(const mb_maze *maze, fold shape, uint32_t lane_length,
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
    if (shape == FOLD_ROWS)
        return mb_tile_at(maze, 1 + across, 1 + along);
    return mb_tile_at(maze, 1 + along, 1 + across);
}

bool make_folded_probe(fold shape, uint64_t tiles, bool ends_at_goal, known_maze *out,
                       mb_error *error) {
    uint32_t lane_length = (uint32_t)ceil(sqrt(2 * (double)tiles));
    uint32_t side = (lane_length + MARGIN) | 1;
    mb_maze *maze = &out->maze;
    if (mb_maze_create(side, side, maze, error) != MB_OK)
        return false;
    maze->start = usual_start(maze);
    mb_tile last = maze->start;
    maze->tiles[last] = MB_OPEN;
    for (uint32_t index = 0; index + 1 < tiles; index++) {
        last = nth_inner_tile(maze, shape, lane_length, index);
        maze->tiles[last] = MB_OPEN;
    }
    out->shortest = ends_at_goal ? (int64_t)tiles - 1 : MB_UNREACHABLE;
    mb_tile goal = ends_at_goal ? last : usual_goal(maze);
    maze->tiles[goal] = MB_OPEN;
    if (mb_maze_add_goal(maze, mb_row_of(maze, goal), mb_col_of(maze, goal), error) == MB_OK)
        return true;
    mb_maze_free(maze);
    return false;
}
