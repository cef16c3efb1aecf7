#include "bench/runs/check/cases.h"

#include <mazebench/generate.h>

enum {
    SMALL_SIDE = 3,
    SMALL_SHAPES = SMALL_SIDE * SMALL_SIDE,
    LARGEST_GRID = 12,
    SMALLEST_GENERATED = 3,
    LARGEST_GENERATED = 25,
    LEAST_SPREAD = 8,    /* of the sides, where --min-size is near or past the largest */
    DRAWS_PER_SIDE = 10, /* of costly mazes, before their sides may be one longer */
    MOST_WALL_PERCENT = 50
};

/* A small case's `goal` counts through its tiles, and then through these. */
static const goal_rule rules_after_tiles[] = {GOAL_ANY, GOAL_LAST_ROW, GOAL_BORDER};

static uint32_t tiles_of(const mb_maze *maze) {
    return maze->rows * maze->cols;
}

static mb_tile nth_tile(const mb_maze *maze, uint32_t index) {
    return mb_tile_at(maze, index / maze->cols, index % maze->cols);
}

static void open_as_goal(mb_maze *maze, uint32_t index) {
    if (maze->tiles[nth_tile(maze, index)] == MB_WALL)
        maze->tiles[nth_tile(maze, index)] = MB_OPEN;
    must_succeed(mb_maze_add_goal(maze, index / maze->cols, index % maze->cols, NULL));
}

static maze_size size_of_shape(uint32_t shape) {
    return (maze_size){.rows = shape / SMALL_SIDE + 1, .cols = shape % SMALL_SIDE + 1};
}

/* Counts like an odometer, whose fastest wheel is the goal. */
static void advance(small_case *wheels) {
    maze_size size = size_of_shape(wheels->shape);
    uint32_t tiles = size.rows * size.cols;
    if (++wheels->goal < tiles + COUNT_OF(rules_after_tiles))
        return;
    wheels->goal = 0;
    if (++wheels->start < tiles)
        return;
    wheels->start = 0;
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): tiles is at most 9
    if (++wheels->walls < 1U << tiles)
        return;
    wheels->walls = 0;
    wheels->shape++;
}

static bool has_wall_at(small_case small, uint32_t index) {
    return (small.walls >> index & 1) != 0;
}

static goal_rule make_small_maze(small_case small, mb_maze *maze) {
    maze_size size = size_of_shape(small.shape);
    must_succeed(mb_maze_create(size.rows, size.cols, maze, NULL));
    for (uint32_t i = 0; i < tiles_of(maze); i++)
        maze->tiles[nth_tile(maze, i)] = has_wall_at(small, i) ? MB_WALL : MB_OPEN;
    maze->start = nth_tile(maze, small.start);
    if (small.goal < tiles_of(maze)) {
        open_as_goal(maze, small.goal);
        return GOAL_TILE;
    }
    // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): advance keeps the index in range
    goal_rule rule = rules_after_tiles[small.goal - tiles_of(maze)];
    place_goals(maze, rule);
    return rule;
}

static uint32_t random_between(pcg32 *rng, uint32_t least, uint32_t most) {
    return least + pcg32_below(rng, most - least + 1);
}

static maze_size random_size(case_source *source, uint32_t least, uint32_t most) {
    if (least < source->rules.min_size)
        least = (uint32_t)source->rules.min_size;
    if (most < least + LEAST_SPREAD)
        most = least + LEAST_SPREAD;
    uint32_t most_so_far = least + 1 + source->drawn / DRAWS_PER_SIDE;
    if (source->costly && most > most_so_far)
        most = most_so_far;
    uint32_t rows = random_between(&source->rng, least, most);
    uint32_t cols = source->rules.square ? rows : random_between(&source->rng, least, most);
    return (maze_size){.rows = rows, .cols = cols};
}

static void make_random_grid(case_source *source, mb_maze *maze) {
    maze_size size = random_size(source, 1, LARGEST_GRID);
    uint32_t wall_percent = pcg32_below(&source->rng, MOST_WALL_PERCENT);
    must_succeed(mb_maze_create(size.rows, size.cols, maze, NULL));
    for (uint32_t i = 0; i < tiles_of(maze); i++) {
        bool is_wall = pcg32_below(&source->rng, 100) < wall_percent;
        maze->tiles[nth_tile(maze, i)] = is_wall ? MB_WALL : MB_OPEN;
    }
}

static void make_generated(case_source *source, mb_maze *maze) {
    static const char *const families[] = {"backtracker",     "backtracker:loops=0.2",
                                           "kruskal:braid=1", "prim:loops=0.05",
                                           "serpentine",      "percolation"};
    const char *family = families[pcg32_below(&source->rng, COUNT_OF(families))];
    maze_size size = random_size(source, SMALLEST_GENERATED, LARGEST_GENERATED);
    uint32_t seed = pcg32_next(&source->rng);
    must_succeed(mb_generate(family, size.rows, size.cols, seed, NULL, maze, NULL));
}

