/* mazebench solve */
#include "cli/solve.h"

#include "cli/input.h"
#include "cli/solvers.h"

#include <stdlib.h>
#include <string.h>

exit_code exit_code_for(run_status status) {
    if (status == STATUS_OK || status == STATUS_UNVERIFIED)
        return EXIT_DONE;
    return is_fault(status) || status == STATUS_NO_PATH ? EXIT_NEGATIVE : EXIT_LIMIT;
}

static const char *const print_names[] = {
    [PRINT_MARKS] = "marks", [PRINT_DISTANCES] = "distances", [PRINT_TRACE] = "trace"};

static bool get_output(const char *path, output_kind *output, mb_error *error) {
    static const char *const extensions[] = {
        [OUTPUT_PNG] = "png", [OUTPUT_SVG] = "svg", [OUTPUT_GIF] = "gif", [OUTPUT_HTML] = "html"};
    if (!path)
        return true;
    for (*output = OUTPUT_PNG; *output < COUNT_OF(extensions); (*output)++)
        if (has_extension(path, extensions[*output]))
            return true;
    return REFUSE(error, "-o '%s': the name must end in .png, .svg, .gif or .html", path);
}

/* `need` is the option that cannot do without each solver's steps. */
static bool check_steps(const solve_request *request, const char *need, mb_error *error) {
    if (request->answer_only)
        return REFUSE(error, "%s needs the counting pass, which --answer-only leaves out; give one",
                      need);
    for (size_t i = 0; i < request->solvers.count; i++) {
        const bench_solver *solver = &request->solvers.items[i];
        if (!solver->warms_up)
            return REFUSE(error,
                          "%s: %s is a whole program, whose steps cannot be seen; only a "
                          "plug-in with a solve_traced reports them",
                          need, solver->label);
        if (!solver->counts_steps)
            return REFUSE(error, "%s: %s does not report its steps; give it a solve_traced", need,
                          solver->label);
    }
    return true;
}

static bool check_combination(const arguments *args, const solve_request *request,
                              mb_error *error) {
    bool prints = request->print != PRINT_VERDICT;
    if (prints && request->json)
        return REFUSE(error, "--print and --json both write to standard output; give one");
    if (request->scenario &&
        (prints || request->json || request->output_path || option_text(args, "start") ||
         option_text(args, "goal") || request->solvers.count > 1))
        return REFUSE(error, "--scen prints CSV for one solver; it does not go with --start, "
                             "--goal, --print, --json or -o");
    if (request->scenario && option_text(args, "program"))
        return REFUSE(error, "--scen times each search alone, which a --program does not allow");
    if (request->output == OUTPUT_GIF && request->answer_only)
        return REFUSE(error,
                      "a GIF needs the counting pass, which --answer-only leaves out; give one");
    if (prints)
        return check_steps(request, "--print", error);
    return request->output != OUTPUT_HTML || check_steps(request, "a replay", error);
}

/* Without its folder, which a page that is handed out should not give away. */
static const char *maze_name_of(const char *path) {
    return is_standard_input(path) ? "" : basename(path);
}

static bool read_request(const arguments *args, solve_request *request, mb_error *error) {
    *request = (solve_request){.limits = {.stack_bytes = value_of(args, "stack").whole,
                                          .memory_bytes = value_of(args, "memory").whole,
                                          .timeout_ns = value_of(args, "timeout").nanoseconds},
                               .order = option_text(args, "order"),
                               .print = value_of(args, "print").choice,
                               .chose_stack = option_text(args, "stack"),
                               .maze_name = maze_name_of(args->operands.items[0]),
                               .scenario = option_text(args, "scen"),
                               .output_path = option_text(args, "output"),
                               .json = option_text(args, "json"),
                               .answer_only = option_text(args, "answer-only")};
    if (!request->chose_stack)
        request->limits.stack_bytes = usual_stack_bytes();
    if (!get_output(request->output_path, &request->output, error) ||
        !get_lineup(args, FOR_SOLVING, NULL, &request->solvers, error))
        return false;
    bench_solver usual;
    if (request->solvers.count == 0 && find_built_in("bfs", &usual))
        lineup_add(&request->solvers, &usual, error);
    return check_combination(args, request, error);
}

/* Prints each search as it ends. Returns the worst exit code among them. */
static exit_code solve_each(const solve_request *request, const known_maze *known,
                            search_list *searches, mb_error *error) {
    exit_code worst = EXIT_DONE;
    for (size_t i = 0; i < request->solvers.count; i++) {
        if (!solve_next(request, known, searches, error))
            return EXIT_TROUBLE;
        print_search(request, &searches->items[i]);
        exit_code code = exit_code_for(searches->items[i].result.status);
        if (code > worst)
            worst = code;
    }
    return worst;
}

static bool write_output(const solve_request *request, search_list *searches, mb_error *error) {
    if (request->output == OUTPUT_NONE)
        return true;
    if (has_output(request, searches))
        return save_output(request, searches, error);
    fprintf(stderr, "mazebench: %s is not written, because a search did not finish\n",
            request->output_path);
    return true;
}

static exit_code solve_maze(const solve_request *request, known_maze *known,
                            const mb_read_notes *notes, mb_error *error) {
    if (!check_output(request, &known->maze, error) || !prepare_solve(request, known, error))
        return EXIT_TROUBLE;
    search_list *searches = zeroed(1, sizeof *searches);
    exit_code code = solve_each(request, known, searches, error);
    bool ok = code != EXIT_TROUBLE;
    if (ok && searches->items[0].result.status == STATUS_NO_PATH && notes->zero_may_be_wall)
        fputs("mazebench: there is no path with 1 as the wall. If 0 is the wall in this file, pass "
              "--wall 0.\n",
              stderr);
    ok = ok && write_output(request, searches, error);
    search_list_free(searches);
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
    exit_code code = EXIT_TROUBLE;
    if (check_programs_can_take(&request.solvers, args->operands.items[0], &known.maze, error))
        code = solve_maze(&request, &known, &notes, error);
    mb_maze_free(&known.maze);
    return code;
}

static const option_spec options[] = {
    {.heading = "The search"},
    {"solver", "NAME", .help = "give several to see them side by side (default: bfs)"},
    {"order", "URDL", ORDER, .help = "the order in which to try neighbours"},
    {"scen", "FILE", .help = "solve each query of a Moving AI scenario; prints CSV"},
    {"answer-only",
     .help = "search once: no counters, and of a built-in solver only the path is verified"},
    READING_OPTIONS,
    OWN_SOLVER_OPTIONS,
    PROGRAM_OPTIONS,
    {.heading = "Limits"},
    {"stack", "BYTES", STACK,
     .help = "the solver's stack (default: ulimit -s, or 1G where that is unlimited)"},
    {"memory", "BYTES", BYTES(256 << 10), .help = "the most that the solver may allocate"},
    {"timeout", "SECONDS", SECONDS, .help = "the longest that a solve may take"},
    {.heading = "Output"},
    {"output", "FILE", .help = "the search as .png, .svg or .gif, or as .html to step through"},
    {"print", "WHAT", ONE_OF(print_names), .help = "a matrix, or each push and pop"},
    {"json", .help = "print one JSON object for each solver"},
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
                "  mazebench solve maze.txt --program 'python3 mine.py'\n"
                "  mazebench solve maze.txt --solver stack --solver relax -o search.gif\n"
                "  mazebench solve maze.txt --solver stack,recursive,relax -o replay.html\n",
    .run = run_solve};
