/* mazebench solve */
#include "cli/solve.h"

#include "cli/input.h"
#include "cli/solve_scenario.h"
#include "cli/solvers.h"

#include <stdlib.h>
#include <string.h>

exit_code exit_code_for(run_status status) {
    if (status == STATUS_OK)
        return EXIT_DONE;
    return is_fault(status) || status == STATUS_NO_PATH ? EXIT_NEGATIVE : EXIT_LIMIT;
}

static bool check_combination(const arguments *args, const solve_request *request,
                              mb_error *error) {
    if (request->print && strcmp(request->print, "marks") != 0 &&
        strcmp(request->print, "distances") != 0)
        return REFUSE(error, "--print '%s': choose from marks, distances", request->print);
    if (request->print && request->json)
        return REFUSE(error, "--print and --json both write to standard output; give one");
    if (request->answer_only && request->print)
        return REFUSE(error,
                      "--print needs the counting pass, which --answer-only leaves out; give one");
    if (request->scenario &&
        (request->print || request->json || request->picture || option_text(args, "start") ||
         option_text(args, "goal") || request->solvers.count > 1))
        return REFUSE(error, "--scen prints CSV for one solver; it does not go with --start, "
                             "--goal, --print, --json or -o");
    for (size_t i = 0; request->print && i < request->solvers.count; i++)
        if (!request->solvers.items[i].counts_steps)
            return REFUSE(error, "--print: %s does not report its steps; give it a solve_traced",
                          request->solvers.items[i].label);
    return true;
}

static bool read_request(const arguments *args, solve_request *request, mb_error *error) {
    *request = (solve_request){.print = option_text(args, "print"),
                               .picture = option_text(args, "output"),
                               .scenario = option_text(args, "scen"),
                               .json = option_text(args, "json"),
                               .answer_only = option_text(args, "answer-only")};
    request->limits.stack_bytes = usual_stack_bytes();
    if (!get_order(args, &request->order, error) || !get_limits(args, &request->limits, error) ||
        !get_lineup(args, &request->solvers, error))
        return false;
    if (request->solvers.count == 0)
        request->solvers.count = find_built_in("bfs", &request->solvers.items[0]) ? 1 : 0;
    return check_combination(args, request, error);
}

static exit_code solve_maze(const solve_request *request, known_maze *known,
                            const mb_read_notes *notes, mb_error *error) {
    if (!check_picture(request, &known->maze, error) ||
        (!request->answer_only &&
         mb_shortest_length(&known->maze, &known->shortest, error) != MB_OK))
        return EXIT_TROUBLE;
    search_wishes wishes = {.counters = !request->answer_only,
                            .tiles = request->print || request->picture};
    search *searches = zeroed(request->solvers.count, sizeof *searches);
    exit_code code = EXIT_DONE;
    bool ok = true, all_finished = true;
    size_t started = 0;
    for (; ok && started < request->solvers.count; started++) {
        const contender *solver = &request->solvers.items[started];
        trial plan = {.solver = solver,
                      .order = request->order,
                      .limits = request->limits,
                      .mazes = known,
                      .maze_count = 1,
                      .show_output = true};
        ok = run_search(&plan, wishes, &searches[started], error) &&
             print_search(request, solver, &searches[started], error);
        run_status status = searches[started].result.status;
        all_finished &= is_finished(status);
        code = exit_code_for(status) > code ? exit_code_for(status) : code;
    }
    if (ok && searches->result.status == STATUS_NO_PATH && notes->zero_may_be_wall)
        fputs("mazebench: there is no path with 1 as the wall. If 0 is the wall in this file, pass "
              "--wall 0.\n",
              stderr);
    if (ok && request->picture && !all_finished)
        fprintf(stderr, "mazebench: %s is not written, because a search did not finish\n",
                request->picture);
    ok = ok && (!request->picture || !all_finished || save_picture(request, searches, error));
    while (started > 0)
        search_free(&searches[--started]);
    free(searches);
    return ok ? code : EXIT_TROUBLE;
}

static exit_code run_solve(const arguments *args, mb_error *error) {
    solve_request request;
    if (!read_request(args, &request, error))
        return EXIT_TROUBLE;
    if (request.scenario)
        return solve_queries(args, &request, error);
    known_maze known = {.shortest = SHORTEST_UNCHECKED};
    mb_read_notes notes;
    if (!read_input(args, args->operands.items[0], false, &known.maze, &notes, error))
        return EXIT_TROUBLE;
    exit_code code = solve_maze(&request, &known, &notes, error);
    mb_maze_free(&known.maze);
    return code;
}

static const option_spec options[] = {
    {"solver", "NAME", "default: bfs; give several to see them side by side"},
    OWN_SOLVER_OPTIONS,
    READING_OPTIONS,
    {"order", "URDL", "the order in which to try neighbours"},
    {"stack", "BYTES", "default: ulimit -s, or 1G where that is unlimited"},
    {"memory", "BYTES", "the most that the solver may allocate"},
    {"timeout", "SECONDS", "default: none"},
    {"json", NULL, "print one JSON object for each solver"},
    {"print", "WHAT", "marks or distances, as a matrix"},
    {"output", "PICTURE", "draw the search as .png or .svg, or animate it as .gif"},
    {"scen", "FILE", "solve each query of a Moving AI scenario; prints CSV"},
    {"answer-only", NULL, "search once: no counters, and only the path is verified"},
    {0}};

const command solve_command = {
    .name = "solve",
    .operands = "FILE|-",
    .operand_count = 1,
    .summary = "Solve a maze, and show the search.",
    .options = options,
    .examples = "  mazebench solve maze.txt\n"
                "  mazebench solve matrix.csv --wall 0 --start 5,1 --goal border --json\n"
                "  mazebench solve maze.txt --solver recursive --stack 64K\n"
                "  mazebench solve maze.txt --solver stack --solver relax -o search.gif\n",
    .run = run_solve};
