/* This file tests a maze against the rules of an assignment, and adjusts a maze to fit them. */
#include "bench/measure/rules.h"

#include <stdlib.h>

enum {
    LEAST_GENERATED_SIDE = 3,
    LEAST_SIDE_FOR_INNER_ENDS = 4 /* at side 3, only one tile lies within the wall */
};

const char *const goal_rule_names[] = {
    [GOAL_TILE] = "tile", [GOAL_LAST_ROW] = "last-row", [GOAL_BORDER] = "border"};
const char *const ends_rule_names[] = {
    [ENDS_CORNERS] = "corners", [ENDS_INSIDE] = "inside", [ENDS_INNER_CORNERS] = "inner-corners"};

void place_goals(mb_maze *maze, goal_rule rule) {
    if (places_goals(rule))
        set_goals(maze, rule == GOAL_LAST_ROW ? MB_GOALS_LAST_ROW : MB_GOALS_BORDER);
}

bool is_on_border(const mb_maze *maze, mb_tile tile) {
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

bool hides_ends(const maze_rules *rules) {
    if (!rules->form)
        return false;
    return !carries_start(rules->form) || !(carries_goal(rules->form) || places_goals(rules->goal));
}

typedef struct {
    mb_tile start, goal;
} maze_ends;

static bool has_fixed_ends(const maze_rules *rules) {
    return has_corner_ends(rules) || hides_ends(rules);
}

bool has_room_for_ends(const maze_rules *rules, maze_size size) {
    return rules->ends == ENDS_CORNERS ||
           (size.rows >= LEAST_GENERATED_SIDE && size.cols >= LEAST_GENERATED_SIDE);
}

uint32_t least_side_under(const maze_rules *rules) {
    uint32_t least = has_inner_ends(rules) ? LEAST_SIDE_FOR_INNER_ENDS : LEAST_GENERATED_SIDE;
    return rules->min_size > least ? (uint32_t)rules->min_size : least;
}

maze_size size_under_rules(const maze_rules *rules, maze_size wanted) {
    if (rules->square)
        wanted = clamp_size(wanted, (maze_size){.rows = wanted.cols, .cols = wanted.rows});
    uint32_t least = least_side_under(rules);
    if (wanted.rows >= least || wanted.cols >= least) /* the longer side has room for both ends */
        least = (uint32_t)rules->min_size;
    return (maze_size){.rows = wanted.rows < least ? least : wanted.rows,
                       .cols = wanted.cols < least ? least : wanted.cols};
}

static maze_ends fixed_ends(const maze_rules *rules, const mb_maze *maze) {
    if (rules->ends == ENDS_ANY)
        return (maze_ends){usual_start(maze), usual_goal(maze)};
    uint32_t inset = outer_wall(rules);
    return (maze_ends){mb_tile_at(maze, inset, inset),
                       mb_tile_at(maze, maze->rows - 1 - inset, maze->cols - 1 - inset)};
}

bool wants_closed_border(const maze_rules *rules) {
    return rules->walled || has_inner_ends(rules);
}

void place_usual_ends(const maze_rules *rules, mb_maze *maze) {
    maze_ends ends = fixed_ends(rules, maze);
    maze->start = ends.start;
    maze->tiles[ends.start] = MB_OPEN;
    set_only_goal(maze, ends.goal);
}

maze_size size_between_ends(const maze_rules *rules, const mb_maze *maze) {
    uint32_t wall = outer_wall(rules);
    return (maze_size){.rows = maze->rows - 2 * wall,
                       .cols = mb_col_of(maze, maze->goals[0]) + 1 - wall};
}

void fit_to_rules(const maze_rules *rules, mb_maze *maze) {
    bool moves_ends = has_fixed_ends(rules) && has_room_for_ends(rules, size_of(maze));
    if (moves_ends)
        place_usual_ends(rules, maze);
    if (wants_closed_border(rules) || (moves_ends && rules->ends == ENDS_ANY))
        close_border(maze);
}

static bool has_right_ends(const maze_rules *rules, const mb_maze *maze) {
    if (maze->goal_count != 1 || !has_room_for_ends(rules, size_of(maze)))
        return false;
    if (!has_fixed_ends(rules))
        return !is_on_border(maze, maze->start) && !is_on_border(maze, maze->goals[0]);
    maze_ends corners = fixed_ends(rules, maze);
    return maze->start == corners.start && maze->goals[0] == corners.goal;
}

static bool suits_program(const maze_rules *rules, const mb_maze *maze) {
    if (hides_ends(rules) && !has_room_for_ends(rules, size_of(maze)))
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

typedef enum {
    BREAKS_NOTHING,
    BREAKS_MIN_SIZE,
    BREAKS_SQUARE,
    BREAKS_ENDS,
    BREAKS_BORDER,
    BREAKS_SOLVABLE
} breach;

static breach first_breach(const maze_rules *rules, const known_maze *known) {
    const mb_maze *maze = &known->maze;
    if (maze->rows < rules->min_size || maze->cols < rules->min_size)
        return BREAKS_MIN_SIZE;
    if (rules->square && maze->rows != maze->cols)
        return BREAKS_SQUARE;
    if (rules->ends != ENDS_ANY && !has_right_ends(rules, maze))
        return BREAKS_ENDS;
    if (rules->solvable && known->shortest == MB_UNREACHABLE)
        return BREAKS_SOLVABLE;
    return wants_closed_border(rules) && !is_walled(maze) ? BREAKS_BORDER : BREAKS_NOTHING;
}

static const char *describe_wrong_ends(const maze_rules *rules, const mb_maze *maze) {
    const char *name = ends_rule_names[rules->ends];
    if (!has_fixed_ends(rules) || !has_room_for_ends(rules, size_of(maze)))
        return intern_format("--ends %s asks for a start and one goal that are not on the border",
                             name);
    maze_ends ends = fixed_ends(rules, maze);
    return intern_format("its start or goal is not where --ends %s puts it; if those tiles are "
                         "open, add --start %s --goal %s",
                         name, show_tile(NULL, maze, ends.start), show_tile(NULL, maze, ends.goal));
}

const char *describe_breach(const maze_rules *rules, const known_maze *known) {
    const mb_maze *maze = &known->maze;
    switch (first_breach(rules, known)) {
    case BREAKS_MIN_SIZE:
        return intern_format("a maze of %ux%u is smaller than --min-size %zu", maze->rows,
                             maze->cols, rules->min_size);
    case BREAKS_SQUARE:
        return intern_format("a maze of %ux%u is not square, as --square asks", maze->rows,
                             maze->cols);
    case BREAKS_ENDS:
        return describe_wrong_ends(rules, maze);
    case BREAKS_BORDER:
        return intern_format(
            "its border has an opening that is neither the start nor a goal, which --%s%s forbids",
            rules->walled ? "walled" : "ends ", rules->walled ? "" : ends_rule_names[rules->ends]);
    case BREAKS_SOLVABLE:
        return "it has no path, and --solvable asks for one";
    default:
        return NULL;
    }
}

bool obeys(const maze_rules *rules, const known_maze *known, goal_rule rule) {
    const mb_maze *maze = &known->maze;
    if (goal_in_force(rules) != GOAL_ANY && rule != goal_in_force(rules))
        return false;
    if (rules->form && !suits_program(rules, maze))
        return false;
    if (rule == GOAL_TILE && maze->goal_count != 1)
        return false;
    return first_breach(rules, known) == BREAKS_NOTHING;
}

const char *rule_options(const maze_rules *rules) {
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

maze_rules rules_in(const arguments *settings) {
    const char *min_size = option_text(settings, "min-size");
    maze_rules rules = {.min_size = min_size ? strtoul(min_size, NULL, 10) : 0,
                        .square = option_text(settings, "square"),
                        .walled = option_text(settings, "walled"),
                        .solvable = option_text(settings, "solvable")};
    for (ends_rule ends = ENDS_CORNERS; ends < ENDS_RULE_COUNT; ends++)
        if (same_text(option_text(settings, "ends"), ends_rule_names[ends]))
            rules.ends = ends;
    return rules;
}

const char *rule_words(const arguments *settings) {
    maze_rules rules = rules_in(settings);
    return rule_options(&rules);
}

const char *difference_in_rules(const arguments *before, const arguments *after) {
    const char *was = rule_words(before);
    const char *is = rule_words(after);
    if (same_text(was, is))
        return NULL;
    return intern_format("the first run's mazes obey%s, and the second's obey%s",
                         *was ? was : " no rules", *is ? is : " no rules");
}
