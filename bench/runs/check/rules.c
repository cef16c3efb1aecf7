#include "bench/runs/check/rules.h"

void must_succeed(mb_status status) {
    if (status != MB_OK)
        must(NULL);
}

const char *goal_rule_name(goal_rule rule) {
    static const char *const names[GOAL_RULE_COUNT] = {[GOAL_ANY] = "any",
                                                       [GOAL_TILE] = "tile",
                                                       [GOAL_LAST_ROW] = "last-row",
                                                       [GOAL_BORDER] = "border"};
    return names[rule];
}

void place_goals(mb_maze *maze, goal_rule rule) {
    if (rule == GOAL_LAST_ROW)
        must_succeed(mb_maze_set_goals(maze, MB_GOALS_LAST_ROW, NULL));
    else if (rule == GOAL_BORDER)
        must_succeed(mb_maze_set_goals(maze, MB_GOALS_BORDER, NULL));
}

static bool is_gap_in_border(const mb_maze *maze, uint32_t row, uint32_t col) {
    bool on_border = row == 0 || col == 0 || row == maze->rows - 1 || col == maze->cols - 1;
    mb_tile tile = mb_tile_at(maze, row, col);
    return on_border && maze->tiles[tile] == MB_OPEN && tile != maze->start;
}

void close_border(mb_maze *maze) {
    for (uint32_t row = 0; row < maze->rows; row++)
        for (uint32_t col = 0; col < maze->cols; col++)
            if (is_gap_in_border(maze, row, col))
                maze->tiles[mb_tile_at(maze, row, col)] = MB_WALL;
}

bool has_fixed_openings(const check_rules *rules) {
    if (!rules->form)
        return false;
    return !carries_start(rules->form) || !(carries_goal(rules->form) || places_goals(rules->goal));
}

static bool has_room_for_openings(const mb_maze *maze) {
    return maze->rows >= 3 && maze->cols >= 3;
}

void fix_openings(mb_maze *maze) {
    if (!has_room_for_openings(maze))
        return;
    must_succeed(mb_maze_set_goals(maze, MB_GOALS_NONE, NULL));
    maze->start = usual_start(maze);
    maze->tiles[maze->start] = MB_OPEN;
    mb_tile goal = usual_goal(maze);
    maze->tiles[goal] = MB_OPEN;
    must_succeed(mb_maze_add_goal(maze, mb_row_of(maze, goal), mb_col_of(maze, goal), NULL));
    close_border(maze);
}

static bool suits_program(const check_rules *rules, const mb_maze *maze) {
    if (has_fixed_openings(rules) && !has_room_for_openings(maze))
        return false;
    return maze->goal_count > 0 && maze->tiles[maze->start] != MB_GOAL &&
           can_pose(rules->form, maze, NULL);
}

static bool is_walled(const mb_maze *maze) {
    for (uint32_t row = 0; row < maze->rows; row++)
        for (uint32_t col = 0; col < maze->cols; col++)
            if (is_gap_in_border(maze, row, col))
                return false;
    return true;
}

bool obeys(const check_rules *rules, const known_maze *known, goal_rule rule) {
    const mb_maze *maze = &known->maze;
    if (goal_in_force(rules) != GOAL_ANY && rule != goal_in_force(rules))
        return false;
    if (rules->form && !suits_program(rules, maze))
        return false;
    if (rule == GOAL_TILE && maze->goal_count != 1)
        return false;
    if (maze->rows < rules->min_size || maze->cols < rules->min_size)
        return false;
    if (rules->square && maze->rows != maze->cols)
        return false;
    if (rules->solvable && known->shortest == MB_UNREACHABLE)
        return false;
    return !rules->walled || is_walled(maze);
}

const char *rule_options(const check_rules *rules) {
    return intern_format(
        "%s%s%s%s%s",
        rules->goal != GOAL_ANY ? intern_format(" --goal %s", goal_rule_name(rules->goal)) : "",
        rules->min_size > 1 ? intern_format(" --min-size %zu", rules->min_size) : "",
        rules->square ? " --square" : "", rules->walled ? " --walled" : "",
        rules->solvable ? " --solvable" : "");
}
