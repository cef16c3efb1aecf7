/* This file draws random mazes for `check`, and places their starts and goals. */
#include "bench/runs/check/random_maze.h"
#include "src/grid.h"

enum {
    MOST_WALL_PERCENT = 50,
    MOST_WALL_PERCENT_TO_FILL = 75 /* which leaves many regions */
};

maze_size size_within_rules(const check_plan *plan, maze_size wanted) {
    uint32_t least = (uint32_t)plan->rules.min_size;
    maze_size raised = {.rows = wanted.rows < least ? least : wanted.rows,
                        .cols = wanted.cols < least ? least : wanted.cols};
    maze_size size = within_max_size(plan->solver, raised);
    return plan->rules.square ? clamp_size(size, (maze_size){size.cols, size.rows}) : size;
}

static mb_maze random_grid(const check_plan *plan, pcg32 *rng, maze_size size) {
    bool is_filled = is_flood_fill(plan->solver->info.answer);
    uint32_t wall_percent =
        pcg32_below(rng, is_filled ? MOST_WALL_PERCENT_TO_FILL : MOST_WALL_PERCENT);
    mb_maze maze = new_maze(size.rows, size.cols);
    for (uint32_t i = 0; i < tile_count(&maze); i++) {
        bool is_wall = pcg32_below(rng, 100) < wall_percent;
        maze.tiles[nth_tile(&maze, i)] = is_wall ? MB_WALL : MB_OPEN;
    }
    return maze;
}

mb_maze random_maze(const check_plan *plan, pcg32 *rng, const char *family, maze_size size) {
    if (!family)
        return random_grid(plan, rng, size);
    return generate_under_rules(&plan->rules, family, size, pcg32_next(rng));
}

/* Returns the index of a random tile on which a start or a goal may lie. */
static uint32_t random_end(const maze_rules *rules, pcg32 *rng, const mb_maze *maze) {
    if (!has_inner_ends(rules) || maze->rows < 3 || maze->cols < 3)
        return pcg32_below(rng, (uint32_t)tile_count(maze));
    uint32_t row = random_between(rng, 1, maze->rows - 2);
    return row * maze->cols + random_between(rng, 1, maze->cols - 2);
}

static goal_rule scatter_start_and_goals(const maze_rules *rules, pcg32 *rng, mb_maze *maze) {
    static const goal_rule mixture[] = {GOAL_BORDER, GOAL_LAST_ROW, GOAL_TILE, GOAL_TILE, GOAL_ANY};
    set_goals(maze, MB_GOALS_NONE);
    maze->start = nth_tile(maze, random_end(rules, rng, maze));
    maze->tiles[maze->start] = MB_OPEN;
    goal_rule rule = goal_in_force(rules);
    if (rule == GOAL_ANY)
        rule = mixture[pcg32_below(rng, COUNT_OF(mixture))];
    if (places_goals(rule))
        return rule;
    uint32_t goal_count = rule == GOAL_TILE ? 1 : random_between(rng, 2, 5);
    for (uint32_t i = 0; i < goal_count; i++)
        add_goal(maze, nth_tile(maze, random_end(rules, rng, maze)));
    return rule;
}

check_case with_ends(const check_plan *plan, pcg32 *rng, mb_maze maze, bool keeps_generators_ends) {
    const maze_rules *rules = &plan->rules;
    goal_rule rule = rules->goal == GOAL_ANY ? GOAL_TILE : rules->goal;
    if (!keeps_generators_ends || maze.start == MB_NO_TILE || rules->ends != ENDS_ANY)
        rule = scatter_start_and_goals(rules, rng, &maze);
    place_goals(&maze, rule);
    fit_to_rules(rules, &maze);
    return (check_case){.known = with_shortest(maze), .goal_rule = rule};
}

bool is_allowed(const check_plan *plan, const check_case *candidate) {
    return obeys(&plan->rules, &candidate->known, candidate->goal_rule) &&
           takes_size(plan->solver, size_of(&candidate->known.maze));
}