static goal_rule scatter_start_and_goals(case_source *source, mb_maze *maze) {
    static const goal_rule mixture[] = {GOAL_BORDER, GOAL_LAST_ROW, GOAL_TILE, GOAL_TILE, GOAL_ANY};
    pcg32 *rng = &source->rng;
    must_succeed(mb_maze_set_goals(maze, MB_GOALS_NONE, NULL));
    maze->start = nth_tile(maze, pcg32_below(rng, tiles_of(maze)));
    maze->tiles[maze->start] = MB_OPEN;
    goal_rule rule = goal_in_force(&source->rules);
    if (rule == GOAL_ANY)
        rule = mixture[pcg32_below(rng, COUNT_OF(mixture))];
    if (places_goals(rule))
        return rule;
    uint32_t goal_count = rule == GOAL_TILE ? 1 : random_between(rng, 2, 5);
    for (uint32_t i = 0; i < goal_count; i++)
        open_as_goal(maze, pcg32_below(rng, tiles_of(maze)));
    return rule;
}

/* A third are generated, and half of those keep their generator's start and goal. */
static goal_rule make_seeded_maze(case_source *source, mb_maze *maze) {
    bool generated = pcg32_below(&source->rng, 3) == 0;
    source->drawn++;
    if (generated)
        make_generated(source, maze);
    else
        make_random_grid(source, maze);
    goal_rule rule = source->rules.goal == GOAL_ANY ? GOAL_TILE : source->rules.goal;
    if (!generated || pcg32_below(&source->rng, 2) == 0)
        rule = scatter_start_and_goals(source, maze);
    place_goals(maze, rule);
    if (has_fixed_openings(&source->rules))
        fix_openings(maze);
    if (source->rules.walled)
        close_border(maze);
    return rule;
}

/* Any of the 24, by a Fisher-Yates shuffle. */
static const char *random_order(pcg32 *rng) {
    char order[] = "URDL";
    for (uint32_t i = 1; i < 4; i++) {
        uint32_t other = pcg32_below(rng, i + 1);
        char moved = order[other];
        order[other] = order[i];
        order[i] = moved;
    }
    return intern(order);
}

/* The batch takes the maze, or it is freed. */
static void add_if_allowed(const check_rules *rules, mb_maze maze, goal_rule rule,
                           case_batch *batch) {
    known_maze known = {.maze = maze};
    must_succeed(mb_shortest_length(&maze, &known.shortest, NULL));
    if (!obeys(rules, &known, rule)) {
        mb_maze_free(&maze);
        return;
    }
    batch->mazes[batch->count] = known;
    batch->goal_rules[batch->count] = rule;
    batch->count++;
}

static void fill_with_small(case_source *source, case_batch *batch) {
    while (batch->count < BATCH_SIZE && source->next_small.shape < SMALL_SHAPES) {
        small_case small = source->next_small;
        advance(&source->next_small);
        if (has_wall_at(small, small.start) || has_wall_at(small, small.goal))
            continue;
        mb_maze maze;
        goal_rule rule = make_small_maze(small, &maze);
        add_if_allowed(&source->rules, maze, rule, batch);
    }
}

static void fill_with_seeded(case_source *source, case_batch *batch) {
    while (batch->count < BATCH_SIZE && batch->count < source->seeded_left) {
        mb_maze maze;
        goal_rule rule = make_seeded_maze(source, &maze);
        add_if_allowed(&source->rules, maze, rule, batch);
    }
    source->seeded_left -= batch->count;
    batch->seeded = true;
    if (source->seeded_batches++ % 2 == 1 && !source->rules.form) /* a program has its own order */
        batch->order = random_order(&source->rng);
}

case_source start_cases(const check_rules *rules, uint64_t seed, size_t seeded_mazes, bool costly) {
    return (case_source){.rules = *rules,
                         .rng = pcg32_seeded(seed, 0),
                         .seeded_left = seeded_mazes,
                         .costly = costly};
}

bool next_batch(case_source *source, case_batch *batch) {
    *batch = (case_batch){0};
    if (!source->costly)
        fill_with_small(source, batch);
    if (batch->count == 0)
        fill_with_seeded(source, batch);
    return batch->count > 0;
}

void batch_free(case_batch *batch) {
    for (size_t i = 0; i < batch->count; i++)
        mb_maze_free(&batch->mazes[i].maze);
    batch->count = 0;
}

size_t count_small_cases(const check_rules *rules) {
    case_source source = start_cases(rules, 0, 0, false);
    case_batch batch;
    size_t count = 0;
    while (next_batch(&source, &batch)) {
        count += batch.count;
        batch_free(&batch);
    }
    return count;
}
