/* This file tests a maze against the rules of an assignment, and adjusts a maze to fit them. */
#include "bench/runs/check/rules.h"

const char *const goal_rule_names[] = {
    [GOAL_TILE] = "tile", [GOAL_LAST_ROW] = "last-row", [GOAL_BORDER] = "border"};
const char *const ends_rule_names[] = {[ENDS_CORNERS] = "corners", [ENDS_INSIDE] = "inside"};

void place_goals(mb_maze *maze, goal_rule rule) {
    if (places_goals(rule))
        set_goals(maze, rule == GOAL_LAST_ROW ? MB_GOALS_LAST_ROW : MB_GOALS_BORDER);
}

static bool is_on_border(const mb_maze *maze, mb_tile tile) {
    uint32_t row = mb_row_of(maze, tile), col = mb_col_of(maze, tile);
    return row == 0 || col == 0 || row == maze->rows - 1 || col == maze->cols - 1;
}

static bool is_gap_in_border(const mb_maze *maze, mb_tile tile) {
    return maze->tiles[tile] == MB_OPEN && tile != maze->start && is_on_border(maze, tile);
}

static void close_border(mb_maze *maze) {
    for (mb_tile tile = 0; tile < mb_grid_size(maze); tile++)
        if (is_gap_in_border(maze, tile))
            maze->tiles[tile] = MB_WALL;
}

bool hides_ends(const check_rules *rules) {
    if (!rules->form)
        return false;
    return !carries_start(rules->form) || !(carries_goal(rules->form) || places_goals(rules->goal));
}

typedef struct {
    mb_tile start, goal;
} maze_ends;

static bool has_fixed_ends(const check_rules *rules) {
    return rules->ends == ENDS_CORNERS || hides_ends(rules);
}

static bool has_room_for_ends(const check_rules *rules, const mb_maze *maze) {
    return rules->ends == ENDS_CORNERS || (maze->rows >= 3 && maze->cols >= 3);
}

static maze_ends fixed_ends(const check_rules *rules, const mb_maze *maze) {
    if (rules->ends == ENDS_ANY)
        return (maze_ends){usual_start(maze), usual_goal(maze)};
    uint32_t inset = rules->ends == ENDS_INSIDE;
    return (maze_ends){mb_tile_at(maze, inset, inset),
                       mb_tile_at(maze, maze->rows - 1 - inset, maze->cols - 1 - inset)};
}

bool wants_closed_border(const check_rules *rules) {
    return rules->walled || rules->ends == ENDS_INSIDE;
}

void fit_to_rules(const check_rules *rules, mb_maze *maze) {
    bool moves_ends = has_fixed_ends(rules) && has_room_for_ends(rules, maze);
    if (moves_ends) {
        maze_ends ends = fixed_ends(rules, maze);
        maze->start = ends.start;
        maze->tiles[ends.start] = MB_OPEN;
        set_only_goal(maze, ends.goal);
    }
    if (wants_closed_border(rules) || (moves_ends && rules->ends == ENDS_ANY))
        close_border(maze);
}

/* The maze must have exactly one goal. */
static bool has_right_ends(const check_rules *rules, const mb_maze *maze) {
    if (rules->ends == ENDS_INSIDE)
        return !is_on_border(maze, maze->start) && !is_on_border(maze, maze->goals[0]);
    maze_ends corners = fixed_ends(rules, maze);
    return maze->start == corners.start && maze->goals[0] == corners.goal;
}

static bool suits_program(const check_rules *rules, const mb_maze *maze) {
    if (hides_ends(rules) && !has_room_for_ends(rules, maze))
        return false;
    bool has_distinct_goal = maze->goal_count > 0 && maze->tiles[maze->start] != MB_GOAL;
    return (has_distinct_goal || !rules->form->needs_goal) &&
           !why_form_cannot_show(rules->form, maze);
}

static bool is_walled(const mb_maze *maze) {
    for (mb_tile tile = 0; tile < mb_grid_size(maze); tile++)
        if (is_gap_in_border(maze, tile))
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
    if (rules->ends != ENDS_ANY && !has_right_ends(rules, maze))
        return false;
    if (maze->rows < rules->min_size || maze->cols < rules->min_size)
        return false;
    if (rules->square && maze->rows != maze->cols)
        return false;
    if (rules->solvable && known->shortest == MB_UNREACHABLE)
        return false;
    return !wants_closed_border(rules) || is_walled(maze);
}

const char *rule_options(const check_rules *rules) {
    text_buffer options = {0};
    if (rules->goal != GOAL_ANY)
        text_add(&options, " --goal %s", goal_rule_names[rules->goal]);
    if (rules->ends != ENDS_ANY)
        text_add(&options, " --ends %s", ends_rule_names[rules->ends]);
    if (rules->min_size > 1)
        text_add(&options, " --min-size %zu", rules->min_size);
    text_add(&options, "%s%s%s", rules->square ? " --square" : "", rules->walled ? " --walled" : "",
             rules->solvable ? " --solvable" : "");
    return text_finish(&options);
}
