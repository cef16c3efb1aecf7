/* This file makes the batches of mazes that `check` tries, as check.h describes. */
#include "bench/runs/check/random_maze.h"
#include "src/grid.h"

enum {
    SMALL_SIDE = 3,
    SMALL_SHAPES = SMALL_SIDE * SMALL_SIDE,
    LARGEST_GRID = 12,
    SMALLEST_GENERATED = 3,
    LEAST_SPREAD = 8,    /* of the sides, where --min-size is near or past the largest */
    DRAWS_PER_SIDE = 10, /* a program's mazes grow by 1 after so many draws */
    MOST_DRAWS_PER_MAZE = 5000,
    MOST_LARGE_DRAWS = 20, /* for one large maze that obeys the rules */
    LARGEST_SIDE = 101,
    STRICT_FACTOR = 10
};

/* The large sizes grow in even steps, so that a solver which overflows or is slow on the last size
 * is still verified on the first. A recursion through every tile of the last size fits a usual
 * stack. */
static const maze_size large_sizes[] = {{35, 35}, {57, 40}, {64, 79}, {LARGEST_SIDE, LARGEST_SIDE}};

/* NULL stands for a random grid. The last three families are used only for large mazes. */
static const char *const families[LARGE_FAMILIES] = {"backtracker",
                                                     "backtracker:loops=0.2",
                                                     "kruskal:braid=1",
                                                     "prim:loops=0.05",
                                                     "serpentine",
                                                     "percolation",
                                                     "open",
                                                     "room",
                                                     NULL};
enum {
    SEEDED_FAMILIES = LARGE_FAMILIES - 3
};

/* A small case's `goal` counts through its tiles, and then through these. */
static const goal_rule rules_after_tiles[] = {GOAL_ANY, GOAL_LAST_ROW, GOAL_BORDER};

static maze_size size_of_shape(uint32_t shape) {
    return (maze_size){.rows = shape / SMALL_SIDE + 1, .cols = shape % SMALL_SIDE + 1};
}

/* Steps to the next small case. The goal changes fastest, and then the start, the walls and the
 * shape. */
static void advance(small_case *small) {
    maze_size size = size_of_shape(small->shape);
    uint32_t tiles = size.rows * size.cols;
    if (++small->goal < tiles + COUNT_OF(rules_after_tiles))
        return;
    small->goal = 0;
    if (++small->start < tiles)
        return;
    small->start = 0;
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): tiles is at most 9
    if (++small->walls < 1U << tiles)
        return;
    small->walls = 0;
    small->shape++;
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

static maze_size random_size(case_source *source, uint32_t least, uint32_t most) {
    const check_plan *plan = source->plan;
    if (least < plan->rules.min_size)
        least = (uint32_t)plan->rules.min_size;
    if (most < least + LEAST_SPREAD)
        most = least + LEAST_SPREAD;
    uint32_t most_so_far = least + 1 + source->drawn / DRAWS_PER_SIDE;
    if (is_program(&plan->solver->info) && most > most_so_far)
        most = most_so_far;
    maze_size largest = within_max_size(plan->solver, (maze_size){most, most});
    maze_size smallest = clamp_size((maze_size){least, least}, largest);
    uint32_t rows = random_between(&source->rng, smallest.rows, largest.rows);
    uint32_t cols =
        plan->rules.square ? rows : random_between(&source->rng, smallest.cols, largest.cols);
    return (maze_size){.rows = rows, .cols = cols};
}

/* A third of the seeded mazes are generated, and half of those keep their generator's start and
 * goal. */
static check_case draw_seeded_case(case_source *source) {
    pcg32 *rng = &source->rng;
    bool is_generated = pcg32_below(rng, 3) == 0;
    source->drawn++;
    const char *family = is_generated ? families[pcg32_below(rng, SEEDED_FAMILIES)] : NULL;
    maze_size size = is_generated ? random_size(source, SMALLEST_GENERATED, ORDINARY_SIDE)
                                  : random_size(source, 1, LARGEST_GRID);
    mb_maze maze = random_maze(source->plan, rng, family, size);
    return with_ends(source->plan, rng, maze, is_generated && pcg32_below(rng, 2) == 1);
}

