/* Listing the test mazes, and making each with its start and goal in the places that it asks
 * for. */
#include "bench/measure/limit/test_mazes.h"

#include "gen/turning.h"
#include "src/pcg32.h"

enum {
    ENDS_STREAM = 4,
    FORK_MOVES = 2,      /* how far a forked start or goal moves into its corridor */
    SEEDS_IF_UNMOVED = 3 /* for a family whose ends must stay where they are */
};

/* These families have what no generator makes by default: many small regions, many small islands,
 * and cycles. */
static const char *const varied_families[] = {"percolation:open=0.3", "percolation:open=0.8",
                                              "backtracker:loops=0.1"};

static void add_with_ends(test_mazes *list, test_maze test, ends_placement ends) {
    test.ends = ends;
    APPEND(list, test);
}

static void add_drawing(test_mazes *list, const limit_search *self, const shape *form,
                        bypass_route bypass) {
    test_maze test = {.form = form,
                      .seed = self->rules.seed + list->count,
                      .rules = self->rules.mazes,
                      .bypass = bypass};
    bool moves_goal = form->goal == GOAL_LEFT_OF_START || form->goal == GOAL_RIGHT_OF_START;
    if (!moves_goal || may_place_goal(self))
        add_with_ends(list, test, ENDS_AS_DRAWN);
    if (!may_place_goal(self))
        return;
    add_with_ends(list, test, ENDS_SWAPPED);
    if (form->is_corridor && form->goal == GOAL_AT_EXIT) {
        add_with_ends(list, test, ENDS_FORKED_GOAL);
        add_with_ends(list, test, ENDS_FORKED_START);
    }
    add_with_ends(list, test, ENDS_RANDOM);
}

static void add_shape(test_mazes *list, const limit_search *self, const shape *form) {
    const maze_rules *rules = &self->rules.mazes;
    /* The rules either demand a border or, under --ends corners, take it from every shape. */
    if (form->is_borderless && (rules->walled || rules->ends != ENDS_ANY))
        return;
    if (rules->solvable && form->goal == GOAL_WALLED_OFF && !form->is_borderless) {
        add_drawing(list, self, form, BYPASS_DOWN_FIRST);
        add_drawing(list, self, form, BYPASS_RIGHT_FIRST);
    } else {
        add_drawing(list, self, form, BYPASS_NONE);
    }
}

static void add_family(test_mazes *list, const limit_search *self, const char *family) {
    test_maze test = {
        .family = family, .seed = self->rules.seed + list->count, .rules = self->rules.mazes};
    add_with_ends(list, test, ENDS_AS_DRAWN);
    if (may_place_goal(self)) {
        add_with_ends(list, test, ENDS_SWAPPED);
        add_with_ends(list, test, ENDS_RANDOM);
        return;
    }
    for (int i = 1; i < SEEDS_IF_UNMOVED && family_named(family).seeded; i++) {
        test.seed++;
        add_with_ends(list, test, ENDS_AS_DRAWN);
    }
}

static void place_family(strings *families, const char *family) {
    strings_find_or_add(families, intern(family_named(family).name));
}

test_mazes list_test_mazes(const limit_search *self) {
    test_mazes list = {0};
    for (size_t i = 0; i < SHAPE_COUNT; i++)
        add_shape(&list, self, &shapes[i]);
    strings families = {0};
    for (size_t i = 0; mb_generator_at(i); i++)
        place_family(&families, mb_generator_at(i)->name);
    for (size_t i = 0; i < COUNT_OF(varied_families); i++)
        place_family(&families, varied_families[i]);
    FOR_EACH (family, &self->rules.families)
        place_family(&families, *family);
    FOR_EACH (family, &families)
        add_family(&list, self, *family);
    return list;
}

const char *test_maze_name(const test_maze *test) {
    return test->form ? test->form->name : test->family;
}

/* Half of a perfect maze is wall. The other families count as open, which enlarges them least. */
static uint32_t enlarged_side_without_rules(const test_maze *test, uint32_t side) {
    if (test->form)
        return enlarged_side(test->form, side);
    const shape as_dense = {.density = family_named(test->family).generator->perfect ? 0.5 : 1};
    return enlarged_side(&as_dense, side);
}

