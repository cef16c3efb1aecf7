/* The rules of an assignment say which mazes a solver must cope with. A maze's ends are its start
 * and its goal. */
#ifndef BENCH_MEASURE_RULES_H
#define BENCH_MEASURE_RULES_H

#include "bench/measure/mazes.h"
#include "bench/measure/program/input.h"
#include "bench/support/arguments.h"

typedef enum {
    GOAL_ANY, /* allows any rule; a single maze with it has any number of goals */
    GOAL_TILE,
    GOAL_LAST_ROW,
    GOAL_BORDER,
    GOAL_RULE_COUNT
} goal_rule;

typedef enum {
    ENDS_ANY,
    ENDS_CORNERS,       /* from the top left tile to the bottom right */
    ENDS_INSIDE,        /* both within a closed wall */
    ENDS_INNER_CORNERS, /* within a closed wall, from 1,1 to the tile inside the opposite corner */
    ENDS_RULE_COUNT
} ends_rule;

/* These are the names that --goal and --ends take. */
extern const char *const goal_rule_names[GOAL_RULE_COUNT], *const ends_rule_names[ENDS_RULE_COUNT];

/* Rules that are all zero allow every maze. */
typedef struct {
    goal_rule goal;
    ends_rule ends;
    size_t min_size; /* of each side */

    bool square;
    bool walled; /* no tile of the border is open but the start and the goals */
    bool solvable;
    /* This is NULL unless the solver is a program. A program's maze must fit this form and, if the
     * form needs a goal, have one that is not the start. */
    const input_form *form;
} maze_rules;

/* Returns whether the rule itself says which tiles are goals. */
static inline bool places_goals(goal_rule rule) {
    return rule == GOAL_LAST_ROW || rule == GOAL_BORDER;
}

static inline bool has_inner_ends(const maze_rules *rules) {
    return rules->ends == ENDS_INSIDE || rules->ends == ENDS_INNER_CORNERS;
}

/* Returns whether --ends leaves only one place for the start and one for the goal. */
static inline bool has_corner_ends(const maze_rules *rules) {
    return rules->ends == ENDS_CORNERS || rules->ends == ENDS_INNER_CORNERS;
}

/* Returns the thickness of the wall around a generated maze. */
static inline uint32_t outer_wall(const maze_rules *rules) {
    return rules->ends == ENDS_CORNERS ? 0 : 1;
}

/* Returns whether a maze may be a bare corridor, with a goal anywhere along it. */
static inline bool allows_straight_corridors(const maze_rules *rules) {
    return rules->ends == ENDS_ANY && !rules->walled && !rules->square && rules->min_size <= 1;
}

/* Every generator closes the border, so --walled changes none of its mazes. */
static inline bool changes_generated_mazes(const maze_rules *rules) {
    return rules->ends != ENDS_ANY || rules->solvable;
}

/* Unless --goal says otherwise, there is one goal tile for a program and under --ends. */
static inline goal_rule goal_in_force(const maze_rules *rules) {
    bool has_one = rules->form || rules->ends != ENDS_ANY;
    return has_one && rules->goal == GOAL_ANY ? GOAL_TILE : rules->goal;
}

/* Returns whether a program's input does not show the ends. The ends are then the two openings of a
 * generated maze or, under --ends, opposite corners. */
bool hides_ends(const maze_rules *rules);

/* Returns whether the border must be closed, except for the start and the goals. */
bool wants_closed_border(const maze_rules *rules);

bool is_on_border(const mb_maze *maze, mb_tile tile);
bool has_room_for_ends(const maze_rules *rules, maze_size size);

/* Returns the least side of a square that obeys the rules and has two tiles for its ends. */
uint32_t least_side_under(const maze_rules *rules);

/* Returns the nearest size that obeys the rules: it is cut to a square, and then raised. */
maze_size size_under_rules(const maze_rules *rules, maze_size wanted);

/* Opens the start and the only goal where a generated maze has them under the rules. */
void place_usual_ends(const maze_rules *rules, mb_maze *maze);

/* Returns the size of what lies within the outer wall, up to the goal's column. The maze must have
 * its usual ends. */
maze_size size_between_ends(const maze_rules *rules, const mb_maze *maze);

/* Moves the ends and closes the border, as far as the rules demand and the maze has room. */
void fit_to_rules(const maze_rules *rules, mb_maze *maze);

/* Replaces the goals, if the rule places them. */
void place_goals(mb_maze *maze, goal_rule rule);

/* Returns whether the maze obeys the rules. `rule` is the rule under which the maze got its
 * goals. */
bool obeys(const maze_rules *rules, const known_maze *known, goal_rule rule);

/* Returns the rules as options, each after a space, or "" if there are none. */
const char *rule_options(const maze_rules *rules);

/* Returns which rule the maze breaks and how, or NULL if it breaks none. The rule for goals and a
 * program's form of input are not tested. */
const char *describe_breach(const maze_rules *rules, const known_maze *known);

/* Returns the rules, but for --goal, among a command's options or a run's recorded settings. */
maze_rules rules_in(const arguments *settings);

/* Returns those rules as rule_options does, for a command that makes or solves the same mazes. */
const char *rule_words(const arguments *settings);

/* Returns a clause that names the rules of two runs, or NULL if they have the same rules. */
const char *difference_in_rules(const arguments *before, const arguments *after);

/* fitting.c generates a family's maze at a size that obeys the rules. Under --ends, its start and
 * goal are in opposite corners. Rules that are all zero give the generator's own maze. The caller
 * frees the maze. */
mb_maze generate_under_rules(const maze_rules *rules, const char *family, maze_size size,
                             uint64_t seed);
known_maze generate_known_under_rules(const maze_rules *rules, const char *family, maze_size size,
                                      uint64_t seed);

/* Opens the fewest walls that join the start to a goal. The border is left as it is, except under
 * --ends corners. */
void open_a_path(const maze_rules *rules, mb_maze *maze);

/* Makes a wall of each tile beside the only goal, except the start. */
void wall_off_goal(mb_maze *maze);

#endif
