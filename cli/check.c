/* `mazebench check` looks for a maze on which a solver fails. */
#include "bench/measure/plugin/sanitized.h"
#include "bench/support/jobs.h"
#include "bench/support/progress.h"
#include "bench/support/safe_file.h"
#include "cli/check_output.h"
#include "cli/rules.h"
#include "cli/saved_maze.h"
#include "cli/solvers.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    solver_list solvers;
    check_row *rows;    /* one for each solver */
    const char *output; /* a file for one solver, a folder for several; may be NULL */
    bool json;
    size_t delivered; /* rows whose maze is saved, and whose JSON is printed */
} check_request;

static check_plan get_plan(const arguments *args) {
    check_plan plan = {.rules = get_rules(args),
                       .seed = value_of(args, "seed").whole,
                       .seeded_mazes = value_of(args, "mazes").whole,
                       .timeout_ns = value_of(args, "timeout").nanoseconds,
                       .strict = option_text(args, "strict"),
                       .skips_sanitizers = option_text(args, "no-sanitizers")};
    plan.rules.goal = value_of(args, "goal").choice;
    return plan;
}

static const char *failure_path(const check_request *request, const bench_solver *solver) {
    if (request->output && request->solvers.count == 1)
        return request->output;
    return unused_failure_path(request->output, solver->info.label);
}

/* A default name is claimed by creating its file. This replaces neither a file of the user's nor
 * the file of another check that fails at the same moment. */
static const char *claim_failure_path(const check_request *request, const bench_solver *solver) {
    for (;;) {
        const char *path = failure_path(request, solver);
        if (path == request->output)
            return path;
        int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0) {
            close(file);
            return path;
        }
        if (errno != EEXIST)
            THROW("cannot write %s: %m", path);
    }
}

static void prepare_output(const check_request *request) {
    if (request->solvers.count > 1 && mkdir(request->output, 0777) != 0 && errno != EEXIST)
        THROW("cannot make the folder %s: %m", request->output);
    const char *path = failure_path(request, request->solvers.items);
    readable_format_named_by(path);
    check_writable(path);
}

static void prepare_check(const check_plan *asked, bench_solver *solver, check_result *check) {
    check->plan = plan_for_solver(asked, solver);
    if (solver->load_error)
        return;
    check->sanitized = can_run_sanitized(solver);
    if (solver->info.compiler && !check->sanitized && !asked->skips_sanitizers)
        solver->load_error =
            "it cannot be checked, since a build with sanitizers cannot be made or started "
            "here. They need their libraries (libasan and libubsan for gcc, libclang-rt-dev or "
            "compiler-rt for clang), and do not run under ulimit -v or stdbuf. --no-sanitizers "
            "checks without them, and may miss an access out of bounds";
    check_variety(&check->plan);
}

/* If there are several solvers, one that does not compile gets a row like the others. */
static check_request read_request(const arguments *args) {
    check_plan asked = get_plan(args);
    check_request request = {.solvers = get_solvers(args, FOR_CHECKING, NULL),
                             .output = option_text(args, "output"),
                             .json = option_text(args, "json")};
    size_t count = request.solvers.count;
    if (count == 0)
        THROW("check needs one solver or more: --plugin FILE, --program COMMAND or --solver NAME");
    request.rows = alloc_permanent(count, sizeof *request.rows);
    for (size_t i = 0; i < count; i++)
        prepare_check(&asked, &request.solvers.items[i], &request.rows[i].check);
    if (count == 1)
        check_loaded(request.solvers.items);
    if (request.output)
        prepare_output(&request);
    return request;
}

/* Saves and prints each row as soon as all the rows before it are done, so that an interrupt loses
 * no finished row. */
static void deliver(void *context) {
    check_request *request = context;
    while (request->delivered < request->solvers.count &&
           request->rows[request->delivered].is_done) {
        check_row *row = &request->rows[request->delivered++];
        progress_clear();
        if (row->check.failed) {
            row->maze_file = claim_failure_path(request, row->check.plan.solver);
            save_maze(row->maze_file, &row->check.failure.failing_maze.maze,
                      format_named_by(row->maze_file));
        }
        if (request->json)
            print_check_json(row);
    }
}

static void check_solver(void *context, size_t index) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    check_request *request = context;
    check_row *row = &request->rows[index];
    const bench_solver *solver = row->check.plan.solver;
    if (!solver->load_error)
        run_check(&row->check);
    row->solve_shows_it = row->check.failed && solve_shows_failure(&row->check);
    /* An error in writing is held back until the lock is released. */
    pthread_mutex_lock(&lock);
    row->is_done = true;
    bool is_delivered = try_call(deliver, request);
    pthread_mutex_unlock(&lock);
    if (!is_delivered)
        rethrow();
}

static exit_code run_check_command(const arguments *args) {
    check_request request = read_request(args);
    size_t count = request.solvers.count;
    progress_start("", (double)count);
    run_in_parallel(check_solver, &request, count, CHECK_MEMORY_BYTES);
    progress_clear();
    if (!request.json && count == 1)
        print_check(request.rows);
    else if (!request.json)
        print_check_table(request.rows, count);
    exit_code code = EXIT_DONE;
    for (size_t i = 0; i < count; i++) {
        check_loaded(&request.solvers.items[i]);
        if (request.rows[i].check.failed)
            code = EXIT_NEGATIVE;
    }
    return code;
}

static const option_spec options[] = {
    OWN_SOLVER_OPTIONS,
    {"solver", "NAME", .help = "a built-in solver to check; may be repeated"},
    PROGRAM_OPTIONS,
    RULE_OPTIONS,
    {"goal", "RULE", ONE_OF(goal_rule_names),
     .help = "only one kind of goal, as tile is for a program"},
    {.heading = "Samples and limits"},
    {"strict", .help = "try ten times as many large mazes"},
    {"no-sanitizers", .help = "check a C or C++ source without AddressSanitizer and UBSan"},
    {"seed", "N", SEED, .by_default = "1", .help = "picks the seeded mazes"},
    {"mazes", "N", WHOLE(1, 100000000),
     .help = "how many seeded mazes (default: 100000; for a program, 200)"},
    {"timeout", "SECONDS", SECONDS,
     .help = "a solve that takes longer is a hang (default: 1; for a program, 3)"},
    JOBS_OPTION,
    {.heading = "Output"},
    {"json", .help = "print one JSON object for each solver"},
    {"output", "FILE",
     .help = "for a failing maze (default: NAME-failure.txt); a folder for several solvers"},
    {0}};

const command check_command = {
    .name = "check",
    .operands = "",
    .summary = "Hunt for a maze on which a solver fails.",
    .options = options,
    .examples = "  mazebench check --plugin mine.c\n"
                "  mazebench check --plugin mine.c --goal last-row --min-size 3 --walled\n"
                "  mazebench check --plugin one.c --plugin other.cpp --json\n"
                "  mazebench check --program 'python3 mine.py' --shortest\n",
    .run = run_check_command};
