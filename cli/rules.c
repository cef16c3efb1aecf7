/* This file reads the rules of an assignment, and holds sizes and files to them. */
#include "cli/rules.h"

#include "bench/support/units.h"

maze_rules get_rules(const arguments *args) {
    maze_rules rules = rules_in(args);
    const char *goal = option_text(args, "goal");
    bool has_no_goal = same_text(goal, "none");
    bool has_goal_rule = has_no_goal || same_text(goal, "last-row") || same_text(goal, "border");
    if (rules.ends != ENDS_ANY && has_goal_rule)
        THROW("--ends and --goal %s both place the goal; give one", goal);
    if (rules.solvable && has_no_goal)
        THROW("--solvable asks for a path, and --goal none leaves no goal to reach; give one");
    if (rules.ends == ENDS_CORNERS && rules.walled)
        THROW("--walled would shut in the ends of --ends corners; perhaps --ends inner-corners or "
              "--ends inside is meant");
    return rules;
}

void check_size_obeys(const maze_rules *rules, const char *option, maze_size size) {
    const char *shown = show_size(size.rows, size.cols);
    uint32_t least = least_side_under(rules);
    if (rules->square && size.rows != size.cols)
        THROW("--%s %s is not square, as --square asks", option, shown);
    if (size.rows < rules->min_size || size.cols < rules->min_size)
        THROW("--%s %s is smaller than --min-size %zu", option, shown, rules->min_size);
    if (has_inner_ends(rules) && size.rows < least && size.cols < least)
        THROW("--%s %s leaves no room for both a start and a goal within the wall of --ends %s",
              option, shown, ends_rule_names[rules->ends]);
}

static void check_same_rules(const run_request *request) {
    const char *difference =
        difference_in_rules(&request->earlier->environment.settings, &request->settings);
    if (difference)
        THROW("--from '%s': a run can be repeated only under its own rules, but %s",
              request->earlier->folder, difference);
}

/* Raising the default sizes to --min-size, or cutting them to a square, may make two the same. */
static void fit_sizes(const maze_rules *rules, size_list *sizes) {
    size_list fitted = {0};
    FOR_EACH (each, sizes) {
        maze_size size = size_under_rules(rules, *each);
        if (fitted.count == 0 || !same_size(LAST_OF(&fitted), size))
            fitted.items[fitted.count++] = size;
    }
    *sizes = fitted;
}

maze_rules get_run_rules(const run_request *request, size_list *sizes) {
    maze_rules rules = get_rules(&request->settings);
    if (request->earlier)
        check_same_rules(request);
    maze_size most = value_of(&request->settings, "max-size").size;
    if (most.rows)
        check_size_obeys(&rules, "max-size",
                         rules.square ? clamp_size(most, (maze_size){most.cols, most.rows}) : most);
    option_values typed = values_of(request->typed, "sizes");
    FOR_EACH (each, &typed)
        check_size_obeys(&rules, "sizes", each->size);
    fit_sizes(&rules, sizes);
    return rules;
}

void check_file_obeys(const arguments *args, const solver_list *solvers, const char *label,
                      const mb_maze *maze) {
    maze_rules rules = get_rules(args);
    FOR_EACH (solver, solvers)
        if (!takes_endpoints(solver))
            rules.form = solver->input;
    const known_maze known =
        rules.solvable ? with_shortest(*maze) : (known_maze){*maze, SHORTEST_UNCHECKED};
    const char *breach = describe_breach(&rules, &known);
    if (breach)
        THROW("%s: %s", label, breach);
}
