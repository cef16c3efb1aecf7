#include "bench/runs/check/check.h"
#include "src/grid.h"

#include <mazebench/generate.h>

enum {
    SMALL_SIDE = 3,
    SMALL_SHAPES = SMALL_SIDE * SMALL_SIDE,
    LARGEST_GRID = 12,
    SMALLEST_GENERATED = 3,
    LARGEST_GENERATED = 25,
    LEAST_SPREAD = 8,    /* of the sides, where --min-size is near or past the largest */
    DRAWS_PER_SIDE = 10, /* of costly mazes, before their sides may be one longer */
    MOST_WALL_PERCENT = 50,
    MOST_WALL_PERCENT_TO_FILL = 75, /* which leaves many regions */
    MOST_DRAWS_IN_VAIN = 5000
};

/* A recursion through every tile fits a usual stack, and relaxation takes well under a second. */
static const maze_size large_sizes[] = {{101, 101}, {64, 101}, {100, 51}};

/* NULL is a random grid. Only large mazes are of the last three. */
static const char *const families[] = {"backtracker",
                                       "backtracker:loops=0.2",
                                       "kruskal:braid=1",
                                       "prim:loops=0.05",
                                       "serpentine",
                                       "percolation",
                                       "open",
                                       "room",
                                       NULL};
enum {
    SEEDED_FAMILIES = COUNT_OF(families) - 3
};

/* A small case's `goal` counts through its tiles, and then through these. */
static const goal_rule rules_after_tiles[] = {GOAL_ANY, GOAL_LAST_ROW, GOAL_BORDER};

static mb_tile nth_tile(const mb_maze *maze, uint32_t index) {
    return mb_tile_at(maze, index / maze->cols, index % maze->cols);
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
    *maze = new_maze(size.rows, size.cols);
    for (uint32_t i = 0; i < tile_count(maze); i++)
        maze->tiles[nth_tile(maze, i)] = has_wall_at(small, i) ? MB_WALL : MB_OPEN;
    maze->start = nth_tile(maze, small.start);
    if (small.goal < tile_count(maze)) {
        add_goal(maze, nth_tile(maze, small.goal));
        return GOAL_TILE;
    }
    // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): advance keeps the index in range
    goal_rule rule = rules_after_tiles[small.goal - tile_count(maze)];
    place_goals(maze, rule);
    return rule;
}

static uint32_t random_between(pcg32 *rng, uint32_t least, uint32_t most) {
    return least + pcg32_below(rng, most - least + 1);
}

static maze_size random_size(case_source *source, uint32_t least, uint32_t most) {
    const check_plan *plan = source->plan;
    if (least < plan->rules.min_size)
        least = (uint32_t)plan->rules.min_size;
    if (most < least + LEAST_SPREAD)
        most = least + LEAST_SPREAD;
    uint32_t most_so_far = least + 1 + source->drawn / DRAWS_PER_SIDE;
    if (!plan->solver->warms_up && most > most_so_far)
        most = most_so_far;
    maze_size largest = within_max_size(plan->solver, (maze_size){most, most});
    maze_size smallest = cut_to((maze_size){least, least}, largest);
    uint32_t rows = random_between(&source->rng, smallest.rows, largest.rows);
    uint32_t cols =
        plan->rules.square ? rows : random_between(&source->rng, smallest.cols, largest.cols);
    return (maze_size){.rows = rows, .cols = cols};
}

static void make_random_grid(case_source *source, maze_size size, mb_maze *maze) {
    bool is_filled = is_flood_fill(source->plan->solver->answer);
    uint32_t wall_percent =
        pcg32_below(&source->rng, is_filled ? MOST_WALL_PERCENT_TO_FILL : MOST_WALL_PERCENT);
    *maze = new_maze(size.rows, size.cols);
    for (uint32_t i = 0; i < tile_count(maze); i++) {
        bool is_wall = pcg32_below(&source->rng, 100) < wall_percent;
        maze->tiles[nth_tile(maze, i)] = is_wall ? MB_WALL : MB_OPEN;
    }
}

/* A generator's outer wall would shut the corners in, so then only what lies inside it is kept. */
static void make_generated(case_source *source, const char *family, maze_size size, mb_maze *maze) {
    uint32_t seed = pcg32_next(&source->rng);
    if (source->plan->rules.ends != ENDS_CORNERS) {
        insist(mb_generate(family, size.rows, size.cols, seed, NULL, maze, &trouble));
        return;
    }
    mb_maze walled;
    insist(mb_generate(family, size.rows + 2, size.cols + 2, seed, NULL, &walled, &trouble));
    *maze = new_maze(size.rows, size.cols);
    for (uint32_t i = 0; i < tile_count(maze); i++)
        maze->tiles[nth_tile(maze, i)] =
            walled.tiles[mb_tile_at(&walled, i / size.cols + 1, i % size.cols + 1)];
    mb_maze_free(&walled);
}

/* The index of a tile on which a start or a goal may lie. */
static uint32_t random_end(case_source *source, const mb_maze *maze) {
    if (source->plan->rules.ends != ENDS_INSIDE || maze->rows < 3 || maze->cols < 3)
        return pcg32_below(&source->rng, (uint32_t)tile_count(maze));
    uint32_t row = random_between(&source->rng, 1, maze->rows - 2);
    return row * maze->cols + random_between(&source->rng, 1, maze->cols - 2);
}

