/* The mazes that every solver gets, whatever the seed. Each shows a fault that a few hundred random
 * mazes may well miss:
 *
 * - a path that needs all four directions, for a solver that lacks one;
 * - an open room, for a search that visits a tile once for each route to it;
 * - a path of over 255 moves, for a length that is kept in a byte.
 *
 * They are as large as described only if --max-size allows it. A tiny, easy maze comes before them,
 * so that a program which misreads its input is told apart from one that has a bug. */
#include "bench/runs/check/random_maze.h"

#include <stdlib.h>

#define DIRECTIONS "URDL"

enum {
    DIRECTION_COUNT = 4,
    ALL_DIRECTIONS = (1 << DIRECTION_COUNT) - 1,
    WINDING_SIDE = 9,
    WINDING_SEED = 1,
    MOST_WINDING_DRAWS = 4000,
    MOST_MOVES_IN_A_BYTE = 255
};

typedef enum {
    SHAPE_ROOM,
    SHAPE_CORRIDOR
} fixed_shape;

/* Adds the maze to the list, which then owns it, or frees the maze if it is not allowed. */
static void add_if_allowed(const check_plan *plan, check_case candidate, fixed_cases *cases) {
    if (is_allowed(plan, &candidate))
        cases->items[cases->count++] = candidate;
    else
        mb_maze_free(&candidate.known.maze);
}

/* A shape fills the whole grid, unless the rules close the border or would put goals along it. */
static uint32_t outer_wall_thickness(const maze_rules *rules) {
    bool has_usual_ends = rules->ends == ENDS_ANY && hides_ends(rules);
    return wants_closed_border(rules) || places_goals(rules->goal) || has_usual_ends ? 1 : 0;
}

/* The corridor fills every second row, and joins the next such row alternately at the right and at
 * the left. */
static bool is_open_in(fixed_shape shape, uint32_t row, uint32_t col, uint32_t cols) {
    if (shape == SHAPE_ROOM || row % 2 == 0)
        return true;
    return col == (row % 4 == 1 ? cols - 1 : 0);
}

/* Opens the goal, and the tiles above it until they reach the shape. */
static void join_goal(mb_maze *maze, mb_tile goal) {
    for (mb_tile tile = goal; maze->tiles[tile] == MB_WALL; tile -= maze->stride)
        maze->tiles[tile] = MB_OPEN;
    set_only_goal(maze, goal);
}

/* The start is at the top left and the goal at the bottom right. */
static check_case make_shape(const maze_rules *rules, fixed_shape shape, maze_size size) {
    uint32_t wall = outer_wall_thickness(rules);
    mb_maze maze = new_maze(size.rows, size.cols);
    for (uint32_t row = wall; row < size.rows - wall; row++)
        for (uint32_t col = wall; col < size.cols - wall; col++)
            if (is_open_in(shape, row - wall, col - wall, size.cols - 2 * wall))
                maze.tiles[mb_tile_at(&maze, row, col)] = MB_OPEN;
    bool has_ends_in_wall = wall > 0 && rules->ends == ENDS_ANY;
    mb_tile far_corner = mb_tile_at(&maze, size.rows - 1 - wall, size.cols - 1 - wall);
    maze.start = has_ends_in_wall ? usual_start(&maze) : mb_tile_at(&maze, wall, wall);
    maze.tiles[maze.start] = MB_OPEN;
    join_goal(&maze, has_ends_in_wall ? usual_goal(&maze) : far_corner);
    goal_rule rule = rules->goal == GOAL_ANY ? GOAL_TILE : rules->goal;
    place_goals(&maze, rule);
    return (check_case){.known = with_shortest(maze), .goal_rule = rule};
}

static void add_shape(const check_plan *plan, fixed_shape shape, maze_size size,
                      fixed_cases *cases) {
    add_if_allowed(plan, make_shape(&plan->rules, shape, size_within_rules(plan, size)), cases);
}

