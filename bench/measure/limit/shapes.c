#include "bench/measure/limit/shapes.h"

#include "bench/measure/program/input.h"

#include <math.h>
#include <string.h>

/* Every other row is a wall, with a gap at alternate ends. */
static bool in_lanes(uint32_t row, uint32_t col, uint32_t side) {
    return row % 2 == 0 || col == (row % 4 == 1 ? side - 1 : 0);
}

/* Every third diagonal is such a wall. No corridor fills more of a square, or turns more often. */
static bool in_stairs(uint32_t row, uint32_t col, uint32_t side) {
    if ((row + col) % 3 != 2)
        return true;
    return (row + col) % 2 == 0 ? row == 0 || col == side - 1 : col == 0 || row == side - 1;
}

/* Every third row is a spine, with a tooth on each tile, and the first column joins them. */
static bool in_comb(uint32_t row, uint32_t col, uint32_t side) {
    (void)side;
    return col == 0 || row % 3 == 1 || (col > 1 && (row % 3 == 0) == (col % 2 == 0));
}

#define LANES .is_open = in_lanes, .density = 1.0 / 2
#define STAIRS .is_open = in_stairs, .density = 2.0 / 3
#define COMB .is_open = in_comb, .density = 2.0 / 3
#define OPEN .density = 1

/* A solver may do nothing unless there is a path, so each kind comes with one and without. */
const shape shapes[SHAPE_COUNT] = {
    {"room", OPEN, .goal = GOAL_WALLED_OFF},
    {"room", OPEN},
    {"corridor", LANES, .is_corridor = true},
    {"corridor", LANES, .is_corridor = true, .by_columns = true},
    {"corridor", STAIRS, .is_corridor = true},
    {"blind-corridor", LANES, .is_corridor = true, .goal = GOAL_LEFT_OF_START},
    {"blind-corridor", LANES, .is_corridor = true, .by_columns = true, .goal = GOAL_WALLED_OFF},
    {"blind-corridor", STAIRS, .is_corridor = true, .goal = GOAL_WALLED_OFF},
    {"comb", COMB, .goal = GOAL_RIGHT_OF_START},
    {"comb", COMB, .by_columns = true, .goal = GOAL_WALLED_OFF},
    {"blind-corridor", LANES, .is_corridor = true, .goal = GOAL_WALLED_OFF},
    {"all-wall", .is_solid = true, .density = 1, .goal = GOAL_WALLED_OFF},
    {"no-wall", OPEN, .is_borderless = true},
    {"no-wall", OPEN, .is_borderless = true, .goal = GOAL_LEFT_OF_START}};

uint32_t enlarged_side(const shape *form, uint32_t side) {
    return form->is_borderless ? side : (uint32_t)(side / sqrt(form->density)) + 1;
}

static void draw(const shape *form, mb_maze *maze) {
    uint32_t border = form->is_borderless ? 0 : 1;
    uint32_t side = maze->rows - 2 * border;
    for (uint32_t row = 0; row < side && !form->is_solid; row++)
        for (uint32_t col = 0; col < side; col++)
            if (!form->is_open ||
                (form->by_columns ? form->is_open(col, row, side) : form->is_open(row, col, side)))
                maze->tiles[mb_tile_at(maze, border + row, border + col)] = MB_OPEN;
    maze->start = usual_start(maze);
    maze->tiles[maze->start] = MB_OPEN;
    if (form->is_corridor)
        maze->tiles[usual_goal(maze) - maze->stride] = MB_OPEN;
}

static void keep_shortest_path(mb_maze *maze) {
    mb_solution route = shortest_path(maze);
    memset(maze->tiles, MB_WALL, mb_grid_size(maze));
    mb_tile tile = maze->start;
    for (size_t i = 0; i < route.path.length; i++) {
        maze->tiles[tile] = MB_OPEN;
        tile += mb_offset(maze, route.path.moves[i]);
    }
    maze->tiles[tile] = MB_GOAL;
    mb_solution_free(&route);
}

known_maze make_shape(const shape *form, uint32_t side) {
    mb_maze maze = new_maze(side, side);
    draw(form, &maze);
    mb_tile exit = usual_goal(&maze);
    set_only_goal(&maze, exit);
    if (form->is_corridor)
        keep_shortest_path(&maze);
    if (form->goal == GOAL_WALLED_OFF) {
        maze.tiles[exit - maze.stride] = MB_WALL;
    } else if (form->goal != GOAL_AT_EXIT) {
        set_only_goal(&maze, form->goal == GOAL_LEFT_OF_START ? maze.start - 1 : maze.start + 1);
        maze.tiles[exit] = form->is_borderless ? MB_OPEN : MB_WALL;
    }
    return with_shortest(maze);
}

double count_open_tiles(const mb_maze *maze) {
    size_t open = 0;
    for (size_t tile = 0; tile < mb_grid_size(maze); tile++)
        open += maze->tiles[tile] != MB_WALL;
    return (double)open;
}
