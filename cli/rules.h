/* The options that give the rules of an assignment, which mean the same in every command. */
#ifndef CLI_RULES_H
#define CLI_RULES_H

#include "bench/measure/rules.h"
#include "bench/runs/run.h"
#include "cli/command.h"

// clang-format off
#define RULE_OPTIONS \
    {.heading = "The rules that every maze obeys"}, \
    {"ends", "WHERE", ONE_OF(ends_rule_names), .help = "where the start and the goal lie"}, \
    {"min-size", "N", WHOLE(1, 100), .help = "at least N rows and N columns"}, \
    {"square", .help = "as many rows as columns"}, \
    {"walled", .help = "the border is closed but for the start and the goals"}, \
    {"solvable", .help = "there is a path"}
// clang-format on

/* Returns the rules that the RULE_OPTIONS give. Throws if they contradict each other or --goal. */
maze_rules get_rules(const arguments *args);

/* Returns the rules of a run, and fits `sizes` to them. Throws if the user typed a size that breaks
 * the rules, or if the run repeats one that had other rules. */
maze_rules get_run_rules(const run_request *request, size_list *sizes);

/* Refuses a size that was typed after `option` and breaks the rules. */
void check_size_obeys(const maze_rules *rules, const char *option, maze_size size);

/* Refuses a maze file that breaks the rules. A user's maze is never changed to fit them. */
void check_file_obeys(const arguments *args, const solver_list *solvers, const char *label,
                      const mb_maze *maze);

#endif