/* Each round has one maze of each family. The rounds that --strict adds have random sizes. */
static maze_size large_size(case_source *source, size_t round) {
    if (round < COUNT_OF(large_sizes))
        return size_within_rules(source->plan, large_sizes[round]);
    uint32_t rows = random_between(&source->rng, ORDINARY_SIDE + 1, LARGEST_SIDE);
    uint32_t cols = random_between(&source->rng, ORDINARY_SIDE + 1, LARGEST_SIDE);
    return size_within_rules(source->plan, (maze_size){.rows = rows, .cols = cols});
}

/* Returns one of the 24 orders of neighbours, by a Fisher-Yates shuffle. */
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

static void add_case(case_batch *batch, check_case added) {
    batch->mazes[batch->count] = added.known;
    batch->goal_rules[batch->count] = added.goal_rule;
    batch->count++;
}

/* Adds the maze to the batch, which then owns it, or frees the maze if it is not allowed. */
static void add_if_allowed(const check_plan *plan, check_case candidate, case_batch *batch) {
    if (is_allowed(plan, &candidate))
        add_case(batch, candidate);
    else
        mb_maze_free(&candidate.known.maze);
}

static void fill_with_small(case_source *source, case_batch *batch) {
    while (batch->count < BATCH_SIZE && source->next_small.shape < SMALL_SHAPES) {
        small_case small = source->next_small;
        advance(&source->next_small);
        if (has_wall_at(small, small.start) || has_wall_at(small, small.goal))
            continue;
        mb_maze maze;
        goal_rule rule = make_small_maze(small, &maze);
        add_if_allowed(source->plan, (check_case){with_shortest(maze), rule}, batch);
    }
}

static void fill_with_fixed(case_source *source, case_batch *batch) {
    if (source->fixed_given < source->fixed.count)
        add_case(batch, source->fixed.items[source->fixed_given++]);
}

static void fill_with_seeded(case_source *source, size_t wanted, case_batch *batch) {
    size_t left = source->plan->seeded_mazes - source->given;
    for (size_t draws = 0; batch->count < wanted && batch->count < left; draws++) {
        if (draws == MOST_DRAWS_PER_MAZE * (batch->count + 1))
            return; /* the rules contradict each other */
        add_if_allowed(source->plan, draw_seeded_case(source), batch);
    }
    if (source->batches++ % 2 == 1 && !source->plan->rules.form) /* a program has its own order */
        batch->conditions.order = random_order(&source->rng);
}

/* The generator's start and goal are kept in the first size and the last, if they obey the rules.
 */
static void add_large_case(case_source *source, size_t family, size_t round, case_batch *batch) {
    const check_plan *plan = source->plan;
    maze_size size = large_size(source, round);
    bool keeps_ends = round == 0 || round == COUNT_OF(large_sizes) - 1;
    for (int draw = 0; draw < MOST_LARGE_DRAWS && batch->count == 0; draw++) {
        mb_maze maze = random_maze(plan, &source->rng, families[family], size);
        add_if_allowed(plan, with_ends(plan, &source->rng, maze, keeps_ends && draw == 0), batch);
    }
    batch->family = family;
    batch->conditions.excuses_limits = longest_side(size) > ORDINARY_SIDE;
}

static void fill_with_large(case_source *source, case_batch *batch) {
    size_t rounds = COUNT_OF(large_sizes) * (source->plan->strict ? STRICT_FACTOR : 1);
    for (; batch->count == 0 && source->drawn < rounds * LARGE_FAMILIES; source->drawn++)
        add_large_case(source, source->drawn % LARGE_FAMILIES, source->drawn / LARGE_FAMILIES,
                       batch);
}

static void fill(case_source *source, case_batch *batch) {
    bool shares_process = !is_program(&source->plan->solver->info);

    *batch = (case_batch){.conditions.kind = source->kind, .is_first = source->given == 0};
    if (source->kind == CASE_SEEDED)
        fill_with_seeded(source, shares_process ? BATCH_SIZE : 1, batch);
    else if (source->kind == CASE_SMALL && shares_process)
        fill_with_small(source, batch);
    else if (source->kind == CASE_FIXED)
        fill_with_fixed(source, batch);
    else if (source->kind == CASE_LARGE)
        fill_with_large(source, batch);
    source->given += batch->count;
}

case_source start_cases(const check_plan *plan) {
    return (case_source){
        .plan = plan, .fixed = make_fixed_cases(plan), .rng = pcg32_seeded(plan->seed, 0)};
}

void end_cases(case_source *source) {
    while (source->fixed_given < source->fixed.count)
        mb_maze_free(&source->fixed.items[source->fixed_given++].known.maze);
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
