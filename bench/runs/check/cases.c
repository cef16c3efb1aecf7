#include "bench/runs/check/cases.h"

#include "bench/support/support.h"
#include "src/grid.h"

#include <mazebench/generate.h>

enum {
    SMALL_SHAPES = 9,
    GOAL_RULES = 3,
    LARGEST_GRID = 12,
    LARGEST_GENERATED = 25
};

void must_succeed(mb_status status) {
    if (status != MB_OK)
        must(NULL);
}

static mb_tile nth_tile(const mb_maze *maze, uint32_t index) {
    return mb_tile_at(maze, index / maze->cols, index % maze->cols);
}

static void open_as_goal(mb_maze *maze, uint32_t index) {
    if (maze->tiles[nth_tile(maze, index)] == MB_WALL)
        maze->tiles[nth_tile(maze, index)] = MB_OPEN;
    must_succeed(mb_maze_add_goal(maze, index / maze->cols, index % maze->cols, NULL));
}

static void advance(small_cases *at, uint32_t tiles) {
    if (++at->goal < tiles + GOAL_RULES)
        return;
    at->goal = 0;
    if (++at->start < tiles)
        return;
    at->start = 0;
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): tiles is at most 9
    if (++at->walls < 1U << tiles)
        return;
    at->walls = 0;
    at->shape++;
}

bool next_small_case(small_cases *cursor, mb_maze *maze) {
    while (cursor->shape < SMALL_SHAPES) {
        small_cases now = *cursor;
        uint32_t rows = now.shape / 3 + 1, cols = now.shape % 3 + 1, tiles = rows * cols;
        advance(cursor, tiles);
        if ((now.walls >> now.start | now.walls >> now.goal) & 1)
            continue;
        must_succeed(mb_maze_create(rows, cols, maze, NULL));
        for (uint32_t i = 0; i < tiles; i++)
            maze->tiles[nth_tile(maze, i)] = now.walls >> i & 1 ? MB_WALL : MB_OPEN;
        maze->start = nth_tile(maze, now.start);
        if (now.goal < tiles)
            open_as_goal(maze, now.goal);
        else
            must_succeed(mb_maze_set_goals(maze, (mb_goal_rule)(now.goal - tiles), NULL));
        return true;
    }
    return false;
}

static void random_grid(pcg32 *rng, mb_maze *maze) {
    uint32_t rows = 1 + pcg32_below(rng, LARGEST_GRID), cols = 1 + pcg32_below(rng, LARGEST_GRID);
    uint32_t wall_percent = pcg32_below(rng, 50);
    must_succeed(mb_maze_create(rows, cols, maze, NULL));
    for (uint32_t i = 0; i < rows * cols; i++)
        maze->tiles[nth_tile(maze, i)] = pcg32_below(rng, 100) < wall_percent ? MB_WALL : MB_OPEN;
}

static void random_generated(pcg32 *rng, mb_maze *maze) {
    static const char *const families[] = {"backtracker",     "backtracker:loops=0.2",
                                           "kruskal:braid=1", "prim:loops=0.05",
                                           "serpentine",      "percolation"};
    const char *family = families[pcg32_below(rng, COUNT_OF(families))];
    uint32_t rows = 3 + pcg32_below(rng, LARGEST_GENERATED - 2),
             cols = 3 + pcg32_below(rng, LARGEST_GENERATED - 2);
    must_succeed(mb_generate(family, rows, cols, pcg32_next(rng), NULL, maze, NULL));
}

void random_case(pcg32 *rng, mb_maze *maze) {
    bool generated = pcg32_below(rng, 3) == 0;
    (generated ? random_generated : random_grid)(rng, maze);
    if (generated && pcg32_below(rng, 2))
        return;
    uint32_t tiles = (uint32_t)tile_count(maze);
    must_succeed(mb_maze_set_goals(maze, MB_GOALS_NONE, NULL));
    maze->start = nth_tile(maze, pcg32_below(rng, tiles));
    maze->tiles[maze->start] = MB_OPEN;
    uint32_t kind = pcg32_below(rng, 5); /* a rule, one goal (twice as likely), or several */
    if (kind < 2)
        must_succeed(mb_maze_set_goals(maze, kind ? MB_GOALS_BORDER : MB_GOALS_LAST_ROW, NULL));
    for (uint32_t goals = kind == 4 ? 2 + pcg32_below(rng, 4) : kind >= 2; goals > 0; goals--)
        open_as_goal(maze, pcg32_below(rng, tiles));
}

const char *random_order(pcg32 *rng) {
    char order[] = "URDL";
    for (uint32_t i = 1; i < 4; i++) {
        uint32_t other = pcg32_below(rng, i + 1);
        char moved = order[other];
        order[other] = order[i];
        order[i] = moved;
    }
    return intern(order);
}
