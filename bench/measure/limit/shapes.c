/* The patterns of the drawn test mazes, and the code that draws them. */
#include "bench/measure/limit/shapes.h"

#include <math.h>
#include <string.h>

/* Every other row is a wall, with a gap at alternate ends. */
static bool in_lanes(uint32_t row, uint32_t col, maze_size size) {
    return row % 2 == 0 || col == (row % 4 == 1 ? size.cols - 1 : 0);
}

/* Every third diagonal is a wall, with a gap at alternate ends. No corridor fills more of a square,
 * or bends more often. */
static bool in_stairs(uint32_t row, uint32_t col, maze_size size) {
    if ((row + col) % 3 != 2)
        return true;
    if ((row + col) % 2 == 0)
        return row == 0 || col == size.cols - 1;
    return col == 0 || row == size.rows - 1;
}

/* Every third row is a spine, with a tooth on each tile, and the first column joins them. */
static bool in_comb(uint32_t row, uint32_t col, maze_size size) {
    (void)size;
    bool is_spine = row % 3 == 1;
    bool is_tooth = col > 1 && (row % 3 == 0) == (col % 2 == 0);
    return col == 0 || is_spine || is_tooth;
}

/* No grid has more regions, either of open tiles or of walls. */
static bool in_checkerboard(uint32_t row, uint32_t col, maze_size size) {
    (void)size;
    return (row + col) % 2 == 1;
}

/* No grid has more walls that do not touch, even at a corner. */
static bool between_pillars(uint32_t row, uint32_t col, maze_size size) {
    (void)size;
    return row % 2 == 0 || col % 2 == 0;
}

/* No grid has more open tiles that do not touch, even at a corner. */
static bool in_dots(uint32_t row, uint32_t col, maze_size size) {
    return !between_pillars(row, col, size);
}

/* The squares of this checkerboard are pairs of tiles, so every open tile is a dead end. */
static bool in_dominoes(uint32_t row, uint32_t col, maze_size size) {
    return in_checkerboard(row, col / 2, size);
}

#define LANES .is_open = in_lanes, .density = 1.0 / 2
#define STAIRS .is_open = in_stairs, .density = 2.0 / 3
#define COMB .is_open = in_comb, .density = 2.0 / 3
#define CHECKERBOARD .is_open = in_checkerboard, .density = 1.0 / 2
#define PILLARS .is_open = between_pillars, .density = 3.0 / 4
#define DOTS .is_open = in_dots, .density = 3.0 / 4
#define DOMINOES .is_open = in_dominoes, .density = 1.0 / 2
#define OPEN .density = 1

/* A solver may do nothing unless there is a path, so each kind of shape comes both with a path and
 * without. */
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
    {"all-wall", .is_all_wall = true, .density = 1, .goal = GOAL_WALLED_OFF},
    {"checkerboard", CHECKERBOARD, .goal = GOAL_WALLED_OFF},
    {"dominoes", DOMINOES, .goal = GOAL_WALLED_OFF},
    {"pillars", PILLARS},
    {"dots", DOTS, .goal = GOAL_WALLED_OFF},
    {"checkerboard", CHECKERBOARD, .is_borderless = true, .goal = GOAL_WALLED_OFF},
    {"corridor", STAIRS, .is_corridor = true, .is_borderless = true},
    {"no-wall", OPEN, .is_borderless = true},
    {"no-wall", OPEN, .is_borderless = true, .goal = GOAL_WALLED_OFF},
    {"no-wall", OPEN, .is_borderless = true, .goal = GOAL_LEFT_OF_START}};

uint32_t enlarged_side(const shape *form, uint32_t side) {
    uint32_t inner_side = (uint32_t)(side / sqrt(form->density));
    if (form->is_borderless || form->is_all_wall)
        return inner_side;
    /* A pattern with walls in it is denser than usual along its edges, which makes up for one row.
     */
    return inner_side + (form->density == 1 ? 2 : 1);
}

static bool is_open_at(const shape *form, uint32_t row, uint32_t col, maze_size size) {
    if (!form->is_open)
        return !form->is_all_wall;
    if (form->by_columns)
        return form->is_open(col, row, (maze_size){.rows = size.cols, .cols = size.rows});
    return form->is_open(row, col, size);
}

static void draw(const maze_rules *rules, const shape *form, mb_maze *maze) {
    uint32_t border = form->is_borderless ? 0 : outer_wall(rules);
    maze_size inner = {.rows = maze->rows - 2 * border, .cols = maze->cols - 2 * border};
    for (uint32_t row = 0; row < inner.rows; row++)
        for (uint32_t col = 0; col < inner.cols; col++)
            if (is_open_at(form, row, col, inner))
                maze->tiles[mb_tile_at(maze, border + row, border + col)] = MB_OPEN;
    place_usual_ends(rules, maze);
    if (form->is_corridor && rules->ends == ENDS_ANY)
        maze->tiles[usual_goal(maze) - maze->stride] = MB_OPEN;
    else if (form->is_corridor)
        open_a_path(rules, maze);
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

static void put_goal_beside_start(const shape *form, mb_maze *maze) {
    mb_tile exit = maze->goals[0];
    set_only_goal(maze, form->goal == GOAL_LEFT_OF_START ? maze->start - 1 : maze->start + 1);
    maze->tiles[exit] = form->is_borderless ? MB_OPEN : MB_WALL;
}

/* Neither end may lie on the border, so the two take the inner corner and the tile after it. */
static void put_goal_beside_inner_start(const shape *form, mb_maze *maze) {
    mb_tile corner = maze->start;
    mb_tile next = corner + mb_offset(maze, maze->cols > LEAST_SIDE ? 'R' : 'D');
    bool goal_is_first = form->goal == GOAL_LEFT_OF_START;
    set_only_goal(maze, goal_is_first ? corner : next);
    maze->start = goal_is_first ? next : corner;
    maze->tiles[maze->start] = MB_OPEN;
}

mb_maze draw_shape(const maze_rules *rules, const shape *form, maze_size size) {
    mb_maze maze = new_maze(size.rows, size.cols);
    draw(rules, form, &maze);
    if (form->is_corridor)
        keep_shortest_path(&maze);
    if (form->goal == GOAL_WALLED_OFF)
        wall_off_goal(&maze);
    else if (form->goal != GOAL_AT_EXIT && has_inner_ends(rules))
        put_goal_beside_inner_start(form, &maze);
    else if (form->goal != GOAL_AT_EXIT)
        put_goal_beside_start(form, &maze);
    if (rules->solvable)
        open_a_path(rules, &maze);
    return maze;
}

known_maze make_shape(const shape *form, uint32_t side) {
    return with_shortest(
        draw_shape(&(maze_rules){0}, form, (maze_size){.rows = side, .cols = side}));
}

double count_open_tiles(const mb_maze *maze) {
    size_t open = 0;
    for (size_t tile = 0; tile < mb_grid_size(maze); tile++)
        open += maze->tiles[tile] != MB_WALL;
    return (double)open;
}

double tiles_to_hold(const mb_maze *maze) {
    double open = count_open_tiles(maze);
    return fmax(open, tiles_in(size_of(maze)) - open);
}
