/* The rules of an assignment: which mazes a solver must cope with. */
#ifndef BENCH_RUNS_CHECK_RULES_H
#define BENCH_RUNS_CHECK_RULES_H

#include "bench/measure/mazes.h"
#include "bench/measure/program/input.h"

typedef enum {
    GOAL_ANY, /* as a rule: any of the others. Of one maze: some goal tiles, or none */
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

/* As --goal and --ends take them. */
extern const char *const goal_rule_names[GOAL_RULE_COUNT], *const ends_rule_names[ENDS_INSIDE + 1];

/* All zero lets any maze through. */
typedef struct {
    goal_rule goal;
    ends_rule ends;
    size_t min_size; /* of each side */

    bool square;
    bool walled; /* no tile of the border is open but the start and the goals */
    bool solvable;
    /* For a program: a maze has a goal, which is not its start, and can be put in this form. */
    const input_form *form;
} check_rules;

/* Whether the rule itself says which tiles are goals. */
static inline bool places_goals(goal_rule rule) {
    return rule == GOAL_LAST_ROW || rule == GOAL_BORDER;
}

/* A program gets one goal tile, unless the user says otherwise, and so does any rule of ends. */
static inline goal_rule goal_in_force(const check_rules *rules) {
    bool has_one = rules->form || rules->ends != ENDS_ANY;
    return has_one && rules->goal == GOAL_ANY ? GOAL_TILE : rules->goal;
}

/* Whether a program's input does not show the ends. They are then the generators' two openings or,
 * under --ends, opposite corners. */
bool hides_ends(const check_rules *rules);

/* Whether no tile of the border may be open but the start and the goals. */
bool wants_closed_border(const check_rules *rules);

/* Moves the ends and closes the border, as far as the rules demand and the maze has room. */
void conform(const check_rules *rules, mb_maze *maze);

/* Replaces the goals, if the rule places them. */
void place_goals(mb_maze *maze, goal_rule rule);

/* `rule` is the one under which the maze got its goals. */
bool obeys(const check_rules *rules, const known_maze *known, goal_rule rule);

/* The rules as options, each after a space; "" for none. */
const char *rule_options(const check_rules *rules);

#endif
