/* Mazes that are one corridor of an exact length, so that the depth of a search is known. */
#include "bench/measure/limit/shapes.h"

#include <math.h>

enum {
    /* The tiles by which a folded corridor's grid is wider than its lanes: the border, and a wall
     * between the corridor and the usual goal. */
    MARGIN = 4,
    /* A detour takes three lines: out, across and back. A line of wall parts it from the next. */
    DETOUR_LINES = 4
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

static mb_tile lane_tile(const corridor *form, const mb_maze *maze, uint32_t across,
                         uint32_t along) {
    return form->by_columns ? mb_tile_at(maze, along, across) : mb_tile_at(maze, across, along);
}

/* The corridor runs along a lane, crosses a line of wall by one tile, and runs back. */
static mb_tile nth_folded_tile(const corridor *form, const mb_maze *maze, uint32_t wall,
                               uint32_t lane_length, uint32_t index) {
    uint32_t lane = index / (lane_length + 1);
    uint32_t along = index % (lane_length + 1);
    uint32_t across = 2 * lane;
    if (along == lane_length) {
        along--;
        across++;
    }
    if (lane % 2 == 1)
        along = lane_length - 1 - along;
    return lane_tile(form, maze, wall + across, wall + along);
}

static uint32_t lane_length_for(uint64_t tiles) {
    return (uint32_t)ceil(sqrt(2 * (double)tiles));
}

/* Returns a square of wall with the usual start and goal, in which the tiles can be folded. */
static mb_maze square_to_fold_in(const maze_rules *rules, uint64_t tiles) {
    uint32_t side = (lane_length_for(tiles) + MARGIN) | 1;
    maze_size size = size_under_rules(rules, (maze_size){.rows = side, .cols = side});
    mb_maze maze = new_maze(size.rows, size.cols);
    place_usual_ends(rules, &maze);
    return maze;
}

/* Digs a folded corridor from the start, and returns the corridor's last tile. */
static mb_tile dig_folded(const maze_rules *rules, const corridor *form, uint64_t tiles,
                          mb_maze *maze) {
    /* A start in the outer wall is a tile of the corridor, but of no lane. */
    uint64_t lane_tiles = rules->ends == ENDS_ANY ? tiles - 1 : tiles;
    uint32_t lane_length = lane_length_for(tiles);
    mb_tile tile = maze->start;
    for (uint32_t index = 0; index < lane_tiles; index++) {
        tile = nth_folded_tile(form, maze, outer_wall(rules), lane_length, index);
        maze->tiles[tile] = MB_OPEN;
    }
    return tile;
}

/* Digs from the start to the usual goal along two edges of the maze. Detours from the first edge
 * make up the length, each by twice the distance that it reaches. The paths between two tiles are
 * all odd or all even, so a depth that is found with fixed ends may be one tile short. */
static void dig_to_usual_goal(const maze_rules *rules, const corridor *form, uint64_t tiles,
                              mb_maze *maze) {
    uint32_t wall = outer_wall(rules);
    maze_size inner = size_between_ends(rules, maze);
    uint32_t lines = form->by_columns ? inner.cols : inner.rows;
    uint32_t lane_length = form->by_columns ? inner.rows : inner.cols;
    uint64_t ends_in_wall = rules->ends == ENDS_ANY ? 2 : 0;
    uint64_t shortest = ends_in_wall + lines + lane_length - 1;
    uint64_t reach_left = tiles > shortest ? (tiles - shortest + 1) / 2 : 0;
    uint32_t reach = 0;
    for (uint32_t line = 0; line < lines; line++) {
        uint32_t part = line % DETOUR_LINES;
        if (part == 0) {
            bool has_room = line + DETOUR_LINES < lines;
            reach = has_room ? (uint32_t)fmin((double)reach_left, lane_length - 1) : 0;
            reach_left -= reach;
        }
        uint32_t first = part == 1 ? reach : 0;
        uint32_t last = part == DETOUR_LINES - 1 ? 0 : reach;
        if (line == lines - 1)
            last = lane_length - 1;
        for (uint32_t along = first; along <= last; along++)
            maze->tiles[lane_tile(form, maze, wall + line, wall + along)] = MB_OPEN;
    }
    place_usual_ends(rules, maze);
}

known_maze make_corridor_under_rules(const maze_rules *rules, const corridor *form, uint64_t tiles,
                                     bool ends_at_goal) {
    mb_maze maze;
    mb_tile last;
    if (form->moves) {
        last = dig_straight(form, tiles, &maze);
        maze.tiles[maze.start] = MB_OPEN;
    } else {
        maze = square_to_fold_in(rules, tiles);
        if (rules->solvable && !ends_at_goal) {
            dig_to_usual_goal(rules, form, tiles, &maze);
            return with_shortest(maze);
        }
        last = dig_folded(rules, form, tiles, &maze);
    }
    if (!ends_at_goal)
        return (known_maze){.maze = maze, .shortest = MB_UNREACHABLE};
    mb_tile unused_goal = maze.goal_count > 0 ? maze.goals[0] : MB_NO_TILE;
    set_only_goal(&maze, last);
    if (unused_goal != MB_NO_TILE)
        maze.tiles[unused_goal] = MB_WALL;
    return (known_maze){.maze = maze, .shortest = (int64_t)tiles - 1};
}

known_maze make_corridor(const corridor *form, uint64_t tiles, bool ends_at_goal) {
    return make_corridor_under_rules(&(maze_rules){0}, form, tiles, ends_at_goal);
}

uint64_t longest_folded(uint32_t side) {
    if (side <= MARGIN)
        return 0;
    uint32_t odd_side = side % 2 == 1 ? side : side - 1;
    uint64_t lane_length = odd_side - MARGIN;
    return lane_length * lane_length / 2;
}
