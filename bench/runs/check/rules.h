/* The rules of an assignment say which mazes a solver must cope with. A maze's ends are its start
 * and its goal. */
#ifndef BENCH_RUNS_CHECK_RULES_H
#define BENCH_RUNS_CHECK_RULES_H

#include "bench/measure/mazes.h"
#include "bench/measure/program/input.h"

typedef enum {
    GOAL_ANY, /* allows any rule; a single maze with it has any number of goals */
    GOAL_TILE,
    GOAL_LAST_ROW,
    GOAL_BORDER,
    GOAL_RULE_COUNT
} goal_rule;

typedef enum {
    ENDS_ANY,
    ENDS_CORNERS, /* from the top left tile to the bottom right */
    ENDS_INSIDE   /* both within a closed wall */
} ends_rule;

/* These are the names that --goal and --ends take. */
extern const char *const goal_rule_names[GOAL_RULE_COUNT], *const ends_rule_names[ENDS_INSIDE + 1];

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
} check_rules;

/* Returns whether the rule itself says which tiles are goals. */
static inline bool places_goals(goal_rule rule) {
    return rule == GOAL_LAST_ROW || rule == GOAL_BORDER;
}

/* Unless --goal says otherwise, there is one goal tile for a program and under --ends. */
static inline goal_rule goal_in_force(const check_rules *rules) {
    bool has_one = rules->form || rules->ends != ENDS_ANY;
    return has_one && rules->goal == GOAL_ANY ? GOAL_TILE : rules->goal;
}

/* Returns whether a program's input does not show the ends. The ends are then the two openings of a
 * generated maze or, under --ends, opposite corners. */
bool hides_ends(const check_rules *rules);

/* Returns whether the border must be closed, except for the start and the goals. */
bool wants_closed_border(const check_rules *rules);

/* Moves the ends and closes the border, as far as the rules demand and the maze has room. */
void fit_to_rules(const check_rules *rules, mb_maze *maze);

/* Replaces the goals, if the rule places them. */
void place_goals(mb_maze *maze, goal_rule rule);

/* Returns whether the maze obeys the rules. `rule` is the rule under which the maze got its
 * goals. */
bool obeys(const check_rules *rules, const known_maze *known, goal_rule rule);

/* Returns the rules as options, each after a space, or "" if there are none. */
const char *rule_options(const check_rules *rules);

#endif