/* Where --max-size cuts one side short, the other grows to make up for it. */
static void add_long_corridor(const check_plan *plan, fixed_cases *cases) {
    maze_size largest = size_within_rules(plan, (maze_size){UINT32_MAX, UINT32_MAX});
    for (uint32_t side = ORDINARY_SIDE;; side++) {
        maze_size size = size_within_rules(plan, (maze_size){side, side});
        check_case corridor = make_shape(&plan->rules, SHAPE_CORRIDOR, size);
        if (corridor.known.shortest > MOST_MOVES_IN_A_BYTE || same_size(size, largest)) {
            add_if_allowed(plan, corridor, cases);
            return;
        }
        mb_maze_free(&corridor.known.maze);
    }
}

static bool reaches_goal_without(const mb_maze *maze, char banned) {
    bool *seen = alloc_zeroed(mb_grid_size(maze), sizeof *seen);
    mb_tile *pending = alloc_zeroed(mb_grid_size(maze), sizeof *pending);
    size_t count = 0;
    pending[count++] = maze->start;
    seen[maze->start] = true;
    while (count > 0 && maze->tiles[pending[count - 1]] != MB_GOAL) {
        mb_tile tile = pending[--count];
        for (const char *move = DIRECTIONS; *move; move++) {
            mb_tile next = tile + mb_offset(maze, *move);
            if (*move == banned || maze->tiles[next] == MB_WALL || seen[next])
                continue;
            seen[next] = true;
            pending[count++] = next;
        }
    }
    free(pending);
    free(seen);
    return count > 0;
}

/* Returns one bit for each of DIRECTIONS that every path through the maze uses. */
static unsigned needed_directions(const known_maze *known) {
    unsigned needed = 0;
    for (int i = 0; i < DIRECTION_COUNT && known->shortest != MB_UNREACHABLE; i++)
        if (!reaches_goal_without(&known->maze, DIRECTIONS[i]))
            needed |= 1U << i;
    return needed;
}

/* Adds a maze whose path needs all four directions. No single maze suits all rules and sizes, so
 * this searches a sequence of mazes with a fixed seed. If --max-size leaves no room for all four
 * directions in one maze, a maze is kept for each direction that can be needed at all. */
static void add_winding_paths(const check_plan *plan, fixed_cases *cases) {
    maze_size size = size_within_rules(plan, (maze_size){WINDING_SIDE, WINDING_SIDE});
    if (size.rows < plan->rules.min_size || size.cols < plan->rules.min_size)
        return;
    pcg32 rng = pcg32_seeded(WINDING_SEED, 0);
    size_t first = cases->count;
    unsigned covered = 0;
    for (int draw = 0; draw < MOST_WINDING_DRAWS; draw++) {
        const char *family = draw % 2 == 0 ? "backtracker" : NULL;
        check_case drawn = with_ends(plan, &rng, random_maze(plan, &rng, family, size), false);
        unsigned needed = is_allowed(plan, &drawn) ? needed_directions(&drawn.known) : 0;
        if (needed == ALL_DIRECTIONS) {
            while (cases->count > first)
                mb_maze_free(&cases->items[--cases->count].known.maze);
            cases->items[cases->count++] = drawn;
            return;
        }
        if (needed & ~covered)
            cases->items[cases->count++] = drawn;
        else
            mb_maze_free(&drawn.known.maze);
        covered |= needed;
    }
}

fixed_cases make_fixed_cases(const check_plan *plan) {
    fixed_cases cases = {0};
    uint32_t both_walls = 2 * outer_wall_thickness(&plan->rules);
    maze_size tiny = {.rows = 3 + both_walls, .cols = 4 + both_walls};
    add_shape(plan, SHAPE_CORRIDOR, tiny, &cases);
    add_winding_paths(plan, &cases);
    add_shape(plan, SHAPE_ROOM, (maze_size){ORDINARY_SIDE, ORDINARY_SIDE}, &cases);
    add_long_corridor(plan, &cases);
    return cases;
}
