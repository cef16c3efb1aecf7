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

/* All zero lets any maze through. */
typedef struct {
    goal_rule goal;
    size_t min_size; /* of each side */
    bool square;
    bool walled; /* no tile of the border is open but the start and the goals */
    bool solvable;
    /* For a program: a maze has a goal, which is not its start, and can be put in this form. */
    const input_form *form;
} check_rules;

/* As --goal takes it. */
const char *goal_rule_name(goal_rule rule);

/* Whether the rule itself says which tiles are goals. */
static inline bool places_goals(goal_rule rule) {
    return rule == GOAL_LAST_ROW || rule == GOAL_BORDER;
}

/* A program gets one goal tile, unless the user says otherwise. */
static inline goal_rule goal_in_force(const check_rules *rules) {
    return rules->form && rules->goal == GOAL_ANY ? GOAL_TILE : rules->goal;
}

/* Whether the start and the goal must be the generators' two openings, as nothing shows them. */
bool has_fixed_openings(const check_rules *rules);

/* Makes them so, and closes the rest of the border. A maze under 3x3 stays as it is. */
void fix_openings(mb_maze *maze);

/* Replaces the goals, if the rule places them. */
void place_goals(mb_maze *maze, goal_rule rule);

/* Walls every tile of the border but the start and the goals. */
void close_border(mb_maze *maze);

/* `rule` is the one under which the maze got its goals. */
bool obeys(const check_rules *rules, const known_maze *known, goal_rule rule);

/* The rules as options, each after a space; "" for none. */
const char *rule_options(const check_rules *rules);

/* For mazes this small, running out of memory ends the program. */
void must_succeed(mb_status status);

#endif