uint32_t enlarged_test_side(const test_maze *test, uint32_t side) {
    uint32_t enlarged = enlarged_side_without_rules(test, side);
    if (test->bypass != BYPASS_NONE)
        enlarged += BYPASS_LINES;
    uint32_t missing_walls = 2 * (1 - outer_wall(&test->rules));
    return enlarged > side + missing_walls ? enlarged - missing_walls : side;
}

static void set_ends(mb_maze *maze, mb_tile start, mb_tile goal) {
    set_only_goal(maze, goal);
    maze->start = start;
    maze->tiles[start] = MB_OPEN;
}

static void swap_ends(mb_maze *maze) {
    set_ends(maze, maze->goals[0], maze->start);
}

/* A solver may count on a border that is open only at the ends, so an end that moves is walled up.
 */
static void close_if_on_border(mb_maze *maze, mb_tile tile) {
    if (is_on_border(maze, tile) && tile != maze->start && tile != maze->goals[0])
        maze->tiles[tile] = MB_WALL;
}

static void fork_goal(mb_maze *maze) {
    mb_solution route = shortest_path(maze);
    mb_tile exit = maze->goals[0];
    if (route.path.length > FORK_MOVES) {
        mb_tile goal = exit;
        for (size_t i = 1; i <= FORK_MOVES; i++)
            goal -= mb_offset(maze, route.path.moves[route.path.length - i]);
        set_only_goal(maze, goal);
        close_if_on_border(maze, exit);
    }
    mb_solution_free(&route);
}

/* Returns a tile within the border: the first open tile from a random place to the end of its row,
 * or else the row's last tile. The same random numbers give about the same place at every size. */
static mb_tile random_tile(const mb_maze *maze, pcg32 *rng) {
    uint32_t row = 1 + pcg32_below(rng, maze->rows - 2);
    uint32_t col = 1 + pcg32_below(rng, maze->cols - 2);
    while (col < maze->cols - 2 && maze->tiles[mb_tile_at(maze, row, col)] == MB_WALL)
        col++;
    return mb_tile_at(maze, row, col);
}

static void scatter_ends(mb_maze *maze, uint64_t seed) {
    pcg32 rng = pcg32_seeded(seed, ENDS_STREAM);
    unsigned orientation = pcg32_below(&rng, ORIENTATION_COUNT);
    if (maze->rows != maze->cols)
        orientation &= ~(unsigned)TRANSPOSED;
    if (!turn_maze(maze, orientation))
        THROW("out of memory");
    mb_tile old_start = maze->start;
    mb_tile old_goal = maze->goals[0];
    mb_tile start = random_tile(maze, &rng);
    mb_tile goal = random_tile(maze, &rng);
    if (start == goal)
        return;
    set_ends(maze, start, goal);
    close_if_on_border(maze, old_start);
    close_if_on_border(maze, old_goal);
}

static const mb_maze *draw_grid(const test_maze *test, maze_size size, grid_cache *cache) {
    if (same_grid(&cache->test, test) && same_size(size_of(&cache->maze), size))
        return &cache->maze;
    mb_maze_free(&cache->maze);
    cache->test = *test;
    if (test->bypass != BYPASS_NONE)
        cache->maze = draw_with_bypass(&test->rules, test->form, size, test->bypass);
    else if (test->form)
        cache->maze = draw_shape(&test->rules, test->form, size);
    else
        cache->maze = generate_under_rules(&test->rules, test->family, size, test->seed);
    return &cache->maze;
}

known_maze make_test_maze(const test_maze *test, maze_size size, grid_cache *cache) {
    mb_maze maze = duplicate_maze(draw_grid(test, size, cache));
    if (test->ends == ENDS_FORKED_GOAL || test->ends == ENDS_FORKED_START)
        fork_goal(&maze);
    if (test->ends == ENDS_SWAPPED || test->ends == ENDS_FORKED_START)
        swap_ends(&maze);
    if (test->ends == ENDS_RANDOM)
        scatter_ends(&maze, test->seed);
    if (test->ends == ENDS_RANDOM && test->rules.solvable)
        open_a_path(&test->rules, &maze);
    return (known_maze){.maze = maze, .shortest = SHORTEST_UNCHECKED};
}

known_maze make_shape_for(const limit_search *self, const shape *form, uint32_t side) {
    const maze_rules *rules = &self->rules.mazes;
    maze_size size = size_under_rules(rules, (maze_size){.rows = side, .cols = side});
    return with_shortest(draw_shape(rules, form, size));
}
