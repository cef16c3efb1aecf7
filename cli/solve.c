/* `mazebench solve` solves one maze and shows the search. */
#include "cli/solve.h"

#include "cli/input.h"
#include "cli/rules.h"
#include "cli/solvers.h"

#include <string.h>
#include <sys/param.h>

exit_code exit_code_for(run_status status) {
    if (status == STATUS_OK || status == STATUS_UNVERIFIED)
        return EXIT_DONE;
    return is_fault(status) || status == STATUS_NO_PATH ? EXIT_NEGATIVE : EXIT_LIMIT;
}

static const char *const print_names[] = {
    [PRINT_MARKS] = "marks", [PRINT_DISTANCES] = "distances", [PRINT_TRACE] = "trace"};

static output_kind get_output(const char *path) {
    static const char *const extensions[] = {
        [OUTPUT_PNG] = "png", [OUTPUT_SVG] = "svg", [OUTPUT_GIF] = "gif", [OUTPUT_HTML] = "html"};
    if (!path)
        return OUTPUT_NONE;
    for (output_kind output = OUTPUT_PNG; output < COUNT_OF(extensions); output++)
        if (has_extension(path, extensions[output]))
            return output;
    THROW("-o '%s': the name must end in .png, .svg, .gif or .html", path);
}

/* Throws unless every solver reports its steps. `need` names the output that needs the steps. */
static void check_steps(const solve_request *request, const char *need) {
    if (request->answer_only)
        THROW("%s needs the counting pass, which --answer-only leaves out; give one", need);
    FOR_EACH (solver, &request->solvers) {
        if (is_program(&solver->info))
            THROW("%s: %s is a whole program, whose steps cannot be seen; only a plug-in with "
                  "MB_WATCH or a solve_traced reports them",
                  need, solver->info.label);
        if (!solver->counts_steps)
            THROW("%s: %s does not report its steps; give it MB_WATCH in a wrapper, or a "
                  "solve_traced",
                  need, solver->info.label);
    }
}

static void check_combination(const arguments *args, const solve_request *request) {
    bool prints = request->print != PRINT_VERDICT;
    if (prints && request->json)
        THROW("--print and --json both write to standard output; give one");
    if (request->scenario &&
        (prints || request->json || request->output_path || option_text(args, "start") ||
         option_text(args, "goal") || request->solvers.count > 1))
        THROW("--scen prints CSV for one solver; it does not go with --start, --goal, --print, "
              "--json or -o");
    if (!request->scenario && option_text(args, "scen-map"))
        THROW("--scen-map chooses among the queries of a --scen, and there is none");
    if (request->scenario && option_text(args, "program"))
        THROW("--scen times each search alone, which a --program does not allow");
    if (request->output == OUTPUT_GIF && request->answer_only)
        THROW("a GIF needs the counting pass, which --answer-only leaves out; give one");
    if (prints || request->output == OUTPUT_HTML)
        check_steps(request, prints ? "--print" : "a replay");
}

/* Returns the file's name without its folder, which a shared page should not reveal. */
static const char *maze_name_of(const char *path) {
    return is_standard_input(path) ? "" : basename(path);
}

static solve_request read_request(const arguments *args) {
    solve_request request = {.limits = get_solve_limits(args),
                             .order = option_text(args, "order"),
                             .print = value_of(args, "print").choice,
                             .chose_stack = option_text(args, "stack"),
                             .maze_name = maze_name_of(args->operands.items[0]),
                             .scenario = option_text(args, "scen"),
                             .rules = rules_in(args),
                             .rule_words = rule_words(args),
                             .output_path = option_text(args, "output"),
                             .output = get_output(option_text(args, "output")),
                             .json = option_text(args, "json"),
                             .answer_only = option_text(args, "answer-only")};
    if (!request.chose_stack)
        request.limits.stack_bytes = usual_stack_bytes();
    request.solvers = get_solvers(args, FOR_SOLVING, NULL);
    bench_solver usual;
    if (request.solvers.count == 0 && find_built_in("bfs", &usual))
        add_solver(&request.solvers, &usual);
    check_combination(args, &request);
    return request;
}

/* Prints each search as it ends. Returns the worst exit code among them. */
static exit_code solve_maze(const solve_request *request, known_maze *known) {
    search_list searches = {0};
    exit_code worst = EXIT_DONE;
    FOR_EACH (solver, &request->solvers) {
        search done = search_as_asked(request, solver, known);
        print_search(request, &done);
        worst = MAX(worst, exit_code_for(done.result.status));
        APPEND(&searches, done);
    }
    if (request->output != OUTPUT_NONE)
        save_output(request, &searches);
    return worst;
}

static exit_code run_solve(const arguments *args) {
    solve_request request = read_request(args);
    if (request.scenario && *rule_words(args))
        THROW("--scen takes no rules for mazes; leave out%s", rule_words(args));
    if (request.scenario)
        return solve_queries(args, &request);
    mb_read_notes notes;
    mb_maze maze = read_input(args, args->operands.items[0], false, &notes);
    request.counts_pixels = counts_pixels(&notes);
    check_file_obeys(args, &request.solvers, file_label(args->operands.items[0]), &maze);
    check_programs_can_take(&request.solvers, args->operands.items[0], &maze);
    if (request.output != OUTPUT_NONE)
        check_output(&request, &maze);
    known_maze known = {.maze = maze, .shortest = SHORTEST_UNCHECKED};
    exit_code code = solve_maze(&request, &known);
    mb_maze_free(&known.maze);
    return code;
}

static const option_spec options[] = {
    {.heading = "The search"},
    {"solver", "NAME", .help = "give several to see them side by side (default: bfs)"},
    {"order", "URDL", ORDER, .help = "the order in which to try neighbours"},
    {"scen", "FILE", .help = "solve each query of a Moving AI scenario; prints CSV"},
    {"scen-map", "NAME", .help = "take FILE for the map of this name, and solve its queries"},
    {"answer-only",
     .help = "search once: no counters, and of a built-in solver only the path is verified"},
    JOBS_OPTION,
    READING_OPTIONS,
    OWN_SOLVER_OPTIONS,
    PROGRAM_OPTIONS,
    RULE_OPTIONS,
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