static goal_rule scatter_start_and_goals(case_source *source, mb_maze *maze) {
    static const goal_rule mixture[] = {GOAL_BORDER, GOAL_LAST_ROW, GOAL_TILE, GOAL_TILE, GOAL_ANY};
    pcg32 *rng = &source->rng;
    set_goals(maze, MB_GOALS_NONE);
    maze->start = nth_tile(maze, random_end(source, maze));
    maze->tiles[maze->start] = MB_OPEN;
    goal_rule rule = goal_in_force(&source->plan->rules);
    if (rule == GOAL_ANY)
        rule = mixture[pcg32_below(rng, COUNT_OF(mixture))];
    if (places_goals(rule))
        return rule;
    uint32_t goal_count = rule == GOAL_TILE ? 1 : random_between(rng, 2, 5);
    for (uint32_t i = 0; i < goal_count; i++)
        add_goal(maze, nth_tile(maze, random_end(source, maze)));
    return rule;
}

static goal_rule give_ends(case_source *source, bool keeps_generators, mb_maze *maze) {
    const check_rules *rules = &source->plan->rules;
    goal_rule rule = rules->goal == GOAL_ANY ? GOAL_TILE : rules->goal;
    if (!keeps_generators || rules->ends != ENDS_ANY)
        rule = scatter_start_and_goals(source, maze);
    place_goals(maze, rule);
    conform(rules, maze);
    return rule;
}

/* A third are generated, and half of those keep their generator's start and goal. */
static goal_rule make_seeded_maze(case_source *source, mb_maze *maze) {
    bool is_generated = pcg32_below(&source->rng, 3) == 0;
    source->drawn++;
    if (is_generated) {
        const char *family = families[pcg32_below(&source->rng, SEEDED_FAMILIES)];
        make_generated(source, family, random_size(source, SMALLEST_GENERATED, LARGEST_GENERATED),
                       maze);
    } else {
        make_random_grid(source, random_size(source, 1, LARGEST_GRID), maze);
    }
    return give_ends(source, is_generated && pcg32_below(&source->rng, 2) == 1, maze);
}

/* Each family in each size, and in the first with its generator's start and goal. */
static goal_rule make_large_maze(case_source *source, mb_maze *maze) {
    const char *family = families[source->drawn % COUNT_OF(families)];
    size_t round = source->drawn++ / COUNT_OF(families);
    maze_size size = within_max_size(source->plan->solver, large_sizes[round]);
    if (source->plan->rules.square)
        size = cut_to(size, (maze_size){size.cols, size.rows});
    if (family)
        make_generated(source, family, size, maze);
    else
        make_random_grid(source, size, maze);
    return give_ends(source, family && round == 0, maze);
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
static void add_if_allowed(const check_plan *plan, mb_maze maze, goal_rule rule,
                           case_batch *batch) {
    known_maze known = with_shortest(maze);
    if (!obeys(&plan->rules, &known, rule) || !takes_size(plan->solver, size_of(&maze))) {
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
        add_if_allowed(source->plan, maze, rule, batch);
    }
}

static void fill_with_seeded(case_source *source, size_t wanted, case_batch *batch) {
    size_t left = source->plan->seeded_mazes - source->given;
    for (size_t draws = 0; batch->count < wanted && batch->count < left; draws++) {
        if (draws == MOST_DRAWS_IN_VAIN * (batch->count + 1))
            return; /* the rules contradict each other */
        mb_maze maze;
        goal_rule rule = make_seeded_maze(source, &maze);
        add_if_allowed(source->plan, maze, rule, batch);
    }
    if (source->batches++ % 2 == 1 && !source->plan->rules.form) /* a program has its own order */
        batch->conditions.order = random_order(&source->rng);
}

static void fill_with_large(case_source *source, case_batch *batch) {
    while (batch->count == 0 && source->drawn < COUNT_OF(families) * COUNT_OF(large_sizes)) {
        mb_maze maze;
        goal_rule rule = make_large_maze(source, &maze);
        add_if_allowed(source->plan, maze, rule, batch);
    }
}

static void fill(case_source *source, case_batch *batch) {
    bool shares_process = source->plan->solver->warms_up;

    *batch = (case_batch){.conditions.kind = source->kind, .is_first = source->given == 0};
    if (source->kind == CASE_SEEDED)
        fill_with_seeded(source, shares_process ? BATCH_SIZE : 1, batch);
    else if (source->kind == CASE_SMALL && shares_process)
        fill_with_small(source, batch);
    else if (source->kind == CASE_LARGE && shares_process && source->plan->strict)
        fill_with_large(source, batch);
    source->given += batch->count;
}

case_source start_cases(const check_plan *plan) {
    return (case_source){.plan = plan, .rng = pcg32_seeded(plan->seed, 0)};
}

bool next_batch(case_source *source, case_batch *batch) {
    for (; source->kind < CASE_KIND_COUNT; source->kind++) {
        fill(source, batch);
        if (batch->count > 0)
            return true;
        source->given = source->drawn = 0;
    }
    return false;
}

void batch_free(case_batch *batch) {
    for (size_t i = 0; i < batch->count; i++)
        mb_maze_free(&batch->mazes[i].maze);
    batch->count = 0;
}
